#include "load/pack_root.h"

#include "support/memory.h"
#include "support/names.h"

#include <stdlib.h>

enum { MOST_LEVELS = 3 };

bool is_pack_folder(const char *name)
{
	return list_has("config|defaultconfigs|scripts|kubejs", name);
}

/* Adds the folders inside it to `deeper`. Returns whether it is a root. */
static bool look_into(const struct file_tree *tree, const char *folder, struct strings *deeper,
                      struct arena *memory)
{
	struct strings names = {0};
	struct diag ignored;
	bool is_root = false;

	tree_list(tree, folder, &names, memory, &ignored);
	for (size_t i = 0; i < names.count; i++) {
		const char *path = path_join(folder, names.items[i], memory);

		if (names.items[i][0] == '.' || tree_kind(tree, path) != ENTRY_FOLDER)
			continue;
		is_root |= is_pack_folder(names.items[i]);
		PUSH(deeper, path);
	}
	free(names.items);
	return is_root;
}

void pack_roots_find(const struct file_tree *tree, const char *folder, struct strings *roots,
                     struct arena *memory)
{
	struct strings level = {0};

	PUSH(&level, folder);
	for (int depth = 0; depth <= MOST_LEVELS && roots->count == 0; depth++) {
		struct strings deeper = {0};

		for (size_t i = 0; i < level.count; i++)
			if (look_into(tree, level.items[i], &deeper, memory))
				PUSH(roots, level.items[i]);
		free(level.items);
		level = deeper;
	}
	free(level.items);
}
