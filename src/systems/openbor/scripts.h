/* Digests of a module's script files, so that `diff` notices a change to one. */
#ifndef SYSTEMS_OPENBOR_SCRIPTS_H
#define SYSTEMS_OPENBOR_SCRIPTS_H

#include "config/file_tree.h"
#include "support/name_map.h"

/* The caller sets the first two and zeroes the rest. Each file is read once. */
struct script_files {
	const struct file_tree *tree;
	const char *folder; /* the module's */
	struct name_map by_path;
	struct arena memory;
};

/* Of the file and of all that it includes or imports, less their spacing. 0 if it is missing. */
uint64_t bor_script_digest(struct script_files *files, const char *written);
void bor_script_files_free(struct script_files *files);

#endif
