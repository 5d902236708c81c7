/* Searching a pack, a data pack or a module for files that might be configs. */
#ifndef CONFIG_FILE_TREE_H
#define CONFIG_FILE_TREE_H

#include "support/diag.h"

bool is_folder(const char *path);

/*
 * Calls `visit` for each regular file below `folder`, in byte order of their names, until it
 * returns false. Hidden entries and `assets` are passed over. A loop of links is an error.
 */
bool folder_search(const char *folder, bool (*visit)(const char *path, void *context),
                   void *context, struct diag *diag);

#endif
