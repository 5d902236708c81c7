/* Burning, poison, wither, Regeneration and healing on a full food bar. */
#include "support/arithmetic.h"
#include "systems/vanilla/entities.h"

#define FOOD_MS (80 * TICK_MS)
#define SATURATED_FOOD_MS (10 * TICK_MS)

const struct mob_move pulse_rows[PULSING_EFFECTS] = {
	[BURNING] = {"", "on_fire", "on_fire", RULE_PULSE, .figure = 1},
	[POISONED] = {"", "poison", "magic", RULE_PULSE, .figure = 1},
	[WITHERING] = {"", "wither", "wither", RULE_PULSE, .figure = 1},
	[REGENERATING] = {"", "regeneration", "", RULE_PULSE, .figure = 1},
};

/* It pulses at `phase` and at every whole number of periods from it, until just before `until`. */
struct rhythm {
	double period; /* 0 if the effect is not running */
	double phase;
	double until;
};

static double period_of(enum pulsing_effect which, double level)
{
	static const double ticks[PULSING_EFFECTS] = {
		[BURNING] = 20, [POISONED] = 25, [WITHERING] = 40, [REGENERATING] = 50};
	int halvings = which == BURNING ? 0 : (int)clamp(level - 1, 0, 8);

	return most(floor(ldexp(ticks[which], -halvings)), 1) * TICK_MS;
}

static struct rhythm rhythm_of(const struct fighter *fighter, enum pulsing_effect which)
{
	const struct effect *effect = effect_find(fighter, pulse_rows[which].name);
	double endless_level = which == REGENERATING ? fighter->now[MC_REGENERATION_LEVEL] : 0;

	if (effect && effect->level > endless_level)
		return (struct rhythm){period_of(which, effect->level),
		                       effect->until == NEVER ? 0 : effect->until, effect->until};
	if (endless_level > 0)
		return (struct rhythm){period_of(which, endless_level),
		                       fighter->now[MC_REGENERATES_SINCE], NEVER};
	return (struct rhythm){0};
}

/* The first pulse from `time` on that it has not had, whether or not that would do anything. */
static double pulse_from(const struct fighter *fighter, enum pulsing_effect which, double time)
{
	const struct rhythm rhythm = rhythm_of(fighter, which);

	if (rhythm.period == 0)
		return NEVER;
	if (fighter->now[MC_PULSED + which] == rhythm.until)
		time++;
	if (which == BURNING)
		time = most(time, fighter->now[MC_BURNS_FROM]);
	double next = rhythm.phase + ceil((time - rhythm.phase) / rhythm.period) * rhythm.period;

	return next < rhythm.until ? next : NEVER;
}

static bool has_vitals(const struct hit *hit)
{
	const struct body *body = hit->defender->body;

	return body->has_vitals && body->has_vitals(hit);
}

static bool can_heal(const struct hit *hit, bool from_food)
{
	const struct body *body = hit->defender->body;

	if (body->healing_factor && body->healing_factor(hit, from_food) == 0)
		return false;
	return health_bar(hit) < hit->defender->now[STATE_MAX_HEALTH];
}

/* Such a pulse is no event, so that a long wait at full health costs nothing. */
static bool would_do_nothing(const struct hit *hit, enum pulsing_effect which)
{
	if (which == POISONED)
		return !has_vitals(hit) && health_bar(hit) <= 1;
	return which == REGENERATING && !can_heal(hit, false);
}

static bool has_any_pulse(const struct hit *hit)
{
	const struct fighter *fighter = hit->defender;

	if (fighter->effect_count == 0 && fighter->now[MC_REGENERATION_LEVEL] == 0)
		return false;
	return has_minecrafts_moves(hit->rules);
}

static void mark_pulsed(struct fighter *fighter, enum pulsing_effect which)
{
	fighter->now[MC_PULSED + which] = rhythm_of(fighter, which).until;
}

/*
 * The first effect that has something to do at this instant, or PULSING_EFFECTS. Those before it
 * have had their turn, so a later change of health at the same instant does not wake them.
 */
static enum pulsing_effect take_turns(struct hit *hit)
{
	if (!has_any_pulse(hit))
		return PULSING_EFFECTS;
	for (enum pulsing_effect which = 0; which < PULSING_EFFECTS; which++) {
		if (pulse_from(hit->defender, which, hit->time) > hit->time)
			continue;
		if (!would_do_nothing(hit, which))
			return which;
		mark_pulsed(hit->defender, which);
	}
	return PULSING_EFFECTS;
}

static bool heals_by_food(const struct hit *hit)
{
	if (!stat_flag(hit->defender, MC_NATURAL_REGENERATION) || !is_player(hit->defender))
		return false;
	return has_minecrafts_moves(hit->rules) && can_heal(hit, true);
}

static double next_meal(const struct hit *hit)
{
	const struct fighter *fighter = hit->defender;
	double period = stat_flag(fighter, MC_SATURATED) ? SATURATED_FOOD_MS : FOOD_MS;

	if (!heals_by_food(hit))
		return NEVER;
	return fighter->clock + most(period - fighter->now[MC_FED_FOR], 0);
}

static double next_event(const struct hit *hit)
{
	const struct fighter *fighter = hit->defender;
	double soonest = next_meal(hit);

	if (!has_any_pulse(hit))
		return soonest;
	for (enum pulsing_effect which = 0; which < PULSING_EFFECTS; which++) {
		double next = pulse_from(fighter, which, fighter->clock);

		if (next < soonest && !would_do_nothing(hit, which))
			soonest = next;
	}
	return soonest;
}

/* It is a hit with no attacker. Its row has a result only if it did not land. */
static void hurt_by_pulse(struct hit *hit, enum pulsing_effect which)
{
	const struct move *move = &vanilla_data(hit->rules)->pulses[which];

	hit->move = move;
	hit->type = move->type;
	hit->notes.spare_vitals = which == POISONED && has_vitals(hit);
	hit->notes.no_reaction = hit->notes.spare_vitals;
	set_outcome(hit, OUT_RESULT, RESULT_LANDED);
	if (hit->defender->body->first_part || hit->rules->powers)
		pipeline_locate_pulse(hit);
	hit->rules->combat->combat->resolve(hit);
	pipeline_react(hit);
	if (!hit_is_over(hit))
		hit->out[OUT_RESULT] = NO_VALUE;
}

static void pulse(struct hit *hit, enum pulsing_effect which)
{
	const struct mob_move *row = &pulse_rows[which];

	mark_pulsed(hit->defender, which);
	/* A power can give an effect to one who is immune to it. */
	if (is_immune_by_nature(hit, hit->defender, row->name))
		return;
	hit_log_event(hit, which == REGENERATING ? ACTION_HEAL : ACTION_PULSE, row->name);
	TRACE(hit, STAGE_EFFECTS, "%s pulses", row->name);
	if (which == REGENERATING)
		hit->defender->body->heal(hit, (float)row->figure);
	else
		hurt_by_pulse(hit, which);
}

static void heal_by_food(struct hit *hit)
{
	hit->defender->now[MC_FED_FOR] = 0;
	hit->notes.from_food = true;
	hit_log_event(hit, ACTION_HEAL, "natural_regeneration");
	TRACE(hit, STAGE_EFFECTS, "a full food bar heals");
	CITE(hit, {OF_DEFENDER(MC_NATURAL_REGENERATION)}, {OF_DEFENDER(MC_SATURATED), IF_GIVEN});
	hit->defender->body->heal(hit, 1);
}

static void happen(struct hit *hit)
{
	enum pulsing_effect which = take_turns(hit);

	if (which < PULSING_EFFECTS)
		pulse(hit, which);
	else if (next_meal(hit) <= hit->time)
		heal_by_food(hit);
	take_turns(hit);
	if (!heals_by_food(hit))
		hit->defender->now[MC_FED_FOR] = 0;
}

/* A spent timer goes back to 0, so that two fighters in the same state have the same bytes. */
static void catch_up(struct hit *hit)
{
	struct fighter *fighter = hit->defender;
	double *now = fighter->now;

	if (hit->time >= now[MC_GUARDED_UNTIL])
		now[MC_GUARDED_UNTIL] = now[MC_REMEMBERED_DAMAGE] = 0;
	if (hit->time >= now[MC_SHIELD_DOWN_UNTIL])
		now[MC_SHIELD_DOWN_UNTIL] = 0;
	if (hit->time >= now[MC_BURNS_FROM])
		now[MC_BURNS_FROM] = 0;
	now[MC_FED_FOR] = heals_by_food(hit) ? now[MC_FED_FOR] + hit->time - fighter->clock : 0;
	for (enum pulsing_effect which = 0; which < PULSING_EFFECTS; which++)
		now[MC_PULSED + which] = 0;
	take_turns(hit);
}

void spawn_pulses(struct hit *hit, struct fighter *fighter)
{
	double level = stat_of(fighter, MC_REGENERATION);

	if (level > 0 && vanilla_is_immune_to(hit, fighter, "regeneration"))
		level = 0;
	fighter->now[MC_REGENERATION_LEVEL] = level;
	if (level == 0 || !stat_is_new(fighter, MC_REGENERATION))
		return;
	fighter->now[MC_REGENERATES_SINCE] = hit->time;
	fighter->now[MC_PULSED + REGENERATING] = NEVER;
}

const struct timing vanilla_timing = {
	.catch_up = catch_up, .next_event = next_event, .happen = happen};
