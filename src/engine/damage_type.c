#include "engine/damage_type.h"

#include "support/memory.h"

#include <stdio.h>
#include <stdlib.h>

static struct damage_type *append(struct damage_types *types, const char *name, const char *id,
                                  const char *source)
{
	struct damage_type *type = arena_allocate(&types->memory, 1, sizeof(*type));

	type->name = arena_string(&types->memory, name);
	type->id = arena_string(&types->memory, id);
	type->source = source;
	type->index = types->count;
	PUSH(types, type);
	name_map_put(&types->by_name, type->name, type);
	return type;
}

const struct damage_type *damage_types_add(struct damage_types *types, const char *id,
                                           const char *source)
{
	const struct damage_type *known = damage_types_find_id(types, id);

	id = tags_short_id(&types->tags, id);
	return known ? known : append(types, id, id, source);
}

const struct damage_type *damage_types_claim(struct damage_types *types, const char *name,
                                             const char *id, const char *source)
{
	struct damage_type *rival = name_map_get(&types->by_name, name);

	if (rival) {
		rival->name =
			arena_printf(&types->memory, "%s%s", types->tags.default_namespace, name);
		name_map_put(&types->by_name, rival->name, rival);
	}
	return append(types, name, id, source);
}

const struct damage_type *damage_types_find(const struct damage_types *types, const char *name)
{
	const struct damage_type *type = name_map_get(&types->by_name, name);

	return type ? type : name_map_get(&types->by_name, tags_short_id(&types->tags, name));
}

const struct damage_type *damage_types_find_id(const struct damage_types *types, const char *id)
{
	char full_name[LIST_ITEM_SIZE];

	id = tags_short_id(&types->tags, id);
	const struct damage_type *type = name_map_get(&types->by_name, id);

	if (!type || same_name(type->id, id))
		return type;
	snprintf(full_name, sizeof(full_name), "%s%s", types->tags.default_namespace, id);
	return damage_types_find(types, full_name);
}

void damage_types_set_traits(struct damage_types *types, const struct trait_tags *traits)
{
	for (size_t i = 0; i < traits->count; i++) {
		const struct tag *tag = tags_find(&types->tags, traits->rows[i].tag);

		if (!tag)
			continue;
		for (size_t j = 0; j < types->count; j++)
			if (tag_has(tag, types->items[j]->id))
				types->items[j]->traits |= traits->rows[i].trait;
	}
}

void damage_types_finish(struct damage_types *types)
{
	static const struct trait_tag melee = {MELEE_TAG, IS_MELEE};

	types->melee = damage_types_find(types, "melee");
	damage_types_set_traits(types, &(struct trait_tags){&melee, 1});
}

void damage_types_free(struct damage_types *types)
{
	free(types->items);
	name_map_free(&types->by_name);
	tags_free(&types->tags);
	arena_free(&types->memory);
}
