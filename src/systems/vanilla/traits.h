/* The tags of Minecraft's damage types that most hits ask about, as bits for type_is(). */
#ifndef SYSTEMS_VANILLA_TRAITS_H
#define SYSTEMS_VANILLA_TRAITS_H

#include "engine/damage_type.h"

enum minecraft_trait {
	IS_PROJECTILE = FIRST_GAME_TRAIT << 0,
	IS_EXPLOSION = FIRST_GAME_TRAIT << 1,
	IS_FIRE = FIRST_GAME_TRAIT << 2,
	IS_FALL = FIRST_GAME_TRAIT << 3,
	IS_FREEZING = FIRST_GAME_TRAIT << 4,
	NO_KNOCKBACK = FIRST_GAME_TRAIT << 5,
	BYPASSES_ARMOR = FIRST_GAME_TRAIT << 6,
	BYPASSES_SHIELD = FIRST_GAME_TRAIT << 7,
	BYPASSES_EFFECTS = FIRST_GAME_TRAIT << 8,
	BYPASSES_RESISTANCE = FIRST_GAME_TRAIT << 9,
	BYPASSES_ENCHANTMENTS = FIRST_GAME_TRAIT << 10,
	BYPASSES_INVULNERABILITY = FIRST_GAME_TRAIT << 11,
	DAMAGES_HELMET = FIRST_GAME_TRAIT << 12,
	WITCH_RESISTANT_TO = FIRST_GAME_TRAIT << 13,
	ALWAYS_SCALES = FIRST_GAME_TRAIT << 14,
	NEVER_SCALES = FIRST_GAME_TRAIT << 15,
};

/* The game keeps these in a type's `scaling`, not in a tag. */
#define ALWAYS_SCALES_TAG "hitcalc:always_scales"
#define NEVER_SCALES_TAG "hitcalc:never_scales"

extern const struct trait_tags minecraft_traits;

#endif
