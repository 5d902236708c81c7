/* Finding the files of a pack that can change combat, and that no system reads. */
#ifndef LOAD_UNREAD_FILES_H
#define LOAD_UNREAD_FILES_H

#include "config/file_tree.h"
#include "engine/rules.h"
#include "support/byte_map.h"

/* `read` holds the paths to leave out. The texts of what is added go into `memory`. */
bool unread_files_find(struct unread_files *found, const struct file_tree *tree, const char *folder,
                       const struct byte_map *read, struct arena *memory, struct diag *diag);

#endif
