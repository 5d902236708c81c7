/* The passives of the five classes whose passive acts in a fight between two. */
#include "systems/dragonminez/dragonminez.h"

static bool has_passive(const struct character *character, enum passive passive)
{
	if (!character->class || character->class->id.passive != passive)
		return false;
	return is_player(character->fighter) && class_number(character, PASSIVE_ENABLED) != 0;
}

double dmz_health_share(const struct fighter *fighter)
{
	const struct body *body = fighter->body;
	double maximum = fighter->now[STATE_MAX_HEALTH];

	if (body->first_part_maximum) {
		maximum = 0;
		for (int part = 0; part < PART_COUNT; part++)
			maximum += fighter->now[body->first_part_maximum + part];
	}
	return maximum > 0 ? fighter->now[STATE_HEALTH] / maximum : 1;
}

static double max_stacks(const struct character *character)
{
	return trunc(class_number(character, WARRIOR_MAX_STACKS));
}

static double lasts_until(const struct character *character, enum class_key ticks)
{
	return character->hit->time + trunc(class_number(character, (int)ticks)) * TICK_MS;
}

static double stacks_at(const struct fighter *fighter, double time)
{
	return time <= fighter->now[DMZ_STACKS_UNTIL] ? fighter->now[DMZ_STACKS] : 0;
}

void dmz_spawn_stacks(const struct character *character, struct fighter *fighter)
{
	if (!stat_given(fighter, DMZ_PASSIVE_STACKS) || !stat_is_new(fighter, DMZ_PASSIVE_STACKS))
		return;
	if (!has_passive(character, PASSIVE_WARRIOR))
		return;
	fighter->now[DMZ_STACKS] =
		least(stat_of(fighter, DMZ_PASSIVE_STACKS), max_stacks(character));
	fighter->now[DMZ_STACKS_UNTIL] = lasts_until(character, WARRIOR_STACK_TICKS);
}

void dmz_count_swing(struct hit *hit)
{
	const struct character warrior = dmz_character(hit, hit->attacker);
	double *now = hit->attacker->now;

	if (!has_passive(&warrior, PASSIVE_WARRIOR))
		return;
	if (guard_held(hit) || hit->time > now[DMZ_SWINGS_UNTIL])
		now[DMZ_SWINGS_COUNTED] = 0;
	if (guard_held(hit) || outcome_of(hit, OUT_DEALT) <= 0)
		return;
	now[DMZ_STACKS] = stacks_at(hit->attacker, hit->time);
	now[DMZ_SWINGS_COUNTED]++;
	if (now[DMZ_SWINGS_COUNTED] >= trunc(class_number(&warrior, WARRIOR_COMBO_HITS))) {
		now[DMZ_SWINGS_COUNTED] = 0;
		now[DMZ_STACKS] = least(now[DMZ_STACKS] + 1, max_stacks(&warrior));
		TRACE(hit, STAGE_EFFECTS, "the warrior's combo brings its stacks to %g",
		      now[DMZ_STACKS]);
		dmz_cite_record(hit, warrior.class, WARRIOR_COMBO_HITS, 2);
	}
	now[DMZ_SWINGS_UNTIL] = lasts_until(&warrior, WARRIOR_COMBO_TICKS);
	now[DMZ_STACKS_UNTIL] = lasts_until(&warrior, WARRIOR_STACK_TICKS);
}

double dmz_stack_penetration(const struct character *character)
{
	if (!has_passive(character, PASSIVE_WARRIOR))
		return 0;
	bool is_full = stacks_at(character->fighter, character->hit->time) >= max_stacks(character);

	return is_full ? class_number(character, WARRIOR_PENETRATION) : 0;
}

double dmz_stack_stamina_factor(const struct character *character, double time)
{
	if (!has_passive(character, PASSIVE_WARRIOR))
		return 1;
	return 1 + stacks_at(character->fighter, time) *
	                   class_number(character, WARRIOR_STAMINA_PER_STACK);
}

static double berserker_bonus(const struct character *character, double share,
                              enum class_key when_low, enum class_key when_high)
{
	if (!has_passive(character, PASSIVE_BERSERKER))
		return 0;
	if (share < class_number(character, BERSERKER_LOW))
		return class_number(character, (int)when_low);
	if (share < class_number(character, BERSERKER_HIGH))
		return class_number(character, (int)when_high);
	return 0;
}

double dmz_passive_critical_chance(const struct character *character)
{
	return berserker_bonus(character, dmz_health_share(character->fighter),
	                       BERSERKER_LOW_CRITICAL, BERSERKER_HIGH_CRITICAL);
}

double dmz_passive_healing(const struct character *character, double health, double stamina,
                           double share)
{
	if (!has_passive(character, PASSIVE_TANK))
		return health * (1 + berserker_bonus(character, share, BERSERKER_LOW_HEALING,
		                                     BERSERKER_HIGH_HEALING));
	bool is_low = share < class_number(character, TANK_LOW);
	double factor = is_low ? class_number(character, TANK_LOW_FACTOR) : 1;

	health += stamina * class_number(character, TANK_STAMINA_SHARE) * factor;
	return health * (1 + class_number(character, TANK_HEALING_BONUS) * factor);
}

double dmz_passive_strike_factor(const struct character *character, const struct fighter *target)
{
	if (!has_passive(character, PASSIVE_ARTIST))
		return 1;
	double high = class_number(character, ARTIST_HIGH);
	double span = most(0.0001, high - class_number(character, ARTIST_LOW));
	double wounds = clamp((high - dmz_health_share(target)) / span, 0, 1);

	return 1 + class_number(character, ARTIST_BONUS) * wounds;
}

double dmz_passive_cooldown(const struct character *character, double ticks)
{
	if (!has_passive(character, PASSIVE_SPIRITUALIST))
		return ticks;
	return most(1, floor(ticks * (1 - class_number(character, SPIRITUALIST_COOLDOWN)) + 0.5));
}
