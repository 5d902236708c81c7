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
	WHEN_NEVER, /* it has nothing to do with a hit */
};

struct power_file {
	const char *path;
	const char *id;    /* NULL for a pipe */
	const char *label; /* the id if it was found in a folder, else file1, file2, ... */
	int ordinal;       /* among the files named directly; 0 if it was found in a folder */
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
	bool in_doubt; /* some part of it needs dice, or what no row can say */

	/* By the setting that an edition needs in order to load it: the first such word in it. */
	struct need {
		const char *word;
		long line;
	} needs[AP_FEATURE_COUNT];
};

static inline enum side holder_side(enum moment moment)
{
	return moment == WHEN_SHOOTING || moment == WHEN_DEALING || moment == WHEN_HITTING
	               ? SIDE_ATTACKER
	               : SIDE_DEFENDER;
}

/* Where `explain` tells of it. */
static inline enum stage stage_of(const struct power *power)
{
	return power->moment == WHEN_LOCATING  ? STAGE_LOCATE
	       : power->moment >= WHEN_HITTING ? STAGE_EFFECTS
	                                       : STAGE_ATTACK;
}

/* The powers that act on a hit, in the order of their files, and the names that hold them. */
struct power_set {
	const struct power **items;
	size_t count;
	const bool *by_default; /* held by whoever has no `powers` stat */
	unsigned moments;       /* a bit for each at which any of them acts */
	struct name_map by_id;
	struct name_map by_short_name;
	struct power_name *piped; /* the files that have no name; NULL if there are none */
};

/* power_read.c */
bool power_type_is_known(const char *type);
void power_read(struct reader *reader, const struct node *object);

/* power_load.c. `id` is NULL for a pipe. */
bool power_file_load(struct loading *loading, const char *id);

/* power_set.c */
const struct power_set *power_set_prepare(struct loading *loading);

/* A flag for each of the set's items. A name that is no power's fails the hit. */
const bool *powers_held(struct hit *hit, enum side side);
void powers_list(const struct rules *rules, struct sink *sink);

/* passes.c */
extern const struct powers apoli_powers;

/* The defender's figure after its powers; `posed` itself if none changes it. */
const struct figure *powers_reshape(struct hit *hit, const struct figure *posed);

#endif
