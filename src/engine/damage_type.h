/* The damage types that a set of rules knows. */
#ifndef ENGINE_DAMAGE_TYPE_H
#define ENGINE_DAMAGE_TYPE_H

#include "engine/tags.h"

/* The tags that most hits ask about, as bits. Any other is asked by name. */
enum trait {
	IS_PROJECTILE = 1 << 0,
	IS_EXPLOSION = 1 << 1,
	IS_FIRE = 1 << 2,
	IS_FALL = 1 << 3,
	IS_FREEZING = 1 << 4,
	NO_KNOCKBACK = 1 << 5,
	BYPASSES_ARMOR = 1 << 6,
	BYPASSES_SHIELD = 1 << 7,
	BYPASSES_EFFECTS = 1 << 8,
	BYPASSES_RESISTANCE = 1 << 9,
	BYPASSES_ENCHANTMENTS = 1 << 10,
	BYPASSES_INVULNERABILITY = 1 << 11,
	DAMAGES_HELMET = 1 << 12,
	WITCH_RESISTANT_TO = 1 << 13,
	ALWAYS_SCALES = 1 << 14,
	IS_MELEE = 1 << 15, /* when there is an attacker */
};

/* Two traits that are no tags in any game. */
#define ALWAYS_SCALES_TAG "hitcalc:always_scales"
#define MELEE_TAG "hitcalc:melee"

struct damage_type {
	const char *name;   /* as a sheet writes it */
	const char *id;     /* as tags list it, without `minecraft:` */
	const char *source; /* the system that declared it */
	unsigned traits;
	size_t index; /* for a system's own table by type; a type that no table has shares plain's
	               */
};

struct damage_types {
	struct damage_type **items; /* `plain` is the first */
	size_t count;
	size_t capacity;
	const struct damage_type *melee; /* if a system has a type of that name */
	struct name_map by_name;
	struct tags tags;
	struct arena memory;
};

/* The type with this id, which is added if it is new. */
const struct damage_type *damage_types_add(struct damage_types *types, const char *id,
                                           const char *source);

/* A new type that takes over `name`; one of Minecraft's that had it keeps its full name. */
const struct damage_type *damage_types_claim(struct damage_types *types, const char *name,
                                             const char *id, const char *source);

/* By the name in a sheet; NULL if unknown. */
const struct damage_type *damage_types_find(const struct damage_types *types, const char *name);

/* By an id in a game's file, where no namespace means Minecraft's; NULL if unknown. */
const struct damage_type *damage_types_find_id(const struct damage_types *types, const char *id);

/* Sets the traits, once all tags are in. */
void damage_types_finish(struct damage_types *types);
void damage_types_free(struct damage_types *types);

#endif
