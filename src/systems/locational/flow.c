#include "systems/locational/flow.h"

const unsigned slot_parts[ARMOR_SLOTS] = {HEAD_PART, CHEST_SLOT_PARTS, LEG_PARTS, FOOT_PARTS};

static const unsigned neighbours[PART_COUNT] = {
	[PART_HEAD] = CHEST_PART,
	[PART_CHEST] = HEAD_PART | ARM_PARTS | LEG_PARTS,
	[PART_LEFT_ARM] = CHEST_PART,
	[PART_RIGHT_ARM] = CHEST_PART,
	[PART_LEFT_LEG] = CHEST_PART | PART_BIT(PART_RIGHT_LEG) | PART_BIT(PART_LEFT_FOOT),
	[PART_RIGHT_LEG] = CHEST_PART | PART_BIT(PART_LEFT_LEG) | PART_BIT(PART_RIGHT_FOOT),
	[PART_LEFT_FOOT] = PART_BIT(PART_LEFT_LEG) | PART_BIT(PART_RIGHT_FOOT),
	[PART_RIGHT_FOOT] = PART_BIT(PART_RIGHT_LEG) | PART_BIT(PART_LEFT_FOOT),
};

enum armor_slot slot_of(unsigned parts)
{
	static const enum armor_slot slots[PART_COUNT] = {
		[PART_HEAD] = SLOT_HEAD,      [PART_CHEST] = SLOT_CHEST,
		[PART_LEFT_ARM] = SLOT_CHEST, [PART_RIGHT_ARM] = SLOT_CHEST,
		[PART_LEFT_LEG] = SLOT_LEGS,  [PART_RIGHT_LEG] = SLOT_LEGS,
		[PART_LEFT_FOOT] = SLOT_FEET, [PART_RIGHT_FOOT] = SLOT_FEET,
	};

	return slots[lowest_part(parts)];
}

static float floor_of(const struct flow *flow, int part)
{
	return flow->vital_floor > 0 && is_vital(flow->hit, part) ? flow->vital_floor : 0;
}

static float soak_absorption(struct hit *hit, int part, float offered)
{
	double *absorption = &hit->defender->now[LH_ABSORPTION + part];
	float absorbed = leastf((float)*absorption, offered);

	*absorption = (float)*absorption - absorbed;
	add_to_outcome(hit, OUT_ABSORBED, absorbed);
	TRACE(hit, STAGE_HEALTH, "absorption on the %s soaks %g", part_names[part], absorbed);
	return offered - absorbed;
}

/* Returns what the part could not take. */
static float soak(const struct flow *flow, int part, float offered)
{
	struct hit *hit = flow->hit;
	double *now = hit->defender->now;
	float health = (float)now[LH_HEALTH + part];

	if (now[LH_ABSORPTION + part] > 0)
		offered = soak_absorption(hit, part, offered);
	float lost = leastf(offered, mostf(health - floor_of(flow, part), 0));

	if (lost <= 0)
		return offered;
	now[LH_HEALTH + part] = health - lost;
	add_to_outcome(hit, OUT_DEALT, lost);
	if (part > PART_CHEST && lost >= health)
		hit->notes.broke = true;
	TRACE(hit, STAGE_HEALTH, "the %s takes %g of its %g, which leaves %g", part_names[part],
	      lost, health, health - lost);
	if (setting_flag(hit, LH_GRADED_DEBUFFS) && part <= PART_CHEST)
		debuff_on_damage(hit, part, lost);
	return offered - lost;
}

static float room_in(const struct flow *flow, int part)
{
	return mostf((float)flow->hit->defender->now[LH_HEALTH + part] - floor_of(flow, part), 0);
}

static bool has_room(const struct flow *flow, unsigned parts)
{
	for (; parts; parts &= parts - 1)
		if (room_in(flow, lowest_part(parts)) > 0)
			return true;
	return false;
}

/* The part that needs no draw to come first, or NO_PART. */
static int leading_part(const struct flow *flow)
{
	return flow->opening != NO_PART ? flow->opening : flow->favoured;
}

/* The order is drawn only among parts that can take something, and only if it can matter. */
static int next_part(const struct flow *flow, unsigned parts, float damage)
{
	int leading = leading_part(flow);
	unsigned takers = 0;
	float total = 0;

	if (leading != NO_PART && (parts & PART_BIT(leading)))
		return leading;
	if (!flow->shuffles)
		return lowest_part(parts);
	for (unsigned rest = parts; rest; rest &= rest - 1) {
		int part = lowest_part(rest);
		float room =
			room_in(flow, part) + (float)flow->hit->defender->now[LH_ABSORPTION + part];

		if (room > 0)
			takers |= PART_BIT(part);
		total += room;
	}
	if (damage >= total)
		return lowest_part(parts);
	if (any_order_ends_alike(flow->hit, takers, damage))
		return lowest_part(takers);
	return (int)draw_part(flow->hit, takers);
}

/* What a layer cannot soak goes back to raw damage, to meet the next layer's armor afresh. */
static void soak_layer(struct flow *flow, unsigned parts)
{
	struct hit *hit = flow->hit;
	enum armor_slot slot = slot_of(parts);
	float raw = flow->damage;
	float passed = raw;

	if (flow->armored)
		passed = pass_slot_enchantments(hit, slot, pass_slot_armor(hit, slot, raw));
	float left = passed;

	while (parts && left > 0) {
		int part = next_part(flow, parts, left);

		left = soak(flow, part, left);
		parts &= ~PART_BIT(part);
	}
	flow->damage = left;
	if (passed == raw)
		return;
	if (left > 0) {
		flow->damage = raw - (passed - left) * raw / passed;
		TRACE(hit, STAGE_HEALTH, "the rest goes on as raw damage: %g - %g x %g / %g = %g",
		      raw, passed - left, raw, passed, flow->damage);
	}
	add_to_outcome(hit, OUT_MITIGATED, raw - flow->damage - (passed - left));
}

void flow_into(struct flow *flow, unsigned parts)
{
	if (flow->damage > 0 && has_room(flow, parts))
		soak_layer(flow, parts);
	flow->opening = NO_PART;
}

static enum armor_slot next_slot(const struct flow *flow, unsigned parts, enum slot_odds odds)
{
	int leading = leading_part(flow);

	if (leading != NO_PART && (parts & slot_parts[slot_of(PART_BIT(leading))]))
		return slot_of(PART_BIT(leading));
	return flow->shuffles ? draw_slot(flow->hit, parts, odds) : slot_of(parts);
}

/* Returns the layers that it used, which are all of them if damage remains. */
static struct layers flow_shuffled(struct flow *flow, unsigned parts, enum slot_odds odds)
{
	struct layers used = {0};

	while (parts && flow->damage > 0) {
		unsigned layer = parts & slot_parts[next_slot(flow, parts, odds)];

		flow_into(flow, layer);
		used.parts[used.count++] = layer;
		parts &= ~layer;
	}
	return used;
}

/* With no overflow to follow, a slot that can take nothing needs no place in the order. */
void flow_through_slots(struct flow *flow, unsigned parts)
{
	for (enum armor_slot slot = 0; slot < ARMOR_SLOTS; slot++)
		if (!has_room(flow, parts & slot_parts[slot]))
			parts &= ~slot_parts[slot];
	flow_shuffled(flow, parts, EQUAL_SLOTS);
}

static unsigned neighbours_of(unsigned parts)
{
	unsigned around = 0;

	for (; parts; parts &= parts - 1)
		around |= neighbours[lowest_part(parts)];
	return around;
}

/* From the last layer to the first. `passed` holds the parts of the layers that led to these. */
static void overflow(struct flow *flow, const struct layers *layers, unsigned passed)
{
	for (int i = 0; i < layers->count; i++)
		passed |= layers->parts[i];
	for (int i = layers->count - 1; i >= 0; i--) {
		if (flow->damage <= 0 || !has_room(flow, ALL_PARTS & ~passed))
			return;
		const struct layers next =
			flow_shuffled(flow, neighbours_of(layers->parts[i]) & ~passed, BY_PARTS);

		overflow(flow, &next, passed);
	}
}

void flow_and_overflow(struct flow *flow, const struct layers *layers)
{
	for (int i = 0; i < layers->count; i++)
		flow_into(flow, layers->parts[i]);
	overflow(flow, layers, 0);
}

void flow_shuffled_and_overflow(struct flow *flow, unsigned parts)
{
	const struct layers used = flow_shuffled(flow, parts, EQUAL_SLOTS);

	overflow(flow, &used, 0);
}

/* A part that a round empties still counts in the next one's divisor, so some damage vanishes. */
void flow_evenly(struct flow *flow)
{
	int shares = PART_COUNT;

	for (int round = 0; round <= PART_COUNT; round++) {
		if (flow->damage <= 0)
			return;
		float share = flow->damage / (float)shares;

		flow->damage = 0;
		shares = 0;
		for (int part = 0; part < PART_COUNT; part++) {
			if (flow->hit->defender->now[LH_HEALTH + part] > 0) {
				flow->damage += soak(flow, part, share);
				shares++;
			}
		}
	}
}
