#include "systems/locational/flow.h"

const unsigned slot_parts[ARMOR_SLOTS] = {HEAD_PART, CHEST_PART | ARM_PARTS, LEG_PARTS, FOOT_PARTS};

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

static int lowest_part(unsigned parts)
{
	return __builtin_ctz(parts);
}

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

void layers_find(struct layers *layers, unsigned parts, int first)
{
	unsigned leading = first < 0 ? 0 : parts & slot_parts[slot_of(PART_BIT(first))];

	layers->parts[0] = leading;
	layers->count = leading != 0;
	for (enum armor_slot slot = 0; slot < ARMOR_SLOTS && layers->count < ARMOR_SLOTS; slot++) {
		layers->parts[layers->count] = parts & ~leading & slot_parts[slot];
		layers->count += layers->parts[layers->count] != 0;
	}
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
	hit->notes.broke |= (lost >= health) & (part > PART_CHEST);
	TRACE(hit, STAGE_HEALTH, "the %s takes %g of its %g, which leaves %g", part_names[part],
	      lost, health, health - lost);
	if (setting_flag(hit, LH_GRADED_DEBUFFS) && part <= PART_CHEST)
		debuff_on_damage(hit, part, lost);
	return offered - lost;
}

static bool has_room(const struct flow *flow, unsigned parts)
{
	for (; parts; parts &= parts - 1)
		if (flow->hit->defender->now[LH_HEALTH + lowest_part(parts)] >
		    floor_of(flow, lowest_part(parts)))
			return true;
	return false;
}

/* What a layer cannot soak goes back to raw damage, to meet the next layer's armor afresh. */
static void flow_into(struct flow *flow, unsigned parts)
{
	struct hit *hit = flow->hit;
	float raw = flow->damage;
	float passed = raw;

	if (flow->armored)
		passed = pass_slot_enchantments(hit, slot_of(parts),
		                                pass_slot_armor(hit, slot_of(parts), raw));
	float left = passed;

	if (flow->first >= 0 && (parts & PART_BIT(flow->first))) {
		left = soak(flow, flow->first, left);
		parts &= ~PART_BIT(flow->first);
	}
	for (; parts && left > 0; parts &= parts - 1)
		left = soak(flow, lowest_part(parts), left);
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

void flow_through(struct flow *flow, const struct layers *layers)
{
	for (int i = 0; i < layers->count && flow->damage > 0; i++)
		if (has_room(flow, layers->parts[i]))
			flow_into(flow, layers->parts[i]);
}

void flow_and_overflow(struct flow *flow, const struct layers *layers, unsigned excluded)
{
	flow_through(flow, layers);
	if (flow->damage <= 0)
		return;
	for (int i = 0; i < layers->count; i++)
		excluded |= layers->parts[i];
	for (int i = layers->count - 1; i >= 0 && flow->damage > 0; i--) {
		unsigned around = 0;

		for (unsigned parts = layers->parts[i]; parts; parts &= parts - 1)
			around |= neighbours[lowest_part(parts)];
		if (around & ~excluded) {
			struct layers next;

			layers_find(&next, around & ~excluded, flow->first);
			flow_and_overflow(flow, &next, excluded);
		}
	}
}

/* A part that a round empties still counts in the next one's divisor, so some damage vanishes. */
void flow_evenly(struct flow *flow)
{
	for (int shares = PART_COUNT, round = 0; flow->damage > 0 && round <= PART_COUNT; round++) {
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
