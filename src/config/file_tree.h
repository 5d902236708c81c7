/* Files and folders, wherever they are kept. Every system reads its game's files through one. */
#ifndef CONFIG_FILE_TREE_H
#define CONFIG_FILE_TREE_H

#include "support/arena.h"
#include "support/diag.h"
#include "support/disk.h"
#include "support/strings.h"

enum { FILE_SIZE_LIMIT = 16 << 20 };

/* A path is always the whole name that the user would give, so that it can go into a message. */
struct file_tree {
	enum entry_kind (*kind)(const struct file_tree *tree, const char *path);
	/* Adds the names in a folder, in any order. Their text goes into `memory`. */
	bool (*list)(const struct file_tree *tree, const char *folder, struct strings *names,
	             struct arena *memory, struct diag *diag);
	/* Appends a file's bytes. It may stop once they are past `limit`. */
	bool (*read)(const struct file_tree *tree, const char *path, size_t limit,
	             struct text *bytes, struct diag *diag);
	/* The one path of an entry, with no link or ".." left in it; NULL if there is none. */
	const char *(*resolve)(const struct file_tree *tree, const char *path,
	                       struct arena *memory);
	/* Frees a tree that was opened; NULL for the disk. */
	void (*close)(struct file_tree *tree);
};

/* On it, "-" is standard input. */
extern const struct file_tree disk;

enum entry_kind tree_kind(const struct file_tree *tree, const char *path);

/* The names in a folder, in byte order. The caller frees `names->items`, even after a failure. */
bool tree_list(const struct file_tree *tree, const char *folder, struct strings *names,
               struct arena *memory, struct diag *diag);

const char *tree_resolve(const struct file_tree *tree, const char *path, struct arena *memory);

/*
 * Calls `visit` for each file below `folder`, in byte order of their names, until it returns false.
 * Hidden entries and `assets` are passed over. A loop of links is an error.
 */
bool tree_search(const struct file_tree *tree, const char *folder,
                 bool (*visit)(const char *path, void *context), void *context, struct diag *diag);

/* With one slash between the two. */
const char *path_join(const char *folder, const char *name, struct arena *memory);

/* With no "." and no doubled or last slash, and with ".." only at the start. */
const char *path_simplify(const char *path, struct arena *memory);

/* What follows the last slash. */
const char *file_name(const char *path);

/* Whether the path only names a descriptor, and so says nothing of where the file lies. */
bool path_is_descriptor(const char *path);

#endif
