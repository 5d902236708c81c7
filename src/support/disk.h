/* The machine's own files and folders. Paths are UTF-8, with slashes. A failure sets errno. */
#ifndef SUPPORT_DISK_H
#define SUPPORT_DISK_H

#include "support/arena.h"
#include "support/strings.h"

#include <stdbool.h>
#include <stdio.h>

enum entry_kind {
	ENTRY_MISSING,
	ENTRY_FILE,
	ENTRY_FOLDER,
	ENTRY_OTHER,     /* such as a pipe, or a link that leads nowhere */
	ENTRY_UNREADABLE /* errno says why */
};

enum entry_kind disk_kind(const char *path);

/* Whether the path leads to anything at all. */
bool disk_has(const char *path);

/* Adds the names in a folder, in any order. Their text goes into `memory`. */
bool disk_list(const char *folder, struct strings *names, struct arena *memory);

/* The whole path, with no link or ".." left in it; NULL on failure. */
const char *disk_resolve(const char *path, struct arena *memory);

/* For reading its bytes; NULL on failure. */
FILE *disk_open(const char *path);

/* Succeeds if the name is already taken. */
bool disk_make_folder(const char *path);
void disk_remove(const char *path);

#endif
