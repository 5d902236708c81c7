#include "support/byte_map.h"
#include "systems/dragonminez/load.h"

#define SECRET_KEYS "storage|password"

/* Gson also reads a map from a list of pairs, which is most often an empty one. */
#define MAP_KEYS                                                                                   \
	"kiWeaponsConfig|playerRelations|classes|values|forms|KiAttacks|StrikeAttacks|"            \
	"defaultEntityStats"

static void copy_children(struct loading *loading, struct node *node);

static bool is_list_of_pairs(const struct node *node)
{
	FOR_EACH_CHILD(pair, node)
		if (pair->kind != NODE_ARRAY || pair->count != 2 || !pair->children[0].text)
			return false;
	return node->kind == NODE_ARRAY;
}

static void turn_into_map(struct node *list)
{
	list->kind = NODE_OBJECT;
	for (size_t i = 0; i < list->count; i++) {
		const struct node *pair = list->children[i].children;

		list->children[i] = pair[1];
		list->children[i].key = pair[0].text;
	}
}

/* A repeated key keeps its first place and its last value. */
static void merge_members(struct loading *loading, struct node *object)
{
	struct byte_map keys = {0};

	for (size_t i = 0; i < object->count; i++) {
		const struct node member = object->children[i];
		size_t count = keys.count;

		if (list_has(SECRET_KEYS, member.key))
			continue;
		size_t index = byte_map_add(&keys, member.key, strlen(member.key));

		if (index < count)
			loading_note(loading, member.line,
			             "%.80s: the key is repeated, so the game drops line %ld",
			             member.key, object->children[index].line);
		object->children[index] = member;
	}
	object->count = keys.count;
	byte_map_free(&keys);
}

static void copy_children(struct loading *loading, struct node *node)
{
	struct node *children = arena_allocate(&loading->rules->memory, node->count, sizeof(*node));

	for (size_t i = 0; i < node->count; i++)
		children[i] = node->children[i];
	node->children = children;
	if (node->key && is_list_of_pairs(node) && list_has(MAP_KEYS, node->key))
		turn_into_map(node);
	if (node->kind == NODE_OBJECT)
		merge_members(loading, node);
	for (size_t i = 0; i < node->count; i++)
		if (children[i].kind == NODE_OBJECT || children[i].kind == NODE_ARRAY)
			copy_children(loading, &children[i]);
}

const struct node *gson_tree(struct loading *loading)
{
	struct node *root = arena_take(&loading->rules->memory, sizeof(*root));

	*root = *loading->file->parsed.root;
	copy_children(loading, root);
	return root;
}
