/* Facts of DragonMineZ that no config file need state. */
#ifndef DATA_DRAGONMINEZ_H
#define DATA_DRAGONMINEZ_H

enum {
	STOCK_CLASS_COUNT = 7,
	STOCK_FORM_COUNT = 57,
	STOCK_MOB_COUNT = 11,
	STOCK_TECHNIQUE_COUNT = 26,
	STOCK_FALLBACK_COUNT = 20,
	MOVESET_COUNT = 27,
	MOD_WEAPON_COUNT = 5,
};

struct stock_class {
	const char *name;
	double scalings[7];   /* STR, SKP, STM, DEF, VIT, PWR and ENE */
	double base_stats[6]; /* STR, SKP, RES, VIT, PWR and ENE */
	/* A base and a scaling each for health, ki and stamina, then stamina's scaling by RES. */
	double regeneration[7];
	double old_stamina_scaling; /* sp5StmScaling in 2.1 */
};

/*
 * The numbers are the multipliers on str, skp, def, pwr, speed and stamina drain; the ki and health
 * drains; attack speed; and maxMastery, maxCostMultiplier, maxStatsMultiplier and
 * stackDrainMultiplier.
 */
enum { STOCK_FORM_NUMBERS = 13 };

struct stock_form {
	const char *race; /* empty for a stack form */
	const char *group;
	const char *name;
	const char *combo;
	double numbers[STOCK_FORM_NUMBERS];
};

struct stock_mob {
	const char *id;
	double numbers[3]; /* health, melee damage and ki damage */
};

/* What each swing in a row multiplies the damage by. */
struct moveset {
	const char *category;
	int count;
	double steps[6];
};

struct mod_weapon {
	const char *id;
	double attack_damage, attack_speed;
	const char *category; /* NULL if the fallback decides */
	double critical_chance, critical_damage;
};

enum blows {
	BLOWS_UNKNOWN,
	BLOWS_SINGLE,
	BLOWS_WAVE,
	BLOWS_BEAM,
	BLOWS_METEOR,
	BLOWS_DANCE,
	BLOWS_WOLF,
	BLOWS_GOD_FIST,
	BLOW_SEQUENCE_COUNT
};

/* When each hit of a technique lands, and its share of the damage. */
struct blow_sequence {
	int count;
	int ticks[8];
	float shares[8];
};

struct stock_technique {
	const char *name;
	const char *type; /* "strike", or a key of KiAttacks */
	float multiplier, size, speed, cost_factor;
	int cast_ticks, cooldown_ticks, duration_ticks;
	enum blows blows;
};

/* A line of the list that guesses a weapon's category from its id. */
struct fallback {
	const char *pattern;
	const char *category;
};

extern const struct stock_class stock_classes[STOCK_CLASS_COUNT];
extern const struct stock_form stock_forms[STOCK_FORM_COUNT];
extern const struct stock_mob stock_mobs[STOCK_MOB_COUNT];
extern const struct moveset movesets[MOVESET_COUNT];
extern const struct mod_weapon mod_weapons[MOD_WEAPON_COUNT];
extern const struct blow_sequence blow_sequences[BLOW_SEQUENCE_COUNT];
extern const struct stock_technique stock_techniques[STOCK_TECHNIQUE_COUNT];
extern const struct fallback stock_fallbacks[STOCK_FALLBACK_COUNT];

/* Each is joined by a vertical bar. */
extern const char stock_races[];
extern const char weapon_categories[];
extern const char defense_bypassing_types[];
extern const char animal_entities[];
extern const char monster_entities[];

#endif
