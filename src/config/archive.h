/* The entries of one zip archive, as files and folders. */
#ifndef CONFIG_ARCHIVE_H
#define CONFIG_ARCHIVE_H

#include "config/file_tree.h"
#include "support/byte_map.h"
#include "support/zip.h"

/* Ready for archive_index() when zeroed and given its `zip`. */
struct archive {
	struct zip *zip;
	struct text bytes;     /* the whole archive, unless it is read from the disk */
	struct byte_map names; /* of the nodes: the parent's number, and then the node's own name */
	struct archive_node {
		size_t entry; /* NOT_IN_MAP for a folder */
		size_t parent;
		size_t first_child; /* 0, which is the root, ends a list */
		size_t next_sibling;
	} * items;
	size_t count;
	size_t capacity;
	const char *stray_name;    /* the first that leads outside, and is left out; or NULL */
	const char *repeated_name; /* the first that two files have; or NULL */
};

bool archive_index(struct archive *archive, struct diag *diag);

/* Each `path` starts at the archive's root. One that leads above it names nothing. */
enum entry_kind archive_kind(const struct archive *archive, const char *path);
bool archive_list(const struct archive *archive, const char *path, struct strings *names,
                  struct arena *memory, struct diag *diag);

/* It stops once the bytes are past `limit`. */
bool archive_read(const struct archive *archive, const char *path, size_t limit, struct text *bytes,
                  struct diag *diag);
void archive_free(struct archive *archive);

#endif
