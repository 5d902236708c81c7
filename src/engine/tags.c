#include "engine/tags.h"

const char *tags_short_id(const struct tags *tags, const char *id)
{
	return without_prefix(id, tags->default_namespace);
}

const struct tag *tags_find(const struct tags *tags, const char *name)
{
	return name_map_get(&tags->by_name, tags_short_id(tags, name));
}

static struct tag *define(struct tags *tags, const char *name)
{
	struct tag *tag = name_map_get(&tags->by_name, tags_short_id(tags, name));

	if (!tag) {
		tag = arena_allocate(&tags->memory, 1, sizeof(*tag));
		tag->name = arena_string(&tags->memory, tags_short_id(tags, name));
		tag->default_namespace = tags->default_namespace;
		name_map_put(&tags->by_name, tag->name, tag);
	}
	return tag;
}

void tags_add(struct tags *tags, const char *name, const char *members)
{
	struct tag *tag = define(tags, name);
	char member[LIST_ITEM_SIZE];

	while (list_next(&members, '|', member))
		name_map_put(&tag->members,
		             arena_string(&tags->memory, tags_short_id(tags, member)), tag);
}

void tags_replace(struct tags *tags, const char *name, const char *members)
{
	name_map_free(&define(tags, name)->members);
	tags_add(tags, name, members);
}

bool tag_has(const struct tag *tag, const char *member)
{
	return tag && name_map_get(&tag->members, without_prefix(member, tag->default_namespace));
}

void tags_free(struct tags *tags)
{
	for (size_t i = 0; i < tags->by_name.count; i++) {
		struct tag *tag = tags->by_name.items[i].value;

		name_map_free(&tag->members);
	}
	name_map_free(&tags->by_name);
	arena_free(&tags->memory);
}
