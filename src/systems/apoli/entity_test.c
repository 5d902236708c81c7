/* Conditions on the state of a fighter. */
#include "data/minecraft_ids.h"
#include "systems/apoli/power.h"
#include "systems/vanilla/vanilla.h"

/* While it spawns, its state is not yet filled in. */
static double max_health_of(const struct fighter *fighter)
{
	double maximum = fighter->now[STATE_MAX_HEALTH];

	if (maximum > 0)
		return maximum;
	return pool_maximum(fighter, STAT_HEALTH, stat_of(fighter, STAT_MAX_HEALTH));
}

/* A body of parts shows the share that is left of them on the ordinary bar. */
static double health_of(const struct fighter *fighter)
{
	if (fighter->fresh)
		return stat_or(fighter, STAT_HEALTH, max_health_of(fighter));
	int first = fighter->body->first_part_maximum;
	double whole = 0;

	if (first == 0)
		return fighter->now[STATE_HEALTH];
	for (int part = 0; part < PART_COUNT; part++)
		whole += fighter->now[first + part];
	return whole > 0 ? fighter->now[STATE_HEALTH] / whole * max_health_of(fighter) : 0;
}

static enum truth test_attribute(const struct condition *condition, struct question question)
{
	const struct fighter *fighter = question.entity;

	if (condition->stat == STAT_MAX_HEALTH)
		return compare_with(condition, max_health_of(fighter));
	/* The totals are the result of such powers, so they cannot also be their cause. */
	if (question.power->moment == WHEN_COUNTING)
		return UNKNOWN;
	if (condition->stat == MC_ARMOR)
		return compare_with(condition, vanilla_armor_total(fighter).points);
	if (condition->stat == MC_ARMOR_TOUGHNESS)
		return compare_with(condition, vanilla_armor_total(fighter).toughness);
	if (condition->stat == MC_KNOCKBACK_RESISTANCE)
		return compare_with(condition, vanilla_knockback_resistance(fighter));
	return UNKNOWN;
}

static bool is_on_fire(const struct hit *hit, const struct fighter *fighter)
{
	if (stat_flag(fighter, AP_ON_FIRE))
		return true;
	for (size_t i = 0; i < fighter->effect_count; i++) {
		const struct effect *effect = &fighter->effects[i];

		if (effect->until > fighter->clock &&
		    same_name(without_namespace(effect->id), "burning"))
			return true;
	}
	return fighter == hit->defender && same_id("on_fire", hit->type->id);
}

/* The level that the row's stats give an effect. */
static double stated_level(const struct fighter *fighter, const char *effect)
{
	if (same_id(effect, "strength"))
		return stat_of(fighter, MC_STRENGTH);
	if (same_id(effect, "weakness"))
		return most(stat_of(fighter, MC_WEAKNESS), fighter->now[STATE_WEAKNESS]);
	return same_id(effect, "resistance") ? stat_of(fighter, MC_RESISTANCE) : 0;
}

static bool is_within(double number, struct bounds_of_effect bounds)
{
	return number >= bounds.low && number <= bounds.high;
}

static enum truth test_effect(const struct condition *condition, const struct fighter *fighter)
{
	const struct effect *effect = effect_find(fighter, condition->id);
	double level = most(stated_level(fighter, condition->id), effect ? effect->level : 0);

	if (level == 0 || !is_within(level - 1, condition->amplifier))
		return NO;
	if (!effect) {
		bool any_duration = condition->duration.low <= 1 && isinf(condition->duration.high);

		return any_duration ? YES : UNKNOWN;
	}
	double ticks = isinf(effect->until) ? -1 : (effect->until - fighter->clock) / TICK_MS;

	return truth_of(is_within(ticks, condition->duration));
}

static enum truth test_group(const struct condition *condition, struct question question)
{
	/* A power that sets the group cannot wait for its own result. */
	enum group group = question.power->sets_group
	                           ? natural_group(question.entity)
	                           : group_with_powers(question.hit, question.entity);

	return truth_of(group == condition->group);
}

static bool holds(struct question question, const struct power *power)
{
	return powers_held(
		question.hit,
		question.entity)[power_index(apoli_data(question.hit->rules)->powers, power)];
}

/* The holder of a power is taken to have its resources, though a row may list only the power. */
static enum truth test_resource(const struct condition *condition, struct question question)
{
	const struct resource *resource = &condition->resource;
	const struct power *power =
		power_find(apoli_data(question.hit->rules)->powers, resource->id);
	double value;

	if (resource_is_stated(question.hit, question.entity, resource, &value))
		return compare_with(condition, value);
	if (question.entity != question.holder && power && !holds(question, power))
		return NO;
	if (!resource_value(question.hit, question.entity, resource, &value))
		return UNKNOWN;
	return compare_with(condition, value);
}

static enum truth test_power(const struct condition *condition, struct question question)
{
	const struct power *power =
		power_find(apoli_data(question.hit->rules)->powers, condition->id);

	if (!power)
		return UNKNOWN;
	if (!holds(question, power))
		return NO;
	return condition->test == TEST_POWER ? YES : power->active_at_first;
}

static enum truth test_origin(const struct condition *condition, const struct fighter *fighter)
{
	if (is_origin(fighter->combatant))
		return truth_of(same_id(condition->id, fighter->combatant->name));
	return is_player(fighter) && stat_given(fighter, AP_POWERS) ? UNKNOWN : NO;
}

enum truth entity_test(const struct condition *condition, struct question question)
{
	const struct fighter *fighter = question.entity;

	switch (condition->test) {
	case TEST_POSE:
		return truth_of(pose_of(fighter) == condition->pose);
	case TEST_LIVING:
		return YES;
	case TEST_HEALTH:
		return compare_with(condition, health_of(fighter));
	case TEST_RELATIVE_HEALTH:
		return compare_with(condition,
		                    health_of(fighter) / most(max_health_of(fighter), 1));
	case TEST_FALL_DISTANCE:
		return compare_with(condition, stat_of(fighter, MC_FALL_DISTANCE));
	case TEST_FOOD_LEVEL:
		return is_player(fighter) ? compare_with(condition, stat_of(fighter, AP_FOOD_LEVEL))
		                          : NO;
	case TEST_ATTRIBUTE:
		return test_attribute(condition, question);
	case TEST_SPRINTING:
		return truth_of(stat_flag(fighter, MC_SPRINTING));
	case TEST_ON_FIRE:
		return truth_of(is_on_fire(question.hit, fighter));
	case TEST_EFFECT:
		return test_effect(condition, fighter);
	case TEST_GROUP:
		return test_group(condition, question);
	case TEST_RESOURCE:
		return test_resource(condition, question);
	case TEST_POWER:
	case TEST_POWER_ACTIVE:
		return test_power(condition, question);
	case TEST_ORIGIN:
		return test_origin(condition, fighter);
	default:
		return item_test(condition, question);
	}
}
