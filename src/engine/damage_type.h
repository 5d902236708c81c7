/* The damage types that a set of rules knows. */
#ifndef ENGINE_DAMAGE_TYPE_H
#define ENGINE_DAMAGE_TYPE_H

#include "engine/tags.h"

/* A trait is a tag as a bit, which is faster to test. A game numbers its own from the second. */
enum { IS_MELEE = 1 << 0, FIRST_GAME_TRAIT = 1 << 1 };

/* The types that are melee when they have an attacker. */
#define MELEE_TAG "hitcalc:melee"

struct trait_tags {
	const struct trait_tag {
		const char *tag;
		unsigned trait;
	} * rows;
	size_t count;
};

struct damage_type {
	const char *name;   /* as a sheet writes it */
	const char *id;     /* as tags list it, without the default namespace */
	const char *source; /* the system that declared it */
	unsigned traits;
	size_t index; /* into a system's own table by type; an unlisted type has plain's */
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

/* A new type that takes over `name`; a type that had it keeps its full id. */
const struct damage_type *damage_types_claim(struct damage_types *types, const char *name,
                                             const char *id, const char *source);

/* By the name in a sheet; NULL if unknown. */
const struct damage_type *damage_types_find(const struct damage_types *types, const char *name);

/* By an id in a game's file; NULL if unknown. */
const struct damage_type *damage_types_find_id(const struct damage_types *types, const char *id);

/* Both are called once all types and tags are in. */
void damage_types_finish(struct damage_types *types);
void damage_types_set_traits(struct damage_types *types, const struct trait_tags *traits);
void damage_types_free(struct damage_types *types);

#endif
