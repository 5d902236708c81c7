/* Defense, in its five steps, and Ki Protection, which comes after the block. */
#include "systems/dragonminez/dragonminez.h"

enum { PROTECTION_TIER = 4 };

/* As this hit meets it. */
struct defense {
	double linear;
	double flat;
	double penetration;
};

static double pierce(double defense, double penetration)
{
	return defense > 0 ? defense * (1 - penetration) : defense;
}

static struct defense defense_met(struct hit *hit)
{
	const struct fighter *defender = hit->defender;
	const struct character character = dmz_character(hit, defender);
	double form = most(1, dmz_multiplier(&character, FORM_DEF));
	bool broken = dmz_is_stunned(defender) && pool_of(defender, POOL_POISE) <= 0;
	double intact = broken ? 1 - setting_of(hit, DMZ_BREAK_DECAY) : 1;

	dmz_find_defense(hit);
	double penetration = dmz_penetration(hit);
	const struct defense defense = {
		pierce(outcome_of(hit, DMZ_OUT_DEFENSE) * form * intact, penetration),
		pierce(outcome_of(hit, DMZ_OUT_FLAT_DEFENSE) * form * intact, penetration),
		penetration,
	};

	if (broken) {
		TRACE(hit, STAGE_MITIGATE, "its guard is broken, so %g of its defense is left",
		      intact);
		CITE(hit, {OF_RULES(DMZ_BREAK_DECAY)});
	}
	if (form > 1 || broken || penetration > 0) {
		TRACE(hit, STAGE_MITIGATE,
		      "x form %g x %g x (1 - %g): the hit meets %g linear and %g flat", form,
		      intact, penetration, defense.linear, defense.flat);
		CITE(hit, {OF_DEFENDER(DMZ_DEFENSE_MULTIPLIER), IF_GIVEN});
	}
	return defense;
}

static bool is_too_small(struct hit *hit, double incoming, double flat)
{
	double threshold = setting_of(hit, DMZ_NEGATION_THRESHOLD);
	bool too_small = flat >= incoming * threshold;

	if (!setting_flag(hit, DMZ_NEGATION_ENABLED) || incoming <= 0)
		return false;
	TRACE(hit, STAGE_MITIGATE, "flat defense %g is %s %g x %g, so the hit is %s", flat,
	      too_small ? "at least" : "less than", incoming, threshold,
	      too_small ? "negated" : "not negated");
	CITE(hit, {OF_RULES(DMZ_NEGATION_THRESHOLD)});
	return too_small;
}

static double after_flat(struct hit *hit, double incoming, double flat)
{
	double cap = setting_of(hit, DMZ_FLAT_CAP);
	double left = most(0, incoming - least(flat, incoming * cap));

	TRACE(hit, STAGE_MITIGATE, "flat: %g - min(%g, %g x %g) = %g", incoming, flat, incoming,
	      cap, left);
	CITE(hit, {OF_RULES(DMZ_FLAT_CAP)});
	return left;
}

/* The reduction rises to a set share at the soft cap, and eases into its highest at the hard cap.
 */
static double capped_reduction(struct hit *hit, double linear, double scaling)
{
	double highest = setting_of(hit, DMZ_MAX_VALUE) * scaling;
	double cap = setting_of(hit, DMZ_PERCENT_CAP);
	double at_soft = least(setting_of(hit, DMZ_SOFTCAP_REDUCTION), cap);
	double soft_share = setting_of(hit, DMZ_SOFTCAP_FRACTION);
	double hard_share =
		most(setting_of(hit, DMZ_HARDCAP_FRACTION), soft_share * LEAST_CAP_RATIO);
	double soft = most(12, highest * soft_share);
	double hard = most(soft * LEAST_CAP_RATIO, highest * hard_share);
	double half_way = soft * (1 - at_soft) / at_soft;
	double way_left = 1 - (linear - soft) / (hard - soft);
	double reduction = cap;

	if (linear < 0)
		reduction = linear / (half_way - linear);
	else if (linear <= soft)
		reduction = least(linear / (half_way + linear), cap);
	else if (linear < hard)
		reduction = at_soft + (cap - at_soft) * (1 - way_left * way_left);
	TRACE(hit, STAGE_MITIGATE,
	      "a defense of %g stops %g, and one of %g stops %g, so %g stops %g", soft, at_soft,
	      hard, cap, linear, reduction);
	CITE(hit, {OF_RULES(DMZ_MAX_VALUE)}, {OF_RULES(DMZ_SOFTCAP_FRACTION), .count = 3},
	     {OF_RULES(DMZ_PERCENT_CAP)});
	return reduction;
}

static double smooth_reduction(struct hit *hit, double linear, double scaling)
{
	double highest =
		setting_of(hit, DMZ_MAX_VALUE) * (setting_flag(hit, DMZ_MAX_IS_LEVEL) ? 3 : 1);
	double half_way = most(12, highest * scaling * setting_of(hit, DMZ_PERCENT_SCALE));
	double reduction =
		least(linear / (half_way + fabs(linear)), setting_of(hit, DMZ_PERCENT_CAP));

	TRACE(hit, STAGE_MITIGATE,
	      "a defense of max(12, highest stat %g x %g x %g) = %g would halve a hit", highest,
	      scaling, setting_of(hit, DMZ_PERCENT_SCALE), half_way);
	CITE(hit, {OF_RULES(DMZ_MAX_VALUE), .count = 2}, {OF_RULES(DMZ_PERCENT_SCALE)});
	TRACE(hit, STAGE_MITIGATE, "so this one stops min(%g / (%g + %g), %g) = %g", linear,
	      half_way, fabs(linear), setting_of(hit, DMZ_PERCENT_CAP), reduction);
	CITE(hit, {OF_RULES(DMZ_PERCENT_CAP)});
	return reduction;
}

static double percent_reduction(struct hit *hit, double linear)
{
	const struct character defender = dmz_character(hit, hit->defender);
	double scaling = dmz_defense_scaling(&defender);

	if (setting_flag(hit, DMZ_HAS_SOFT_CAP))
		return capped_reduction(hit, linear, scaling);
	return smooth_reduction(hit, linear, scaling);
}

/* Each four levels count half as much as the four before. */
static double protection_worth(double levels)
{
	int tiers = to_int32(levels / PROTECTION_TIER);
	double rate = ldexp(1, -tiers);

	return 2 * PROTECTION_TIER * (1 - rate) + (levels - (double)tiers * PROTECTION_TIER) * rate;
}

static double enchantment_reduction(struct hit *hit, double percent, double penetration)
{
	double levels = vanilla_protection_level(hit->defender, PROTECTION_ALL);

	if (levels <= 0 || percent >= 1)
		return 0;
	double worth = protection_worth(levels) * (1 - penetration);
	double room = most(0, (setting_of(hit, DMZ_ENCHANTMENT_CAP) - percent) / (1 - percent));
	double reduction = least(worth / (20 + worth), room);

	TRACE(hit, STAGE_MITIGATE,
	      "Protection %g counts as %g, and stops min(%g / (20 + %g), %g) = %g", levels, worth,
	      worth, worth, room, reduction);
	CITE(hit, {OF_DEFENDER(MC_PROTECTION), IF_GIVEN}, {OF_RULES(DMZ_ENCHANTMENT_CAP)});
	return reduction;
}

static double adaptive_reduction(struct hit *hit, double incoming, double flat)
{
	if (!setting_flag(hit, DMZ_ADAPTIVE_ENABLED) || flat <= 0 || incoming <= 0) {
		TRACE(hit, STAGE_MITIGATE, "no adaptive reduction: %s",
		      setting_flag(hit, DMZ_ADAPTIVE_ENABLED) ? "it needs flat defense and damage"
		                                              : "it is switched off");
		return 0;
	}
	double value = setting_of(hit, DMZ_PARITY_VALUE);
	double parity = setting_of(hit, DMZ_PARITY_RATIO);
	double zero = most(setting_of(hit, DMZ_ZERO_RATIO), parity + LEAST_RATIO_GAP);
	double reduction = clamp(value + value / (zero - parity) * (parity - incoming / flat), 0,
	                         setting_of(hit, DMZ_ADAPTIVE_CAP));

	TRACE(hit, STAGE_MITIGATE,
	      "adaptive defense stops %g + %g / (%g - %g) x (%g - %g / %g), held between 0 and %g: "
	      "%g",
	      value, value, zero, parity, parity, incoming, flat, setting_of(hit, DMZ_ADAPTIVE_CAP),
	      reduction);
	CITE(hit, {OF_RULES(DMZ_PARITY_RATIO), .count = 4});
	return reduction;
}

static double reduce(struct hit *hit, double amount, double share)
{
	if (share != 0)
		TRACE(hit, STAGE_MITIGATE, "%g x (1 - %g) = %g", amount, share,
		      amount * (1 - share));
	return amount * (1 - share);
}

static double pass_defense(struct hit *hit, double incoming)
{
	const struct defense defense = defense_met(hit);

	if (is_too_small(hit, incoming, defense.flat))
		return 0;
	double left = after_flat(hit, incoming, defense.flat);
	double percent = percent_reduction(hit, defense.linear);

	left = reduce(hit, left, percent);
	left = reduce(hit, left, enchantment_reduction(hit, percent, defense.penetration));
	return reduce(hit, left, adaptive_reduction(hit, incoming, defense.flat));
}

double dmz_defend(struct hit *hit, double incoming)
{
	const char *obstacle = dmz_why_unhandled(hit);

	if (obstacle) {
		TRACE(hit, STAGE_MITIGATE, "no defense: %s", obstacle);
		return incoming;
	}
	double left = pass_defense(hit, incoming);

	set_outcome(hit, DMZ_OUT_AFTER_DEFENSE, left);
	add_to_outcome(hit, OUT_MITIGATED, incoming - left);
	return left;
}

bool dmz_is_negated(const struct hit *hit, double incoming, double defended)
{
	return defended <= 0 && incoming > 0 && setting_flag(hit, DMZ_NEGATION_ENABLED);
}

double dmz_ki_protection(struct hit *hit, double incoming, double amount)
{
	struct fighter *defender = hit->defender;
	double level = stat_of(defender, DMZ_KI_PROTECTION);

	if (level <= 0 || amount <= 0 || dmz_why_unhandled(hit))
		return amount;
	double basis = setting_flag(hit, DMZ_COSTS_AS_DOCUMENTED) ? incoming : amount;
	double cost = to_int32(ceil(basis * setting_of(hit, DMZ_PROTECTION_COST)));
	double share = level * setting_of(hit, DMZ_PROTECTION_PER_LEVEL);
	double ki = pool_of(defender, POOL_KI);

	TRACE(hit, STAGE_MITIGATE, "Ki Protection %g stops %g, for ceil(%g x %g) = %g ki", level,
	      share, basis, setting_of(hit, DMZ_PROTECTION_COST), cost);
	CITE(hit, {OF_DEFENDER(DMZ_KI_PROTECTION)},
	     {OF_RULES(DMZ_PROTECTION_PER_LEVEL), .count = 2});
	if (cost <= 0 || ki <= 0) {
		TRACE(hit, STAGE_MITIGATE, "but it works only when some ki is spent");
		return amount;
	}
	if (ki >= cost) {
		dmz_spend(hit, defender, POOL_KI, cost);
	} else {
		share *= ki / cost;
		TRACE(hit, STAGE_MITIGATE, "with only %g ki, it stops %g", ki, share);
		dmz_empty(hit, defender, POOL_KI);
	}
	double left = most(reduce(hit, amount, share), 0);

	add_to_outcome(hit, OUT_MITIGATED, amount - left);
	return left;
}
