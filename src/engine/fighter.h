/*
 * A combatant in play: its stats, and the pools, meters and timers that hits change.
 *
 * Each system's `spawn` hook readies a fighter for a row. A `fresh` one starts with its state
 * zeroed; one in a fight must keep its state, except where the row restates a stat. The hook
 * sees the settings and the stats, but none of the row's inputs.
 */
#ifndef ENGINE_FIGHTER_H
#define ENGINE_FIGHTER_H

#include "engine/core.h"
#include "engine/roster.h"
#include "engine/slot_ranges.h"
#include "engine/system.h"

/* Times are whole milliseconds from the start of the fight, held exactly in doubles. */
#define NEVER ((double)INFINITY)
#define TICK_MS 50.0
#define SECOND_MS 1000.0

enum { EFFECT_LIMIT = 32, EFFECT_ID_SIZE = 64 };

struct effect {
	char id[EFFECT_ID_SIZE];
	int level;    /* from 1 */
	double until; /* or NEVER */
};

/* A timer with no slot of its own, such as a power's cooldown. */
struct cooldown {
	const void *owner;
	double until;
};

struct fighter {
	const char *name;
	const struct combatant *combatant; /* NULL for the environment */
	struct values stats;
	const struct body *body;
	const char *default_namespace; /* of its effects */
	bool nameless;                 /* the row gave it stats, but no name */
	bool fresh;
	bool draws_own_part; /* its body takes no notice of the limb that is drawn for a hit */
	double clock;        /* the time that `now` stands at */
	size_t effect_count;
	size_t cooldown_count;
	double now[STATE_SLOTS];
	struct effect effects[EFFECT_LIMIT];
	struct cooldown cooldowns[EFFECT_LIMIT];
};

static inline double stat_of(const struct fighter *fighter, int slot)
{
	return fighter->stats.at[slot].number;
}

static inline float stat_float(const struct fighter *fighter, int slot)
{
	return (float)stat_of(fighter, slot);
}

static inline bool stat_flag(const struct fighter *fighter, int slot)
{
	return is_nonzero(fighter->stats.at[slot]);
}

static inline const char *stat_text(const struct fighter *fighter, int slot)
{
	return fighter->stats.at[slot].text;
}

/* By anything but the table's default, the built-in mobs included. */
static inline bool stat_given(const struct fighter *fighter, int slot)
{
	return fighter->stats.origin[slot] != ORIGIN_DEFAULT;
}

/* By the user: in a config file, a roster or a row. */
static inline bool stat_stated(const struct fighter *fighter, int slot)
{
	return fighter->stats.origin[slot] > ORIGIN_BUILT_IN;
}

/* Whether the state must now be taken from the stat: at the start, or because this row gives it. */
static inline bool stat_is_new(const struct fighter *fighter, int slot)
{
	return fighter->fresh || fighter->stats.origin[slot] >= ORIGIN_CELL;
}

static inline double stat_or(const struct fighter *fighter, int slot, double otherwise)
{
	return stat_given(fighter, slot) ? stat_of(fighter, slot) : otherwise;
}

static inline enum kind kind_of(const struct fighter *fighter)
{
	return (enum kind)stat_of(fighter, STAT_KIND);
}

static inline bool is_player(const struct fighter *fighter)
{
	return holds_word(fighter->stats.at[STAT_KIND], KIND_PLAYER);
}

static inline bool state_flag(const struct fighter *fighter, int slot)
{
	return is_nonzero((union value){fighter->now[slot]});
}

static inline bool is_dead(const struct fighter *fighter)
{
	return state_flag(fighter, STATE_DEAD);
}

/* Makes it that combatant, whose stats fill in those that it has not been given. */
void fighter_take_combatant(struct fighter *fighter, const struct combatant *combatant);

/* The maximum of a pool: `otherwise`, unless the pool's own stat is given above that. */
double pool_maximum(const struct fighter *fighter, int pool_stat, double otherwise);

/* For `spawn`: fills a pool from its stat, or to the maximum, and keeps it under the maximum. */
void pool_fill(struct fighter *fighter, int state, int pool_stat, double maximum);

/* How many of the moments `first`, `first + period`, ... lie after `from` and not after `to`. */
double periods_between(double first, double period, double from, double to);

/* The effect with this id that lasts beyond the fighter's clock, or NULL. */
const struct effect *effect_find(const struct fighter *fighter, const char *id);

/* Its level, or 0. */
static inline int effect_level(const struct fighter *fighter, const char *id)
{
	const struct effect *effect =
		RARELY(fighter->effect_count) ? effect_find(fighter, id) : NULL;

	return effect ? effect->level : 0;
}

/* A stronger effect replaces a weaker, and an equal one can only prolong it. */
void effect_apply(struct fighter *fighter, const char *id, int level, double until);

/* Ends it at once, with no `expire` row. */
void effect_remove(struct fighter *fighter, const char *id);

bool cooldown_is_running(const struct fighter *fighter, const void *owner);
void cooldown_start(struct fighter *fighter, const void *owner, double until);

#endif
