/* Items that heal over time, morphine, potions and sleep. */
#include "systems/locational/locational.h"

/* The game draws 210 to 270 seconds; this is the middle. */
#define MORPHINE_MS (240 * SECOND_MS)

static float missing_from(const struct fighter *fighter, int part)
{
	return (float)(fighter->now[LH_MAXIMUM + part] - fighter->now[LH_HEALTH + part]);
}

/* Returns what the part took. */
static float restore(struct hit *hit, int part, float offered)
{
	double *now = hit->defender->now;
	float taken = leastf(offered, missing_from(hit->defender, part));

	now[LH_HEALTH + part] = least((float)now[LH_HEALTH + part] + taken, now[LH_MAXIMUM + part]);
	add_to_outcome(hit, OUT_DEALT, -taken);
	if (taken > 0)
		TRACE(hit, STAGE_HEALTH, "the %s regains %g, to %g", part_names[part], taken,
		      now[LH_HEALTH + part]);
	locational_recount(hit, hit->defender);
	return taken;
}

double locational_healing_factor(const struct hit *hit, bool from_food)
{
	if (!setting_flag(hit, LH_POTIONS_HEAL))
		return 0;
	if (!from_food)
		return setting_of(hit, LH_POTION_FACTOR);
	return setting_flag(hit, LH_NATURAL_REGENERATION) ? setting_of(hit, LH_NATURAL_FACTOR) : 0;
}

/* The part that misses least goes first, and each gets at most an equal share of what is left. */
void locational_heal(struct hit *hit, float amount)
{
	bool from_food = hit->notes.from_food;
	float left = amount * (float)locational_healing_factor(hit, from_food);
	unsigned waiting = ALL_PARTS;

	TRACE(hit, STAGE_HEALTH, "%s of %g heals up to %g",
	      hit->action == ACTION_POTION ? "a potion" : "healing", amount, left);
	CITE(hit, {OF_RULES(LH_POTIONS_HEAL), IF_GIVEN},
	     {OF_RULES(from_food ? LH_NATURAL_FACTOR : LH_POTION_FACTOR)});
	for (int shares = PART_COUNT; shares > 0; shares--) {
		int next = __builtin_ctz(waiting);

		for (int part = next; part < PART_COUNT; part++)
			if ((waiting & PART_BIT(part)) &&
			    missing_from(hit->defender, part) < missing_from(hit->defender, next))
				next = part;
		waiting &= ~PART_BIT(next);
		left -= restore(hit, next, left / (float)shares);
	}
}

static void sleep_off(struct hit *hit)
{
	double total = 0;

	for (int part = 0; part < PART_COUNT; part++)
		total += hit->defender->now[LH_MAXIMUM + part];
	float left = (float)floor(setting_of(hit, LH_SLEEP_SHARE) * total + 0.5);

	TRACE(hit, STAGE_HEALTH, "sleep heals up to round(%g x %g) = %g",
	      setting_of(hit, LH_SLEEP_SHARE), total, left);
	for (int part = 0; part < PART_COUNT; part++)
		left -= restore(hit, part, left);
}

static double heal_interval(const struct hit *hit, int item)
{
	return setting_of(hit, LH_ITEM_SECONDS + item) * SECOND_MS;
}

/* A second item on a part replaces the first. */
static bool apply_item(struct hit *hit, int item)
{
	double *now = hit->defender->now;
	int part = (int)hit->where.part;

	if (!input_given(hit, IN_POSITION))
		hit_fail(hit, "position", "a %s needs the part that it goes on",
		         action_names[hit->action]);
	if (setting_of(hit, LH_ITEM_HEALS + item) == 0)
		return false;
	now[LH_ITEM + part] = item;
	now[LH_HEALS_LEFT + part] = setting_of(hit, LH_ITEM_HEALS + item);
	now[LH_NEXT_HEAL + part] = hit->time + heal_interval(hit, item);
	TRACE(hit, STAGE_HEALTH, "it will heal the %s by %g, 1 HP every %g s", part_names[part],
	      now[LH_HEALS_LEFT + part], setting_of(hit, LH_ITEM_SECONDS + item));
	CITE(hit, {OF_RULES(LH_ITEM_HEALS + item)}, {OF_RULES(LH_ITEM_SECONDS + item)});
	return true;
}

static void take_morphine(struct hit *hit)
{
	struct fighter *fighter = hit->defender;

	fighter->now[LH_MORPHINE_UNTIL] =
		most(fighter->now[LH_MORPHINE_UNTIL], hit->time + MORPHINE_MS);
	if (setting_flag(hit, LH_GRADED_DEBUFFS)) {
		effect_remove(fighter, "blindness");
		effect_remove(fighter, "nausea");
	}
	locational_recount(hit, fighter);
}

static bool act(struct hit *hit)
{
	if (hit->defender->body != &eight_parts)
		return false;
	if (hit->action >= ACTION_BANDAGE && hit->action <= ACTION_BANDAGE_WRAP)
		return apply_item(hit, (int)hit->action - ACTION_BANDAGE);
	if (hit->action == ACTION_MORPHINE)
		take_morphine(hit);
	else if (hit->action == ACTION_SLEEP)
		sleep_off(hit);
	return hit->action == ACTION_MORPHINE || hit->action == ACTION_SLEEP;
}

static double next_heal(const struct fighter *fighter, int part)
{
	return fighter->now[LH_HEALS_LEFT + part] > 0 ? fighter->now[LH_NEXT_HEAL + part] : NEVER;
}

static double next_event(const struct hit *hit)
{
	const struct fighter *fighter = hit->defender;
	double soonest =
		fighter->now[LH_MORPHINE_UNTIL] > 0 ? fighter->now[LH_MORPHINE_UNTIL] : NEVER;

	for (int part = 0; part < PART_COUNT; part++)
		soonest = least(soonest, next_heal(fighter, part));
	return soonest;
}

static void happen(struct hit *hit)
{
	double *now = hit->defender->now;

	for (int part = 0; part < PART_COUNT; part++) {
		int item = (int)now[LH_ITEM + part];

		if (next_heal(hit->defender, part) > hit->time)
			continue;
		now[LH_HEALS_LEFT + part]--;
		now[LH_NEXT_HEAL + part] = hit->time + heal_interval(hit, item);
		if (now[LH_HEALS_LEFT + part] == 0)
			now[LH_ITEM + part] = now[LH_NEXT_HEAL + part] = 0;
		hit_log_event(hit, ACTION_HEAL, action_names[ACTION_BANDAGE + item]);
		set_outcome(hit, OUT_PART, part);
		if (restore(hit, part, 1) == 0)
			TRACE(hit, STAGE_HEALTH, "the %s is full, so this HP is wasted",
			      part_names[part]);
		return;
	}
	now[LH_MORPHINE_UNTIL] = 0;
	locational_recount(hit, hit->defender);
	hit_log_event(hit, ACTION_EXPIRE, "morphine");
	TRACE(hit, STAGE_EFFECTS, "morphine wears off");
}

static void catch_up(struct hit *hit)
{
	const struct fighter *fighter = hit->defender;

	if (fighter->body != &eight_parts || !setting_flag(hit, LH_NATURAL_REGENERATION))
		return;
	if (!stat_given(fighter, MC_NATURAL_REGENERATION))
		hit_note(hit, NULL,
		         "allowNaturalRegeneration is on, but food heals only a player with "
		         "natural_regeneration=1");
}

const struct timing locational_timing = {
	.catch_up = catch_up, .next_event = next_event, .happen = happen, .act = act};
