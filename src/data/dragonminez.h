/* Facts of DragonMineZ that no config file need state. */
#ifndef DATA_DRAGONMINEZ_H
#define DATA_DRAGONMINEZ_H

enum { STOCK_CLASS_COUNT = 7, STOCK_FALLBACK_COUNT = 20 };

enum scaling {
	SCALING_STR,
	SCALING_SKP,
	SCALING_STM,
	SCALING_DEF,
	SCALING_VIT,
	SCALING_PWR,
	SCALING_ENE,
	SCALING_DEF_MAX,
	SCALING_VIT_MAX,
	SCALINGS
};

struct character_class {
	const char *name;
	double scaling[SCALINGS];
	const char *race; /* NULL for a stock class, which serves any race */
};

/* A line of the list that guesses a weapon's category from its id. */
struct fallback {
	const char *pattern;
	const char *category;
};

/* As in the game's files. */
extern const char *const scaling_keys[SCALINGS];

/* Without the two maxima, which depend on the version. */
extern const struct character_class stock_classes[STOCK_CLASS_COUNT];
extern const struct fallback stock_fallbacks[STOCK_FALLBACK_COUNT];

/* Each is joined by a vertical bar. */
extern const char stock_races[];
extern const char weapon_categories[];
extern const char defense_bypassing_types[];
extern const char animal_entities[];
extern const char monster_entities[];

#endif
