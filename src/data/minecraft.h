/* Facts of Minecraft Java Edition 1.21.1, from the game's own registrations. `dummy` is ours. */
#ifndef DATA_MINECRAFT_H
#define DATA_MINECRAFT_H

#include <stdbool.h>

enum {
	MOB_COUNT = 48,
	MOB_MOVE_COUNT = 66,
	ARMOR_SET_COUNT = 7,
	WEAPON_COUNT = 33,
	DAMAGE_TAG_COUNT = 18
};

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

/* How a move's damage is found. */
enum damage_rule {
	RULE_FIXED, /* its figure */
	RULE_MELEE,
	RULE_ROLL,
	RULE_BEAM,
	RULE_CRITICAL,
	RULE_BOW,
	RULE_MOB_ARROW,
	RULE_EXPLOSION,
	RULE_FALL,
	RULE_HARMING,
	RULE_SPLASH,
	RULE_SNOWBALL,
	RULE_PULSE, /* its figure, from an effect */
};

/* The moves of one mob stand together. */
struct mob_move {
	const char *mob; /* empty for a hazard */
	const char *name;
	const char *damage_type; /* "melee" is the mob's basic attack */
	enum damage_rule rule;
	bool usual;
	double figure;
	const char *weapon; /* held for this move; or NULL */
	double distance;    /* from the blast, unless the row gives one */
	double seconds;     /* between two such moves; 0 if it has no pace of its own */
	double seconds_hard;
	struct move_effect {
		const char *id; /* or NULL */
		int level;
		int ticks[3]; /* on easy, normal and hard */
	} effect;
};

struct armor_item {
	const char *name;
	double armor, toughness, knockback_resistance;
	bool fire_resistant;
};

/* A material's four pieces, each as an index into its slot's table. */
struct armor_set {
	const char *name;
	int pieces[4];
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
extern const struct mob_move mob_moves[MOB_MOVE_COUNT];
extern const struct armor_set armor_sets[ARMOR_SET_COUNT]; /* weakest first */
extern const struct weapon weapons[WEAPON_COUNT];
extern const char minecraft_damage_types[];
extern const char always_scaled_damage_types[];
extern const struct tag_members damage_type_tags[DAMAGE_TAG_COUNT];

#endif
