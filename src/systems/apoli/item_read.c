/* An ingredient, as a list of item ids. Its tags are read from the power's own pack. */
#include "data/minecraft.h"
#include "data/minecraft_ids.h"
#include "systems/apoli/power.h"

enum { LONGEST_LIST = 1 << 16 };

struct gathering {
	struct reader *reader;
	struct text ids;
	const char *missing_tag;
	struct name_map seen; /* tags, so that a loop of them ends */
	int depth;
};

static void add_tag(struct gathering *gathering, const char *id);

static void add_item(struct gathering *gathering, const char *id)
{
	text_join(&gathering->ids, "|", without_default_namespace(id));
}

/* Minecraft's tags of tools, such as `swords`, hold every item whose id ends so. */
static bool add_tools(struct gathering *gathering, const char *id)
{
	const char *name = without_default_namespace(id);

	if (!keys_have("swords|axes|pickaxes|shovels|hoes", name))
		return false;
	const char *ending = arena_printf(&gathering->reader->loading->rules->memory, "_%.*s",
	                                  (int)strlen(name) - 1, name);

	for (size_t i = 0; i < COUNT_OF(weapons); i++)
		if (ends_with(weapons[i].name, ending))
			add_item(gathering, weapons[i].name);
	return true;
}

/* NULL if there is no such file. Many powers ask for the same few. */
static const struct node *read_tag_file(const struct reader *reader, const char *path)
{
	struct rules *rules = reader->loading->rules;
	struct name_map *files = &pack_index(rules)->item_tags;
	const struct node **values = name_map_get(files, path);

	if (!values) {
		values = arena_allocate(&rules->memory, 1, sizeof(const struct node *));
		*values =
			node_get(pack_read_json(reader->loading->file->tree, path, &rules->memory),
		                 "values");
		name_map_put(files, path, values);
	}
	return *values;
}

static const struct node *find_tag_values(const struct reader *reader, const char *id)
{
	static const char *const folders[] = {"items", "item"};
	const char *space = strchr(id, ':') ? id : MINECRAFT_NAMESPACE;

	if (!reader->file->pack || strstr(id, ".."))
		return NULL;
	for (size_t i = 0; i < COUNT_OF(folders); i++) {
		const char *path =
			arena_printf(&reader->loading->rules->memory, "%sdata/%.*s/tags/%s/%s.json",
		                     reader->file->pack, (int)strcspn(space, ":"), space,
		                     folders[i], without_namespace(id));
		const struct node *values = read_tag_file(reader, path);

		if (values)
			return values;
	}
	return NULL;
}

static void add_members(struct gathering *gathering, const struct node *values)
{
	gathering->depth++;
	FOR_EACH_CHILD(value, values) {
		const char *id = value->text ? value->text : node_string(value, "id");

		if (id && *id == '#')
			add_tag(gathering, id + 1);
		else if (id)
			add_item(gathering, id);
	}
	gathering->depth--;
}

static void add_tag(struct gathering *gathering, const char *id)
{
	if (name_map_get(&gathering->seen, id))
		return;
	name_map_put(&gathering->seen, id, gathering);
	bool has_room = gathering->depth < NESTING_LIMIT && gathering->ids.length < LONGEST_LIST;
	bool is_built_in = add_tools(gathering, id);
	const struct node *values = has_room ? find_tag_values(gathering->reader, id) : NULL;

	add_members(gathering, values);
	if (!values && !is_built_in && !gathering->missing_tag)
		gathering->missing_tag = id;
}

static void add_ingredient(struct gathering *gathering, const struct node *node)
{
	struct reader *reader = gathering->reader;

	if (node->text && *node->text == '#')
		add_tag(gathering, complete_id(reader, node, "ingredient"));
	else if (node->text)
		add_item(gathering, complete_id(reader, node, "ingredient"));
	else if (member_of(node, "tag"))
		add_tag(gathering, read_id(reader, node, "tag"));
	else
		add_item(gathering, read_id(reader, node, "item"));
}

void read_ingredient_test(struct reader *reader, const struct node *object, enum subject subject,
                          struct condition *condition)
{
	const struct node list = list_of(object, "ingredient");
	struct gathering gathering = {.reader = reader};

	(void)subject;
	if (!member_of(object, "ingredient"))
		read_required(reader, object, "ingredient", NODE_OBJECT);
	FOR_EACH_CHILD(item, &list)
		add_ingredient(&gathering, item);
	if (gathering.seen.count > 0)
		text_printf(&reader->borrowed, " with the items %s", text_string(&gathering.ids));
	condition->items.ids = arena_adopt(&reader->loading->rules->memory, &gathering.ids);
	condition->items.missing_tag = gathering.missing_tag;
	name_map_free(&gathering.seen);
}
