/* The one calculation behind every command. */
#ifndef ENGINE_PIPELINE_H
#define ENGINE_PIPELINE_H

#include "engine/trace.h"

/* Blanks the outcomes. Every row starts with this. */
void pipeline_begin(struct hit *hit);

/* Brings a fighter's state in line with its stats; see fighter.h. */
void pipeline_spawn(struct hit *hit, struct fighter *fighter);

/* Finds the damage type and the part, and has the combat system resolve the hit. */
void pipeline_strike(struct hit *hit);

/* Does an action other than a hit, to the defender. */
void pipeline_act(struct hit *hit);

/* Writes the defender's state into the outcomes. Every row ends with this. */
void pipeline_report(struct hit *hit);

/* A single hit at time 0, before and after its fighters are spawned. False if it is in error. */
void pipeline_begin_single(struct hit *hit);
bool pipeline_finish_single(struct hit *hit);

/* For a combat system's `resolve`, which also ends in the defender's `body->hurt`: */

/* Finds where a hit of `hit->type` lands. A move of two hits asks again for the second. */
void pipeline_locate(struct hit *hit);

/* The same for an effect's pulse, whose row shows a place only if the dice drew one. */
void pipeline_locate_pulse(struct hit *hit);

/* Lets the powers react to the first of two hits. They react to the last without being asked. */
void pipeline_react(struct hit *hit);

/* The type of that name, or a plain one with a warning; NULL once it has failed the hit. */
const struct damage_type *pipeline_find_type(struct hit *hit, const char *name, const char *column);

/* Passes the attacker's damage through any powers and sets `incoming`. May end the hit. */
double apply_powers(struct hit *hit, double amount);

/* The total of a stat, such as armor or maximum health, under the fighter's powers. */
static inline double stat_with_powers(struct hit *hit, const struct fighter *fighter, int stat,
                                      double total)
{
	const struct powers *powers = hit->rules->powers;

	return powers && powers->change_stat ? powers->change_stat(hit, fighter, stat, total)
	                                     : total;
}

static inline bool immune_by_powers(struct hit *hit, const struct fighter *fighter,
                                    const char *effect)
{
	const struct powers *powers = hit->rules->powers;

	return powers && powers->gives_immunity && powers->gives_immunity(hit, fighter, effect);
}

static inline bool is_borrowed(const struct hit *hit, enum stage stage)
{
	return hit->rules->selection.borrowed[stage];
}

void run_borrowed_stage(struct hit *hit, enum stage stage, double *amount);

/* If --stage took this stage away, runs its stand-in on `*amount` and returns true. */
static inline bool borrow_stage(struct hit *hit, enum stage stage, double *amount)
{
	if (!RARELY(is_borrowed(hit, stage)))
		return false;
	run_borrowed_stage(hit, stage, amount);
	return true;
}

/* Ends the hit with that result, and gives the reason to `explain`. */
void end_hit(struct hit *hit, enum stage stage, enum result result, const char *reason);

#endif
