/* Another file tree, with its archives as folders: pack.zip/data/... */
#ifndef CONFIG_ARCHIVE_TREE_H
#define CONFIG_ARCHIVE_TREE_H

#include "config/file_tree.h"

/* For an archive inside a revision or another archive, which is held in memory. */
enum { HELD_ARCHIVE_LIMIT = 128 << 20 };

enum archive_harm {
	ARCHIVE_IGNORED,  /* the game would not read it either */
	ARCHIVE_DOUBTFUL, /* the rest of it is read */
	ARCHIVE_UNREAD,
	ARCHIVE_FAILED /* the user named it, so the run cannot go on */
};

/* Something that was left out of an archive, or a whole archive that was. */
struct archive_trouble {
	const char *path; /* of the archive */
	const char *message;
	enum archive_harm harm;
	uint64_t digest; /* of the archive's bytes, for ARCHIVE_UNREAD */
};

struct archive_troubles {
	struct archive_trouble *items;
	size_t count;
	size_t capacity;
};

/*
 * Opens each .zip, .jar and .mrpack that `path` names or passes through. Of the others in `base`,
 * only zipped data packs become folders. It borrows `base`. Returns NULL with a message.
 */
struct file_tree *archive_tree_open(const struct file_tree *base, const char *path,
                                    struct diag *diag);

/* What has been met so far. The texts live as long as the tree. */
const struct archive_troubles *archive_tree_troubles(const struct file_tree *tree);

#endif
