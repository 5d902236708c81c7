/* Which parts a damage type reaches, and in what order. These are First Aid's routes. */
#include "systems/locational/flow.h"
#include "systems/vanilla/traits.h"

#define CHEST_SLOT_PARTS (CHEST_PART | ARM_PARTS)

enum { VITAL_PARTS = PART_CHEST + 1 };

struct route {
	const char *types;
	enum { OVERFLOWS, ALL_SHUFFLED, VITALS_LAST } shape;
	struct layers layers; /* for one that overflows */
};

static const struct route routes[] = {
	{"fall|hot_floor", OVERFLOWS, {2, {FOOT_PARTS, LEG_PARTS}}},
	{"stalagmite", OVERFLOWS, {1, {FOOT_PARTS}}},
	{"falling_anvil", OVERFLOWS, {1, {HEAD_PART}}},
	{"lightning_bolt", OVERFLOWS, {2, {HEAD_PART, ARM_PARTS}}},
	{"sweet_berry_bush", OVERFLOWS, {3, {LEG_PARTS, FOOT_PARTS, CHEST_SLOT_PARTS}}},
	{"magic", .shape = ALL_SHUFFLED},
	{"drown|starve|in_wall|cramming", .shape = VITALS_LAST},
};

const struct route **locational_index_routes(struct rules *rules)
{
	const struct route **index =
		arena_allocate(&rules->memory, rules->types.count, sizeof(const struct route *));
	char id[LIST_ITEM_SIZE];

	for (size_t i = 0; i < COUNT_OF(routes); i++) {
		for (const char *ids = routes[i].types; list_next(&ids, '|', id);) {
			const struct damage_type *type = damage_types_find_id(&rules->types, id);

			if (type)
				index[type->index] = &routes[i];
		}
	}
	return index;
}

static const struct route *route_of(const struct hit *hit)
{
	return locational_data(hit)->routes[hit->type->index];
}

/* A limb that the dice drew stands in for the game's shuffle; without dice there is none. */
static int leading_part(const struct hit *hit)
{
	return hit->where.aimed || dice_are_on(&hit->dice) ? (int)hit->where.part : -1;
}

enum part locational_first_part(struct hit *hit)
{
	const struct route *route = route_of(hit);

	if (!route)
		return hit->where.part;
	if (route->shape != OVERFLOWS)
		return leading_part(hit) < 0 ? PART_HEAD : hit->where.part;
	unsigned first_layer = route->layers.parts[0];

	return first_layer & PART_BIT(hit->where.part) ? hit->where.part
	                                               : (enum part)__builtin_ctz(first_layer);
}

struct armor locational_struck_armor(struct hit *hit)
{
	if (!route_of(hit) && type_is(hit, IS_EXPLOSION))
		return mean_armor(hit);
	return slot_armor(hit, slot_of(PART_BIT(locational_first_part(hit))));
}

/* Once round the cycle of feet, legs, chest and head. */
static void flow_round_ring(struct flow *flow, enum armor_slot start, float vital_floor)
{
	struct layers ring = {.count = ARMOR_SLOTS};

	for (unsigned i = 0; i < ARMOR_SLOTS; i++)
		ring.parts[i] = slot_parts[(start + ARMOR_SLOTS - i) % ARMOR_SLOTS];
	flow->vital_floor = vital_floor;
	flow_through(flow, &ring);
}

static void follow_fixed_route(struct flow *flow, const struct route *route)
{
	struct layers all;

	TRACE(flow->hit, STAGE_HEALTH, "%s has a route of its own through the parts",
	      flow->hit->type->name);
	if (route->shape == OVERFLOWS) {
		flow_and_overflow(flow, &route->layers, 0);
		return;
	}
	flow->vital_floor = route->shape == VITALS_LAST ? 1.0F : 0.0F;
	layers_find(&all, ALL_PARTS, flow->first);
	flow_through(flow, &all);
	if (route->shape == VITALS_LAST)
		flow_round_ring(flow, SLOT_CHEST, 0);
}

static void follow_route(struct flow *flow)
{
	struct hit *hit = flow->hit;
	enum armor_slot slot = slot_of(PART_BIT(hit->where.part));

	if (route_of(hit)) {
		follow_fixed_route(flow, route_of(hit));
	} else if (type_is(hit, IS_EXPLOSION)) {
		TRACE(hit, STAGE_HEALTH, "an explosion is shared evenly among the parts");
		flow_evenly(flow);
	} else if (hit->where.aimed) {
		flow_and_overflow(flow, &(struct layers){1, {slot_parts[slot]}}, 0);
	} else {
		TRACE(hit, STAGE_HEALTH, "with no part aimed at, the damage goes round the slots");
		if (setting_flag(hit, LH_FRIENDLY_RANDOM))
			flow_round_ring(flow, slot, 1);
		flow_round_ring(flow, slot, 0);
	}
}

static void spare_vitals(struct hit *hit, const double before[static VITAL_PARTS])
{
	double *health = &hit->defender->now[LH_HEALTH];

	for (int part = PART_HEAD; part <= PART_CHEST; part++) {
		double kept = health[part] > 0 ? 0 : least(before[part], 1);

		health[part] += kept;
		add_to_outcome(hit, OUT_DEALT, -kept);
	}
	hit->notes.spared = true;
	hit->notes.fatal_part = NULL;
	locational_recount(hit, hit->defender);
	TRACE(hit, STAGE_HEALTH, "the hit may not kill, so the head and the chest keep up to 1 HP");
}

static void take_damage(struct hit *hit, float amount, bool armored)
{
	struct flow flow = {hit, amount, armored, .first = leading_part(hit)};
	double before[VITAL_PARTS];

	memcpy(before, &hit->defender->now[LH_HEALTH], sizeof(before));
	if (amount > 0)
		follow_route(&flow);
	else
		TRACE(hit, STAGE_HEALTH, "no damage reaches the parts");
	locational_recount(hit, hit->defender);
	if (!parts_are_fatal(hit))
		return;
	if (hit->notes.spare_life) {
		spare_vitals(hit, before);
		return;
	}
	hit->defender->now[STATE_DEAD] = true;
	TRACE(hit, STAGE_HEALTH, "dead: the %s is empty",
	      hit->notes.fatal_part ? hit->notes.fatal_part : "whole body");
}

void locational_hurt(struct hit *hit, float amount)
{
	take_damage(hit, amount, false);
}

/* Through all four pieces and vanilla's reductions, of which only 80 percent counts. */
static float soften_explosion(struct hit *hit, float damage)
{
	double mitigated = outcome_of(hit, OUT_MITIGATED);
	float rest = damage;

	for (int slot = SLOT_FEET; slot >= SLOT_HEAD; slot--)
		rest = pass_slot_armor(hit, (enum armor_slot)slot, rest);
	rest = vanilla_protection(hit, vanilla_resistance(hit, rest),
	                          vanilla_protection_points(hit));
	float left = damage - 0.8F * (damage - rest);

	TRACE(hit, STAGE_MITIGATE, "only 80%% of the saving counts: %g - 0.8 x (%g - %g) = %g",
	      damage, damage, rest, left);
	set_outcome(hit, OUT_MITIGATED, mitigated + (damage - left));
	return left;
}

/* Before armor, unlike vanilla's, and not at all for a type that bypasses armor. */
static float apply_resistance(struct hit *hit, float damage)
{
	int level = vanilla_resistance_level(hit->defender);
	float percent = (float)level * setting_float(hit, LH_RESISTANCE_PERCENT);
	float left = mostf(damage * (100 - percent) / 100, 0);

	if (type_is(hit, BYPASSES_ARMOR))
		TRACE(hit, STAGE_MITIGATE, "%s bypasses armor and Resistance", hit->type->name);
	if (level == 0 || type_is(hit, BYPASSES_ARMOR))
		return damage;
	TRACE(hit, STAGE_MITIGATE, "Resistance %d stops %g%% of %g, which leaves %g", level,
	      percent, damage, left);
	CITE(hit, {OF_DEFENDER(MC_RESISTANCE), IF_GIVEN}, {OF_RULES(LH_RESISTANCE_PERCENT)});
	add_to_outcome(hit, OUT_MITIGATED, damage - left);
	return left;
}

void locational_mitigate_and_hurt(struct hit *hit, float amount)
{
	if (!route_of(hit) && type_is(hit, IS_EXPLOSION))
		take_damage(hit, soften_explosion(hit, amount), false);
	else
		take_damage(hit, apply_resistance(hit, amount), true);
}
