#include "systems/openbor/paths.h"

#include "support/text.h"
#include "systems/openbor/commands.h"

#include <stdlib.h>
#include <strings.h>

static const char slashes[] = "/\\";

const char *bor_module_folder(const struct file_tree *tree, const char *models_path,
                              struct arena *memory)
{
	if (tree_kind(tree, models_path) != ENTRY_FILE || path_is_descriptor(models_path))
		return NULL;
	char *folder = arena_printf(memory, "%s%.*s", strchr(models_path, '/') ? "" : "./",
	                            (int)(file_name(models_path) - models_path), models_path);

	if (is_word(folder, "data/"))
		return "./";
	if (bor_ends_with(folder, "/data/"))
		return arena_copy(memory, folder, strlen(folder) - strlen("data/"));
	const char *resolved = tree_resolve(tree, folder, memory);

	if (resolved && is_word(file_name(resolved), "data"))
		return arena_printf(memory, "%s../", folder);
	return folder;
}

static bool climbs_out(const char *written)
{
	long depth = 0;

	if (strspn(written, slashes) > 0 || (written[0] && written[1] == ':'))
		return true;
	while (*written && depth >= 0) {
		size_t length = strcspn(written, slashes);

		if (length == 2 && starts_with(written, ".."))
			depth--;
		else if (length != 1 || *written != '.')
			depth++;
		written += length + strspn(written + length, slashes);
	}
	return depth < 0;
}

/* Appends the name as the tree spells it: exactly so if possible, else the first in byte order. */
static bool add_component(const struct file_tree *tree, struct text *path, const char *name,
                          size_t length)
{
	size_t start = path->length;
	struct arena memory = {0};
	struct strings names = {0};
	struct diag ignored;
	bool found = false;

	text_append(path, name, length);
	if (tree_kind(tree, text_string(path)) != ENTRY_MISSING)
		return true;
	path->length = start;
	tree_list(tree, text_string(path), &names, &memory, &ignored);
	for (size_t i = 0; i < names.count; i++) {
		found = strlen(names.items[i]) == length &&
		        strncasecmp(names.items[i], name, length) == 0;
		if (found) {
			text_add(path, names.items[i]);
			break;
		}
	}
	free(names.items);
	arena_free(&memory);
	return found;
}

static const char *spell_as_in_tree(const struct file_tree *tree, const char *folder,
                                    const char *written, struct arena *memory)
{
	struct text path = {0};
	bool found = true;

	text_add(&path, folder);
	while (found && *written) {
		size_t length = strcspn(written, slashes);

		found = add_component(tree, &path, written, length);
		written += length + strspn(written + length, slashes);
		if (*written)
			text_put(&path, '/');
	}
	const char *spelt = found ? arena_string(memory, text_string(&path)) : NULL;

	text_free(&path);
	return spelt;
}

/* With every symbolic link followed. */
static bool lies_within(const struct file_tree *tree, const char *path, const char *folder,
                        struct arena *memory)
{
	const char *real_path = tree_resolve(tree, path, memory);
	const char *real_folder = tree_resolve(tree, folder, memory);

	return real_path && real_folder &&
	       starts_with(real_path, path_join(real_folder, "", memory));
}

const char *bor_module_file(const struct file_tree *tree, const char *folder, const char *written,
                            struct arena *memory, struct diag *why)
{
	bool outside = climbs_out(written);
	const char *path =
		folder && !outside ? spell_as_in_tree(tree, folder, written, memory) : NULL;
	bool exists = path && tree_kind(tree, path) == ENTRY_FILE;

	if (!folder)
		diag_set(why, "\"%.200s\" is out of reach, since models.txt came through a pipe",
		         written);
	else if (outside || (exists && !lies_within(tree, path, folder, memory)))
		diag_set(why, "\"%.200s\" leads outside the module's folder", written);
	else if (!exists)
		diag_set(why, "the model file \"%.200s\" is missing", written);
	else
		return path;
	return NULL;
}
