#include "systems/apoli/pack.h"

#define NAMESPACE_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_-."

static void free_index(void *resource)
{
	struct pack_index *index = resource;

	name_map_free(&index->power_files);
	name_map_free(&index->origins);
	name_map_free(&index->item_tags);
}

struct pack_index *pack_index(struct rules *rules)
{
	if (!apoli_data(rules)) {
		struct apoli_data *data = arena_allocate(&rules->memory, 1, sizeof(*data));

		data->index = arena_allocate(&rules->memory, 1, sizeof(*data->index));
		rules_on_free(rules, free_index, data->index);
		rules->data[APOLI] = data;
	}
	return apoli_data(rules)->index;
}

static const char *next_segment(const char *path)
{
	const char *slash = strchr(path, '/');

	return slash ? slash + strspn(slash, "/") : NULL;
}

struct address address_in(const char *path, const char *folder)
{
	struct address innermost = {0};

	for (const char *at = path; at; at = next_segment(at)) {
		const char *space = starts_with(at, "data/") ? next_segment(at) : NULL;
		const char *inside = space ? next_segment(space) : NULL;

		if (inside && starts_with(inside, folder))
			innermost = (struct address){at, space, inside + strlen(folder)};
	}
	return innermost;
}

bool address_is_legal(struct address address)
{
	return address.space[strspn(address.space, NAMESPACE_LETTERS "/")] == '\0';
}

const struct node *pack_read_json(const struct file_tree *tree, const char *path,
                                  struct arena *memory)
{
	struct config_file file;
	struct parsed parsed = {0};
	struct diag why;

	if (tree_kind(tree, path) != ENTRY_FILE)
		return NULL;
	if (config_file_read(&file, tree, path, &why))
		parse_json(file.bytes, JSON_LENIENT_GSON | JSON_ANY_ENCODING, memory, &parsed);
	config_file_free(&file);
	return parsed.root;
}
