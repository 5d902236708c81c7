/* What -c and the sides of a diff name: paths on the disk, in a git revision or in an archive. */
#ifndef LOAD_SOURCES_H
#define LOAD_SOURCES_H

#include "load/configs.h"
#include "support/byte_map.h"
#include "support/messages.h"

/* A tree that passes each request on, and remembers which files the systems read. */
struct source {
	struct file_tree tree;
	struct file_tree *base;     /* in which archives are folders */
	struct file_tree *revision; /* under `base`; NULL for the disk */
	const char *path;
	struct sources *owner;
};

/* Ready for use when zeroed. It may not be moved, and must outlive any configs read from it. */
struct sources {
	struct source **items;
	size_t count;
	size_t capacity;
	bool is_searching;    /* a file that is read now may well be another mod's */
	struct byte_map read; /* paths */
	struct unread_files unread;
	struct arena memory;
};

/* Returns NULL, with a message, for a revision or an archive that cannot be opened. */
const struct source *sources_open(struct sources *sources, const char *name, struct diag *diag);

/* Adds the source's config files, and looks for files that are not read. */
bool source_add_configs(const struct source *source, struct configs *configs,
                        const struct catalog *catalog, struct messages *messages);

/* Gives the rules the files that nothing has read, once they are loaded. */
void sources_list_unread(const struct sources *sources, struct rules *rules);
void sources_close(struct sources *sources);

#endif
