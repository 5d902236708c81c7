/* Facts of Minecraft Java Edition 1.21.1, from the game's own registrations. `dummy` is ours. */
#ifndef DATA_MINECRAFT_H
#define DATA_MINECRAFT_H

#include <stdbool.h>

enum { MOB_COUNT = 48, WEAPON_COUNT = 33, DAMAGE_TAG_COUNT = 18 };

enum mob_trait {
	MOB_UNDEAD = 1 << 0,
	MOB_ARTHROPOD = 1 << 1,
	MOB_FIRE_IMMUNE = 1 << 2,
	MOB_FALL_IMMUNE = 1 << 3,
	MOB_FREEZE_WEAK = 1 << 4,
};

/* An adult with no equipment, on normal difficulty. */
struct mob {
	const char *name;
	double max_health, armor, knockback_resistance, attack_damage, attack_knockback;
	double width, height, eye_height;
	unsigned traits;
};

struct armor_item {
	const char *name;
	double armor, toughness, knockback_resistance;
	bool fire_resistant;
};

/* As the tooltip shows it, so with a player's own damage of 1. */
struct weapon {
	const char *name;
	double attack_damage, attack_speed;
	bool disables_shield;
};

struct tag_members {
	const char *tag;
	const char *members; /* joined by a vertical bar, like the lists below */
};

extern const struct mob mobs[MOB_COUNT];
extern const struct armor_item helmets[8], chestplates[7], leggings[7], boots[7];
extern const struct weapon weapons[WEAPON_COUNT];
extern const char minecraft_damage_types[];
extern const char always_scaled_damage_types[];
extern const struct tag_members damage_type_tags[DAMAGE_TAG_COUNT];

#endif
