/* Finding a module's files, which were named on Windows, without leaving its folder. */
#ifndef SYSTEMS_OPENBOR_PATHS_H
#define SYSTEMS_OPENBOR_PATHS_H

#include "config/file_tree.h"

/* The folder that holds `data`, or else models.txt itself; NULL for a pipe. Ends in a slash. */
const char *bor_module_folder(const struct file_tree *tree, const char *models_path,
                              struct arena *memory);

/* The ordinary file that a `load` line means, from `memory`; or NULL with a message. */
const char *bor_module_file(const struct file_tree *tree, const char *folder, const char *written,
                            struct arena *memory, struct diag *why);

#endif
