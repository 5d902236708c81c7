#include "engine/damage_type.h"

#include "support/memory.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
	const char *tag;
	enum trait trait;
} trait_tags[] = {
	{"is_projectile", IS_PROJECTILE},
	{"is_explosion", IS_EXPLOSION},
	{"is_fire", IS_FIRE},
	{"is_fall", IS_FALL},
	{"is_freezing", IS_FREEZING},
	{"no_knockback", NO_KNOCKBACK},
	{"bypasses_armor", BYPASSES_ARMOR},
	{"bypasses_shield", BYPASSES_SHIELD},
	{"bypasses_effects", BYPASSES_EFFECTS},
	{"bypasses_resistance", BYPASSES_RESISTANCE},
	{"bypasses_enchantments", BYPASSES_ENCHANTMENTS},
	{"bypasses_invulnerability", BYPASSES_INVULNERABILITY},
	{"damages_helmet", DAMAGES_HELMET},
	{"witch_resistant_to", WITCH_RESISTANT_TO},
	{ALWAYS_SCALES_TAG, ALWAYS_SCALES},
	{MELEE_TAG, IS_MELEE},
};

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

	id = without_default_namespace(id);
	return known ? known : append(types, id, id, source);
}

const struct damage_type *damage_types_claim(struct damage_types *types, const char *name,
                                             const char *id, const char *source)
{
	struct damage_type *rival = name_map_get(&types->by_name, name);

	if (rival) {
		rival->name = arena_printf(&types->memory, "minecraft:%s", name);
		name_map_put(&types->by_name, rival->name, rival);
	}
	return append(types, name, id, source);
}

const struct damage_type *damage_types_find(const struct damage_types *types, const char *name)
{
	const struct damage_type *type = name_map_get(&types->by_name, name);

	return type ? type : name_map_get(&types->by_name, without_default_namespace(name));
}

const struct damage_type *damage_types_find_id(const struct damage_types *types, const char *id)
{
	char full_name[LIST_ITEM_SIZE];

	id = without_default_namespace(id);
	const struct damage_type *type = name_map_get(&types->by_name, id);

	if (!type || same_name(type->id, id))
		return type;
	snprintf(full_name, sizeof(full_name), "minecraft:%s", id);
	return damage_types_find(types, full_name);
}

void damage_types_finish(struct damage_types *types)
{
	types->melee = damage_types_find(types, "melee");
	for (size_t i = 0; i < COUNT_OF(trait_tags); i++) {
		const struct tag *tag = tags_find(&types->tags, trait_tags[i].tag);

		for (size_t j = 0; tag && j < types->count; j++)
			if (tag_has(tag, types->items[j]->id))
				types->items[j]->traits |= trait_tags[i].trait;
	}
}

void damage_types_free(struct damage_types *types)
{
	free(types->items);
	name_map_free(&types->by_name);
	tags_free(&types->tags);
	arena_free(&types->memory);
}
