/* Where a modpack's own files begin, inside the folder that the user named. */
#ifndef LOAD_PACK_ROOT_H
#define LOAD_PACK_ROOT_H

#include "config/file_tree.h"

/* Whether a pack's root would hold a folder of this name. */
bool is_pack_folder(const char *name);

/*
 * Adds `folder` if it holds such a folder. Else it adds the shallowest folders within three levels
 * that do, by name. The first is the root. The caller frees `roots->items`.
 */
void pack_roots_find(const struct file_tree *tree, const char *folder, struct strings *roots,
                     struct arena *memory);

#endif
