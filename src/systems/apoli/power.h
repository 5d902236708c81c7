/* A power as it was read from its file. It refers to no other rule, so `diff` can move it. */
#ifndef SYSTEMS_APOLI_POWER_H
#define SYSTEMS_APOLI_POWER_H

#include "systems/apoli/action.h"
#include "systems/apoli/modifier.h"
#include "systems/apoli/reshape.h"

#define POWER_ENTRY "power."

/* When a power acts, in the order of a hit. */
enum moment {
	WHEN_LOCATING,
	WHEN_IMMUNE,
	WHEN_SHOOTING,
	WHEN_TAKING,
	WHEN_DEALING,
	WHEN_HITTING,
	WHEN_HIT,
	WHEN_DYING,
	WHEN_KILLING,
	WHEN_COUNTING,   /* a stat of its holder, on either side */
	WHEN_AFFLICTED,  /* its holder is given an effect */
	WHEN_UNMODELLED, /* it may act on a hit, in a way that we lack */
	WHEN_NEVER,      /* it has nothing to do with a hit */
};

struct power_file {
	const char *path;
	const char *id;    /* NULL for a pipe */
	const char *label; /* the id if it was found in a folder, else file1, file2, ... */
	int ordinal;       /* among the files named directly; 0 if it was found in a folder */
	double priority;
	struct entry_key {
		const char *key;
		const struct entry_key *next;
	} const *entries;
};

/* Minecraft's operations on an attribute, in the order in which they act. */
enum attribute_operation { ADD_VALUE, MULTIPLY_BASE, MULTIPLY_TOTAL, ATTRIBUTE_OPERATIONS };

struct stat_change {
	int stat;
	enum attribute_operation operation;
	double number;
};

struct power {
	const struct power_file *file;
	const char *id;    /* for people; the label if the file has no id */
	const char *label; /* the same on both sides of a `diff`, whatever the files are called */
	const char *type;
	long line;
	enum moment moment;
	const struct condition *gates; /* all of them in one */
	struct modifiers modifiers;
	struct reshaping reshaping;
	const struct power_action *actions;
	double cooldown_ticks;
	bool in_doubt; /* the built-in hits may miss a change to it */
	const char
		*unanswered; /* the first type of condition in it that no stat answers; or NULL */
	const char *unmodelled; /* a member that may change a hit, in a way that we lack; or NULL */

	const struct stat_change *changes;
	size_t change_count;
	int modified_stat; /* what `modifiers` act on, for WHEN_COUNTING */
	bool sets_group;
	enum group group;
	double group_priority;
	const char *effects; /* those that it wards off, joined by a vertical bar */
	bool all_other_effects;

	/* For other powers' conditions. */
	bool is_resource;
	double start;
	enum truth active_at_first;

	/* By the setting that an edition needs in order to load it: the first such word in it. */
	struct need {
		const char *word;
		long line;
	} needs[AP_FEATURE_COUNT];
};

/* SIDE_BOTH for a power that serves its holder on either side. */
static inline enum side holder_side(enum moment moment)
{
	if (moment >= WHEN_COUNTING)
		return SIDE_BOTH;
	if (moment == WHEN_SHOOTING || moment == WHEN_DEALING || moment == WHEN_HITTING ||
	    moment == WHEN_KILLING)
		return SIDE_ATTACKER;
	return SIDE_DEFENDER;
}

/* Where `explain` tells of it. */
static inline enum stage stage_of(const struct power *power)
{
	switch (power->moment) {
	case WHEN_LOCATING:
		return STAGE_LOCATE;
	case WHEN_DYING:
		return STAGE_HEALTH;
	case WHEN_HITTING:
	case WHEN_HIT:
	case WHEN_KILLING:
	case WHEN_AFFLICTED:
		return STAGE_EFFECTS;
	default:
		return STAGE_ATTACK;
	}
}

/* The powers that the edition loads, in the order of their files, and the names that hold them. */
struct power_set {
	const struct power **items;
	size_t count;
	const bool *by_default; /* held by whoever has no `powers` stat */
	unsigned moments;       /* a bit for each at which any of them acts */
	struct name_map places; /* by a power's id or label: its place in `items` */
	struct name_map by_id;
	struct name_map by_short_name;
	struct power_name *piped; /* the files that have no name; NULL if there are none */
};

/* power_read.c */
bool power_type_is_known(const char *type);
void power_read(struct reader *reader, const struct node *object);

/* attribute_read.c: the slot of an attribute's stat, or -1 if no hit depends on it. */
int attribute_stat(const char *id);

typedef void power_read_fn(struct reader *reader, const struct node *object);
power_read_fn read_attribute_power, read_modify_attribute, read_group_power, read_effect_immunity;

/* power_load.c */
bool power_file_load(struct loading *loading, const struct pack_file *source);

/* power_set.c */
const struct power_set *power_set_prepare(struct loading *loading);

/* NULL if no file defines it. */
const struct power *power_find(const struct power_set *set, const char *id);
size_t power_index(const struct power_set *set, const struct power *power);

/* A flag for each of the set's items. A name that is no power's fails the hit. */
const bool *powers_held(struct hit *hit, const struct fighter *holder);

/* power_list.c */
void powers_list(const struct rules *rules, struct sink *sink);

/* stats.c */
double powers_change_stat(struct hit *hit, const struct fighter *fighter, int stat, double total);
bool powers_give_immunity(struct hit *hit, const struct fighter *fighter, const char *effect);
enum group natural_group(const struct fighter *fighter);
enum group group_with_powers(struct hit *hit, const struct fighter *fighter);

/* passes.c */
extern const struct powers apoli_powers;

/* Whether its conditions pass. It tells `explain` why, and warns if the row cannot say. */
bool power_applies(struct question question);

/* The defender's figure after its powers; `posed` itself if none changes it. */
const struct figure *powers_reshape(struct hit *hit, const struct figure *posed);

#endif
