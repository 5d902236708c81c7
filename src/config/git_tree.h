/* A git revision as a file tree, read through the `git` program with no checkout. */
#ifndef CONFIG_GIT_TREE_H
#define CONFIG_GIT_TREE_H

#include "config/file_tree.h"

#define GIT_PREFIX "git:"

/*
 * Opens git:REV or git:REV:PATH. `*path` is set to that name as the tree spells it, which lives as
 * long as the tree. Returns NULL with a message.
 */
struct file_tree *git_tree_open(const char *name, const char **path, struct diag *diag);

#endif
