/* The attributes that the enchantments of the mod's two data packs add to. */
#include "engine/lookup.h"
#include "systems/overhauled/overhauled.h"

static double reworked_level(const struct hit *hit, const struct fighter *fighter,
                             enum protection protection)
{
	return setting_flag(hit, OD_HAS_ENCHANTMENT_PACK)
	               ? vanilla_protection_level(fighter, protection)
	               : 0;
}

static double resisting_levels(const struct hit *hit, const struct fighter *fighter, int type)
{
	switch (type) {
	case BASHING:
		return reworked_level(hit, fighter, PROTECTION_BLAST) +
		       reworked_level(hit, fighter, PROTECTION_PROJECTILE);
	case PIERCING:
		return reworked_level(hit, fighter, PROTECTION_PROJECTILE);
	case POISON:
		return stat_of(fighter, OD_POISON_PROTECTION);
	case FIRE:
		return reworked_level(hit, fighter, PROTECTION_FIRE);
	case FROST:
		return stat_of(fighter, OD_FROST_PROTECTION);
	case LIGHTNING:
		return stat_of(fighter, OD_LIGHTNING_PROTECTION);
	default:
		return 0;
	}
}

static double meter_levels(const struct hit *hit, const struct fighter *fighter, int meter)
{
	static const int types[METERS] = {[BURN_METER] = FIRE,
	                                  [FREEZE_METER] = FROST,
	                                  [POISON_METER] = POISON,
	                                  [SHOCK_METER] = LIGHTNING};

	if (meter == BLEEDING_METER)
		return stat_of(fighter, OD_BLEEDING_PROTECTION);
	if (meter == STAGGER_METER)
		return reworked_level(hit, fighter, PROTECTION_BLAST);
	return resisting_levels(hit, fighter, types[meter]);
}

/* A level gives 0.1 percent, not 10: the packs add fractions to an attribute in percent. */
static void add_up_resistances(const struct hit *hit, struct fighter *fighter)
{
	int first = setting_flag(hit, OD_RESISTS_GENERIC) ? GENERIC : BASHING;
	bool any = false;

	for (int type = first; type < ATTACK_TYPES; type++) {
		double total = base_attribute(hit, fighter, OD_RESISTANCE + type) +
		               0.1 * resisting_levels(hit, fighter, type);

		fighter->now[OD_TOTAL_RESISTANCE + type] = least(total, 1024);
		any |= total != 0;
	}
	fighter->now[OD_HAS_RESISTANCE] = any;
}

void add_up_attributes(const struct hit *hit, struct fighter *fighter)
{
	double *now = fighter->now;
	bool has_bonuses = false;
	bool has_aspects = false;

	add_up_resistances(hit, fighter);
	for (int type = BASHING; type < ATTACK_TYPES; type++)
		has_bonuses |= base_attribute(hit, fighter, OD_ADDITIONAL + type) != 0 ||
		               base_attribute(hit, fighter, OD_INCREASED + type) != 1;
	now[OD_HAS_BONUSES] = has_bonuses;
	for (int slot = OD_FIRE_ASPECT; slot <= OD_POISON_ASPECT; slot++)
		has_aspects |= stat_flag(fighter, slot);
	now[OD_HAS_ASPECTS] = has_aspects;
	for (int meter = 0; meter < METERS; meter++)
		now[OD_FULL_AT + meter] =
			(float)least(base_attribute(hit, fighter, OD_METER_MAX + meter) +
		                             2 * meter_levels(hit, fighter, meter),
		                     1024);
}

double effect_ticks(const struct hit *hit, const struct fighter *fighter, int meter)
{
	double levels = meter == STAGGER_METER ? 0 : meter_levels(hit, fighter, meter);

	return trunc(most(base_attribute(hit, fighter, OD_DURATION + meter) - 0.15 * levels, 1));
}

float overhauled_protection_points(const struct hit *hit)
{
	if (!setting_flag(hit, OD_HAS_ENCHANTMENT_PACK))
		return vanilla_protection_points(hit);
	return (float)(vanilla_protection_weight(hit, PROTECTION_ALL) *
	                       vanilla_protection_level(hit->defender, PROTECTION_ALL) +
	               vanilla_protection_weight(hit, PROTECTION_FALL) *
	                       vanilla_protection_level(hit->defender, PROTECTION_FALL));
}

void cite_attribute(const struct hit *hit, const struct fighter *fighter, int slot, bool always)
{
	if (!hit->trace)
		return;
	const struct field *natural = field_by_slot(&catalog, SETTINGS, NATURAL(slot));
	bool has_setting = natural && field_in_force(hit->rules, SETTINGS, natural);

	if (has_setting && is_player(fighter) && !stat_given(fighter, slot))
		CITE(hit, {OF_RULES(NATURAL(slot)), .unless_default = !always});
	else if (fighter == hit->attacker)
		CITE(hit, {OF_ATTACKER(slot), .unless_default = !always});
	else
		CITE(hit, {OF_DEFENDER(slot), .unless_default = !always});
}
