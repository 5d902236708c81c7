/* The games' files that -c names or finds, each with the system that claims it. */
#ifndef LOAD_CONFIGS_H
#define LOAD_CONFIGS_H

#include "engine/loading.h"

/* Ready for use when zeroed. It must outlive any rules that it is loaded into. */
struct configs {
	struct claimed {
		struct config_file *file;
		const struct system *system;
		struct claim claim;
	} * items;
	size_t count;
	size_t capacity;
	bool may_be_empty; /* set by the caller: a folder need not hold a config file */
};

/* Adds a file, or what a folder holds. A file that is named and that nobody claims is an error. */
bool configs_add(struct configs *configs, const struct catalog *catalog,
                 const struct file_tree *tree, const char *path, struct warnings *warnings,
                 struct diag *diag);

/* The two halves of adding a file. On success `configs` owns it; else the caller drops it. */
struct config_file *configs_read_file(const struct file_tree *tree, const char *path,
                                      struct diag *diag);
bool configs_claim(struct configs *configs, const struct catalog *catalog, struct config_file *file,
                   struct diag *diag);
void configs_drop_file(struct config_file *file);

/* Takes each system's edition from its files, and turns on their systems if `choose`. */
void configs_select(const struct configs *configs, bool choose, struct selection *selection);
bool configs_load(const struct configs *configs, struct rules *rules, struct warnings *warnings,
                  struct diag *diag);
void configs_free(struct configs *configs);

#endif
