#include "config/file_tree.h"

#include "support/platform.h"

#include <errno.h>
#include <stdlib.h>

struct search {
	const struct file_tree *tree;
	bool (*visit)(const char *path, void *context);
	void *context;
	struct diag *diag;
};

/* The folders that the search is inside, from the innermost. */
struct open_folder {
	const char *resolved;
	const struct open_folder *parent;
};

enum entry_kind tree_kind(const struct file_tree *tree, const char *path)
{
	return tree->kind(tree, path);
}

static int compare_names(const void *left, const void *right)
{
	return strcmp(*(const char *const *)left, *(const char *const *)right);
}

bool tree_list(const struct file_tree *tree, const char *folder, struct strings *names,
               struct arena *memory, struct diag *diag)
{
	if (!tree->list(tree, folder, names, memory, diag))
		return FAIL_AT(diag, "%s: ", folder);
	if (names->count > 1)
		qsort(names->items, names->count, sizeof(*names->items), compare_names);
	return true;
}

const char *tree_resolve(const struct file_tree *tree, const char *path, struct arena *memory)
{
	return tree->resolve(tree, path, memory);
}

static bool search_folder(const struct search *search, const char *folder,
                          const struct open_folder *parent);

static bool search_entry(const struct search *search, const char *path,
                         const struct open_folder *parent)
{
	switch (tree_kind(search->tree, path)) {
	case ENTRY_FILE:
		return search->visit(path, search->context);
	case ENTRY_FOLDER:
		return search_folder(search, path, parent);
	case ENTRY_UNREADABLE:
		return FAIL(search->diag, "%s: %s", path, error_text(errno));
	default:
		return true;
	}
}

static bool check_for_loop(const char *folder, const struct open_folder *here, struct diag *diag)
{
	if (!here->resolved)
		return FAIL(diag, "%s: %s", folder, error_text(errno));
	for (const struct open_folder *above = here->parent; above; above = above->parent)
		if (strcmp(above->resolved, here->resolved) == 0)
			return FAIL(diag,
			            "%s: a loop of symbolic links leads back to a folder above it",
			            folder);
	return true;
}

static bool search_folder(const struct search *search, const char *folder,
                          const struct open_folder *parent)
{
	struct arena memory = {0};
	struct strings names = {0};
	const struct open_folder here = {tree_resolve(search->tree, folder, &memory), parent};
	bool going = check_for_loop(folder, &here, search->diag) &&
	             tree_list(search->tree, folder, &names, &memory, search->diag);

	for (size_t i = 0; going && i < names.count; i++) {
		const char *name = names.items[i];

		if (name[0] != '.' && strcmp(name, "assets") != 0)
			going = search_entry(search, path_join(folder, name, &memory), &here);
	}
	free(names.items);
	arena_free(&memory);
	return going;
}

bool tree_search(const struct file_tree *tree, const char *folder,
                 bool (*visit)(const char *path, void *context), void *context, struct diag *diag)
{
	return search_folder(&(struct search){tree, visit, context, diag}, folder, NULL);
}

const char *path_join(const char *folder, const char *name, struct arena *memory)
{
	return arena_printf(memory, "%s%s%s", folder, ends_with(folder, "/") ? "" : "/", name);
}

static void add_component(struct text *path, const char *name, size_t length)
{
	const char *last = file_name(text_string(path));
	bool goes_up = length == 2 && starts_with(name, "..");

	if (length == 0 || (length == 1 && *name == '.'))
		return;
	if (goes_up && *last && strcmp(last, "..") != 0) {
		path->length = (size_t)(last - path->bytes);
		if (path->length > 1)
			path->length--;
		return;
	}
	if (*last)
		text_put(path, '/');
	text_append(path, name, length);
}

const char *path_simplify(const char *path, struct arena *memory)
{
	struct text simple = {0};

	if (*path == '/')
		text_put(&simple, '/');
	while (*path) {
		size_t length = strcspn(path, "/");

		add_component(&simple, path, length);
		path += length + (path[length] == '/');
	}
	return arena_adopt(memory, &simple);
}

bool path_is_descriptor(const char *path)
{
	return starts_with(path, "/dev/fd/") || starts_with(path, "/proc/self/fd/") ||
	       strcmp(path, "/dev/stdin") == 0 || strcmp(path, "-") == 0;
}

const char *file_name(const char *path)
{
	const char *slash = strrchr(path, '/');

	return slash ? slash + 1 : path;
}
