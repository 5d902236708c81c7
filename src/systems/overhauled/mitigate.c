/* Protection, armor and resistances. In the game nothing here is capped at 100 percent. */
#include "systems/overhauled/overhauled.h"
#include "systems/vanilla/traits.h"

static void apply_protection(struct hit *hit, struct vector *amounts)
{
	if (!setting_flag(hit, OD_PROTECTION_OVERHAUL) ||
	    type_is(hit, BYPASSES_ENCHANTMENTS | IS_FALL))
		return;
	float percent =
		overhauled_protection_points(hit) * setting_float(hit, OD_PROTECTION_PER_LEVEL);

	if (percent == 0)
		return;
	TRACE(hit, STAGE_MITIGATE, "protection stops (%s) x %g%%",
	      weighing_text(hit, amounts, OD_PROTECTION_WEIGHTS), percent);
	CITE(hit, {OF_DEFENDER(MC_PROTECTION), .count = (ARMOR_SLOTS + 1) * PROTECTIONS, IF_GIVEN},
	     {OF_RULES(OD_PROTECTION_PER_LEVEL)});
	for (int type = 0; type < ATTACK_TYPES; type++)
		amounts->of[type] -= amounts->of[type] * percent *
		                     setting_float(hit, OD_PROTECTION_WEIGHTS + type) / 100;
}

static float toughness_of(struct hit *hit)
{
	const struct fighter *defender = hit->defender;
	double extra =
		stat_given(defender, MC_ARMOR_TOUGHNESS) ? 0 : setting_of(hit, OD_BASE_TOUGHNESS);

	if (is_player(defender))
		extra += setting_of(hit, OD_NATURAL_TOUGHNESS);
	/* As documented, pieces add none: as a multiplier, diamond's would stop everything. */
	double total = stat_of(defender, MC_ARMOR_TOUGHNESS) + extra;

	if (!setting_flag(hit, OD_PLAIN_ARMOR))
		total = vanilla_armor_total(defender).toughness + extra;
	else
		total = stat_with_powers(hit, defender, MC_ARMOR_TOUGHNESS, total);
	return (float)clamp(total, 0, stat_of(defender, MC_TOUGHNESS_LIMIT));
}

/* Release 2.4.2 can spend armor as a budget, on these types in this order. Returns what is left. */
static float spend_armor(struct vector *amounts, float budget)
{
	static const int order[] = {PIERCING, BASHING, FIRE, SLASHING};

	for (size_t i = 0; i < COUNT_OF(order); i++) {
		float *amount = &amounts->of[order[i]];
		float price = order[i] == PIERCING ? 1.25F * *amount : *amount;

		if (price <= budget) {
			budget -= price;
			*amount = 0;
			continue;
		}
		*amount -= order[i] == PIERCING ? 0.75F * budget : budget;
		if (order[i] == SLASHING)
			*amount *= 1.25F;
		budget = 0;
	}
	return budget;
}

/* Returns what the armor stopped. */
static float reduce_by_percent(struct hit *hit, struct vector *amounts, float armor)
{
	const struct vector weights = setting_vector(hit, OD_ARMOR_WEIGHTS);
	struct vector stopped;
	bool capped = setting_flag(hit, OD_PLAIN_ARMOR);

	TRACE(hit, STAGE_MITIGATE, "armor stops (%s) x %g%%",
	      weighing_text(hit, amounts, OD_ARMOR_WEIGHTS), armor);
	cite_weights(hit, amounts, OD_ARMOR_WEIGHTS);
	for (int type = 0; type < ATTACK_TYPES; type++) {
		float share = amounts->of[type] * armor * weights.of[type] / 100;

		stopped.of[type] = leastf(share, capped ? amounts->of[type] : share);
		amounts->of[type] -= stopped.of[type];
	}
	return vector_sum(&stopped);
}

static void apply_armor(struct hit *hit, struct vector *amounts)
{
	const struct body *body = hit->defender->body;
	float points =
		(body->struck_armor ? body->struck_armor(hit) : vanilla_armor_total(hit->defender))
			.points;
	bool flat = setting_flag(hit, OD_FLAT_ARMOR);

	if (!setting_flag(hit, OD_PLAIN_ARMOR))
		points = floorf(points);
	if (points == 0 && !flat) {
		TRACE(hit, STAGE_MITIGATE, "no armor");
		return;
	}
	float toughness = setting_flag(hit, OD_USE_TOUGHNESS) ? toughness_of(hit) : 1;
	float armor = points * toughness;

	TRACE(hit, STAGE_MITIGATE, "armor %g x toughness %g = %g%s", points, toughness, armor,
	      flat ? ", spent as a budget" : "");
	vanilla_cite_armor(hit);
	CITE(hit, {OF_RULES(OD_USE_TOUGHNESS), IF_GIVEN});
	add_to_outcome(hit, OUT_ARMOR_WEAR,
	               flat ? points - spend_armor(amounts, armor)
	                    : reduce_by_percent(hit, amounts, armor));
	TRACE(hit, STAGE_MITIGATE, "that leaves %s", vector_text(hit, amounts));
}

static void explain_resistances(struct hit *hit, const struct vector *before,
                                const struct vector *after)
{
	for (int type = 0; type < ATTACK_TYPES; type++) {
		double resistance = hit->defender->now[OD_TOTAL_RESISTANCE + type];

		if (resistance == 0 || before->of[type] == 0)
			continue;
		TRACE(hit, STAGE_MITIGATE, "%s %g less a resistance of %g%% is %g",
		      attack_type_names[type], before->of[type], (float)resistance,
		      after->of[type]);
		cite_attribute(hit, hit->defender, OD_RESISTANCE + type, true);
	}
}

static void apply_resistances(struct hit *hit, struct vector *amounts)
{
	const struct vector percents = vector_from(&hit->defender->now[OD_TOTAL_RESISTANCE]);
	const struct vector before = *amounts;

	for (int type = 0; type < ATTACK_TYPES; type++)
		amounts->of[type] -= before.of[type] * percents.of[type] / 100;
	if (hit->trace)
		explain_resistances(hit, &before, amounts);
}

void overhauled_mitigate(struct hit *hit, struct vector *amounts)
{
	float before = vector_sum(amounts);

	apply_protection(hit, amounts);
	if (type_is(hit, BYPASSES_ARMOR))
		TRACE(hit, STAGE_MITIGATE, "%s bypasses armor", hit->type->name);
	else if (setting_flag(hit, OD_ARMOR_OVERHAUL))
		apply_armor(hit, amounts);
	if (state_flag(hit->defender, OD_HAS_RESISTANCE))
		apply_resistances(hit, amounts);
	add_to_outcome(hit, OUT_MITIGATED, before - vector_sum(amounts));
}
