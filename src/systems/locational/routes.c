/* Which parts a damage type reaches, and in what order. These are First Aid's routes. */
#include "systems/locational/flow.h"
#include "systems/vanilla/traits.h"

enum { VITAL_PARTS = PART_CHEST + 1 };

struct route {
	const char *types;
	enum { OVERFLOWS, ALL_SHUFFLED, VITALS_LAST, VITALS_FIRST } shape;
	struct layers layers; /* for one that overflows; or the vitals that come first */
	const struct route *in_hard_mode; /* NULL if it is the same */
};

static const struct route hard_starving = {.shape = VITALS_FIRST, .layers = {1, {CHEST_PART}}};
static const struct route hard_drowning = {.shape = VITALS_FIRST,
                                           .layers = {1, {HEAD_PART | CHEST_PART}}};

static const struct route routes[] = {
	{"fall|hot_floor", OVERFLOWS, .layers = {2, {FOOT_PARTS, LEG_PARTS}}},
	{"stalagmite", OVERFLOWS, .layers = {1, {FOOT_PARTS}}},
	{"falling_anvil", OVERFLOWS, .layers = {1, {HEAD_PART}}},
	{"lightning_bolt", OVERFLOWS, .layers = {2, {HEAD_PART, ARM_PARTS}}},
	{"sweet_berry_bush", OVERFLOWS, .layers = {3, {LEG_PARTS, FOOT_PARTS, CHEST_SLOT_PARTS}}},
	{"magic", .shape = ALL_SHUFFLED},
	{"in_wall|cramming", .shape = VITALS_LAST},
	{"starve", VITALS_LAST, .in_hard_mode = &hard_starving},
	{"drown", VITALS_LAST, .in_hard_mode = &hard_drowning},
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
	const struct route *route = locational_data(hit)->routes[hit->type->index];

	if (!route || !route->in_hard_mode || !setting_flag(hit, LH_HAS_HARD_ROUTES))
		return route;
	return setting_flag(hit, LH_HARD_MODE) ? route->in_hard_mode : route;
}

static bool is_shared_evenly(const struct hit *hit)
{
	return !route_of(hit) && type_is(hit, IS_EXPLOSION);
}

/* Without First Aid's dice, a located or drawn limb stands in for its shuffles. */
static int favoured_part(const struct hit *hit)
{
	bool is_favoured = hit->where.aimed || dice_are_on(&hit->dice);

	if (rolls_first_aids_dice(hit))
		is_favoured = row_gives_position(hit);
	return is_favoured ? (int)hit->where.part : NO_PART;
}

static enum part first_part_in_fixed_order(const struct hit *hit)
{
	const struct route *route = route_of(hit);

	if (!route)
		return hit->where.part;
	if (route->shape == VITALS_FIRST && favoured_part(hit) == NO_PART)
		return (enum part)lowest_part(route->layers.parts[0]);
	if (route->shape == ALL_SHUFFLED || route->shape == VITALS_LAST)
		return favoured_part(hit) == NO_PART ? PART_HEAD : hit->where.part;
	if (route->layers.parts[0] & PART_BIT(hit->where.part))
		return hit->where.part;
	return (enum part)lowest_part(route->layers.parts[0]);
}

static unsigned draw_first_layer(struct hit *hit)
{
	const struct route *route = route_of(hit);
	enum reach reach = reach_of(hit);

	if (route && (route->shape == OVERFLOWS || route->shape == VITALS_FIRST))
		return route->layers.parts[0];
	if (reach == AT_POSITION)
		return PART_BIT(hit->where.part);
	if (route || reach == ROUND_THE_RING)
		return slot_parts[draw_slot(hit, ALL_PARTS, EQUAL_SLOTS)];
	if (reach == BY_PROJECTILE_BAND)
		return slot_parts[draw_projectile_band(hit)];
	return slot_parts[draw_slot(hit, parts_within_reach(hit), EQUAL_SLOTS)];
}

/* An empty part soaks nothing, wherever it comes. If all are empty, one stands for the layer. */
static unsigned without_empty_parts(const struct fighter *fighter, unsigned parts)
{
	unsigned left = parts;

	for (int part = 0; part < PART_COUNT; part++)
		if (fighter->now[LH_HEALTH + part] <= 0 && fighter->now[LH_ABSORPTION + part] <= 0)
			left &= ~PART_BIT(part);
	return left ? left : PART_BIT(lowest_part(parts));
}

static enum part draw_first_part(struct hit *hit)
{
	unsigned layer = draw_first_layer(hit);

	if (row_gives_position(hit) && (layer & PART_BIT(hit->where.part)))
		return hit->where.part;
	if (is_unseen(hit))
		layer = without_empty_parts(hit->defender, layer);
	return draw_part(hit, layer);
}

enum part locational_first_part(struct hit *hit)
{
	if (!setting_flag(hit, LH_ROLLS_DICE) || is_shared_evenly(hit))
		return first_part_in_fixed_order(hit);
	/* Asked with the dice off too, so that they can tell that a roll was not made. */
	enum part drawn = draw_first_part(hit);

	if (!dice_are_on(&hit->dice))
		return first_part_in_fixed_order(hit);
	if (!row_gives_position(hit))
		TRACE(hit, STAGE_LOCATE, "First Aid draws its own place: the %s comes first",
		      part_names[drawn]);
	return drawn;
}

struct armor locational_struck_armor(struct hit *hit)
{
	if (is_shared_evenly(hit))
		return mean_armor(hit);
	return slot_armor(hit, slot_of(PART_BIT(hit->where.first_part)));
}

static enum armor_slot ring_start(const struct flow *flow, enum armor_slot without_dice)
{
	if (!rolls_first_aids_dice(flow->hit))
		return without_dice;
	if (flow->opening != NO_PART)
		return slot_of(PART_BIT(flow->opening));
	if (flow->favoured != NO_PART)
		return slot_of(PART_BIT(flow->favoured));
	return draw_slot(flow->hit, ALL_PARTS, EQUAL_SLOTS);
}

/* Once round the cycle of feet, legs, chest and head. */
static void flow_round_ring(struct flow *flow, enum armor_slot without_dice, float vital_floor)
{
	if (flow->damage <= 0)
		return;
	int start = (int)ring_start(flow, without_dice);

	flow->vital_floor = vital_floor;
	flow_into(flow, slot_parts[start]);
	if (flow->damage <= 0)
		return;
	int direction = flow->shuffles ? draw_direction(flow->hit) : 1;

	/* The slots are numbered from the head down. */
	for (int step = 1; step < ARMOR_SLOTS; step++)
		flow_into(flow, slot_parts[(start + ARMOR_SLOTS - direction * step) % ARMOR_SLOTS]);
}

static void follow_fixed_route(struct flow *flow, const struct route *route)
{
	TRACE(flow->hit, STAGE_HEALTH, "%s has a route of its own through the parts",
	      flow->hit->type->name);
	if (route->shape == OVERFLOWS) {
		flow_and_overflow(flow, &route->layers);
		return;
	}
	if (route->shape == VITALS_FIRST) {
		flow_through_slots(flow, route->layers.parts[0]);
		flow_round_ring(flow, SLOT_CHEST, 0);
		return;
	}
	if (route->shape == VITALS_LAST || flow->hit->notes.spare_vitals)
		flow->vital_floor = 1;
	flow_through_slots(flow, ALL_PARTS);
	if (route->shape == VITALS_LAST)
		flow_round_ring(flow, SLOT_CHEST, 0);
}

static void follow_route(struct flow *flow)
{
	struct hit *hit = flow->hit;
	enum armor_slot slot = slot_of(PART_BIT(hit->where.first_part));
	enum reach reach = hit->where.aimed ? AT_POSITION : ROUND_THE_RING;

	if (rolls_first_aids_dice(hit))
		reach = reach_of(hit);
	if (route_of(hit)) {
		follow_fixed_route(flow, route_of(hit));
	} else if (is_shared_evenly(hit)) {
		TRACE(hit, STAGE_HEALTH, "an explosion is shared evenly among the parts");
		flow_evenly(flow);
	} else if (reach == WITHIN_MELEE_REACH) {
		TRACE(hit, STAGE_HEALTH, "the attacker reaches only the slots below its height");
		CITE(hit, {OF_ATTACKER(STAT_HEIGHT)});
		flow_shuffled_and_overflow(flow, parts_within_reach(hit));
	} else if (reach == ROUND_THE_RING) {
		TRACE(hit, STAGE_HEALTH, "with no part aimed at, the damage goes round the slots");
		if (setting_flag(hit, LH_FRIENDLY_RANDOM))
			flow_round_ring(flow, slot, 1);
		flow_round_ring(flow, slot, 0);
	} else {
		flow_and_overflow(flow, &(struct layers){1, {slot_parts[slot]}});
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
	struct flow flow = {
		.hit = hit,
		.damage = amount,
		.armored = armored,
		.shuffles = setting_flag(hit, LH_ROLLS_DICE),
		.favoured = favoured_part(hit),
		.opening = rolls_first_aids_dice(hit) ? (int)hit->where.first_part : NO_PART,
	};
	double before[VITAL_PARTS];

	memcpy(before, &hit->defender->now[LH_HEALTH], sizeof(before));
	if (amount > 0)
		follow_route(&flow);
	else
		TRACE(hit, STAGE_HEALTH, "no damage reaches the parts");
	put_weaker_limbs_left(hit);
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

/* Before armor, unlike vanilla's, and after 1.12 not at all for a type that bypasses armor. */
static float apply_resistance(struct hit *hit, float damage)
{
	int level = vanilla_resistance_level(hit->defender);
	float percent = (float)level * setting_float(hit, LH_RESISTANCE_PERCENT);
	float left = mostf(damage * (100 - percent) / 100, 0);
	bool is_bypassed = setting_flag(hit, LH_RESISTS_PAST_ARMOR)
	                           ? type_is(hit, BYPASSES_EFFECTS | BYPASSES_RESISTANCE)
	                           : type_is(hit, BYPASSES_ARMOR);

	if (type_is(hit, BYPASSES_ARMOR))
		TRACE(hit, STAGE_MITIGATE, "%s bypasses armor%s", hit->type->name,
		      is_bypassed ? " and Resistance" : "");
	if (level == 0 || is_bypassed)
		return damage;
	TRACE(hit, STAGE_MITIGATE, "Resistance %d stops %g%% of %g, which leaves %g", level,
	      percent, damage, left);
	CITE(hit, {OF_DEFENDER(MC_RESISTANCE), IF_GIVEN}, {OF_RULES(LH_RESISTANCE_PERCENT)});
	add_to_outcome(hit, OUT_MITIGATED, damage - left);
	return left;
}

void locational_mitigate_and_hurt(struct hit *hit, float amount)
{
	if (is_shared_evenly(hit))
		take_damage(hit, soften_explosion(hit, amount), false);
	else
		take_damage(hit, apply_resistance(hit, amount), true);
}
