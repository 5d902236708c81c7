/* One hit, or one other row of a fight, as the stages work on it. They touch no file. */
#ifndef ENGINE_HIT_H
#define ENGINE_HIT_H

#include "engine/dice.h"
#include "engine/effect_list.h"
#include "engine/fighter.h"
#include "engine/rules.h"
#include "sheet/row.h"

struct location {
	enum part part;
	enum part first_part; /* that the damage reaches, which a body of parts decides */
	bool aimed;           /* false when the limb was merely drawn at random */
	bool guessed;         /* there was no real direction behind the hit */
	double bearing;       /* degrees from the defender's facing, 0 to 180 */
	int limb;             /* this and the next two are in the locating system's terms */
	double local[3];
	double normalised[3];
};

/* Where the hit's messages go. The same for every hit of a thread. */
struct diagnostics {
	const struct row *row;
	bool strict; /* a warning is an error */
	bool failed;
	struct diag error;
	struct warnings warnings;
	struct entry_reads *entry_reads; /* NULL unless they are wanted, like the next */
	struct entry_setting_hook *entry_setting_hook;
};

struct hit {
	const struct rules *rules;
	struct values_view settings;
	struct values_view inputs;
	struct fighter *attacker; /* never NULL: see has_attacker() */
	struct fighter *defender;
	struct diagnostics *diagnostics;
	struct trace *trace; /* NULL unless the hit is being explained */
	/* The rules' list, or only those of it that will be read. */
	const struct field *const *derived_outcomes;

	struct dice dice;
	double time;
	int action;
	/* The stat of the attacker that a search or a ranking varies, which must not pick the move.
	 */
	const struct field *varied_stat;
	int blow; /* which hit of a move of several, from 0 */

	const struct damage_type *named_type; /* the row's, if it has been looked up already */

	/* Settled before the combat system runs. */
	const struct damage_type *type;
	struct damage_type unlisted_type;
	const void *move; /* the combat system's record of the move, if the hit has one */
	bool basic_attack;
	bool blocking;
	double block_ms; /* NEVER if the guard has been up for long */
	struct location where;

	/* Set by the stages, beside the outcomes. */
	struct hit_notes {
		double next_blow_in; /* above 0 when the move has another hit to come */
		bool missed;     /* the swing touched nothing, so ttk does not count it as a hit */
		bool broke;      /* a guard or a limb */
		bool spare_life; /* asks the body to leave 1 HP rather than kill */
		bool spared;     /* the body's answer: the hit would have killed */
		bool spare_vitals; /* asks a body of parts to leave 1 HP in each vital */
		bool from_food;    /* tells the body that food is what heals it */
		bool fully_blocked;
		bool no_reaction; /* the powers have reacted already, or have nothing to react to */
		bool was_long;    /* of a whole bout: it went on for LONG_BOUT hits or more */
		int parts_drawn;  /* these two number the draws of a shuffle */
		int slots_drawn;
		const char *fatal_part;
	} notes;
	struct effect_list effect_list;
	union value out[OUTCOME_SLOTS];

	struct arena memory;         /* for text outcomes; reset for each hit */
	void *scratch[SYSTEM_LIMIT]; /* each system's own, kept from hit to hit on this thread */
};

static inline bool has_attacker(const struct hit *hit)
{
	return !holds_word(hit->attacker->stats.at[STAT_KIND], KIND_NONE);
}

static inline bool type_is(const struct hit *hit, unsigned any_of_traits)
{
	return (hit->type->traits & any_of_traits) != 0;
}

/* A move is melee only if it is a basic attack, whatever its type. */
static inline bool is_melee(const struct hit *hit)
{
	if (!has_attacker(hit))
		return false;
	return hit->basic_attack || (type_is(hit, IS_MELEE) && !hit->move);
}

static inline bool is_facing(const struct hit *hit)
{
	return hit->where.bearing < 90;
}

static inline double setting_of(const struct hit *hit, int slot)
{
	return hit->settings.at[slot].number;
}

static inline float setting_float(const struct hit *hit, int slot)
{
	return (float)setting_of(hit, slot);
}

static inline bool setting_flag(const struct hit *hit, int slot)
{
	return is_nonzero(hit->settings.at[slot]);
}

static inline const char *setting_text(const struct hit *hit, int slot)
{
	return hit->settings.at[slot].text;
}

static inline double input_of(const struct hit *hit, int slot)
{
	return hit->inputs.at[slot].number;
}

static inline bool input_flag(const struct hit *hit, int slot)
{
	return is_nonzero(hit->inputs.at[slot]);
}

static inline const char *input_text(const struct hit *hit, int slot)
{
	return hit->inputs.at[slot].text;
}

static inline bool input_given(const struct hit *hit, int slot)
{
	return hit->inputs.origin[slot] != ORIGIN_DEFAULT;
}

static inline double outcome_of(const struct hit *hit, int slot)
{
	return hit->out[slot].number;
}

static inline void set_outcome(struct hit *hit, int slot, double number)
{
	hit->out[slot].number = number;
}

static inline void add_to_outcome(struct hit *hit, int slot, double more)
{
	hit->out[slot].number += more;
}

/* The text must last until the next hit: a constant, the rules', or from `hit->memory`. */
static inline void set_outcome_text(struct hit *hit, int slot, const char *text)
{
	hit->out[slot].text = text;
}

/*
 * Exact odds show no row but the first, and no power is there to look at the hit. What would only
 * be reported can then be left out, where it would multiply the ways to weigh.
 */
static inline bool later_rows_are_unseen(const struct hit *hit)
{
	return hit->dice.mode == DICE_SCRIPTED && !hit->rules->powers;
}

static inline bool is_unseen(const struct hit *hit)
{
	return later_rows_are_unseen(hit) && hit->time > 0 && hit->dice.hit > 0;
}

/* Dodged, negated, cancelled or in error: no later stage has anything to do. */
static inline bool hit_is_over(const struct hit *hit)
{
	return !holds_word(hit->out[OUT_RESULT], RESULT_LANDED) || hit->diagnostics->failed;
}

/* Blocked or parried. */
static inline bool guard_held(const struct hit *hit)
{
	return outcome_of(hit, OUT_BLOCK) == BLOCK_BLOCKED ||
	       outcome_of(hit, OUT_BLOCK) == BLOCK_PARRIED;
}

/* Makes the row an error. `column` may be NULL. Only the first message is kept. */
void hit_fail(const struct hit *hit, const char *column, const char *format, ...)
	PRINTF_LIKE(3) SELDOM_RUN;

/* Warns once for each format and subject, and is cheap from then on. `subject` may be NULL. */
void hit_warn(const struct hit *hit, const char *subject, const char *format, ...)
	PRINTF_LIKE(3) SELDOM_RUN;

/* The same where the result may well be right: --strict lets it pass. */
void hit_note(const struct hit *hit, const char *subject, const char *format, ...)
	PRINTF_LIKE(3) SELDOM_RUN;

/* For `report`: adds to `effects` by an id, which may have a namespace. */
void hit_report_effect(struct hit *hit, const char *id, int level);

/* For `happen`: gives the event a row, with this action and with `name` as its `event`. */
void hit_log_event(struct hit *hit, int action, const char *name);

/* Gives back `memory` and `scratch`. */
void hit_free(struct hit *hit);

#endif
