#include "systems/vanilla/traits.h"

static const struct trait_tag rows[] = {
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
	{NEVER_SCALES_TAG, NEVER_SCALES},
};

const struct trait_tags minecraft_traits = {rows, COUNT_OF(rows)};
