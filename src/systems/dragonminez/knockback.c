/* Minecraft's push, scaled by how hard the hit was. */
#include "systems/dragonminez/dragonminez.h"
#include "systems/vanilla/traits.h"

static double multiplier_for(struct hit *hit, double incoming, double taken)
{
	if (!setting_flag(hit, DMZ_KNOCKBACK_ENABLED) || dmz_why_unhandled(hit) || incoming <= 0) {
		TRACE(hit, STAGE_KNOCKBACK, "the push is not scaled: %s",
		      setting_flag(hit, DMZ_KNOCKBACK_ENABLED) ? "no damage met the mod's defense"
		                                               : "that is off in these rules");
		return 1;
	}
	if (outcome_of(hit, OUT_RESULT) == RESULT_NEGATED)
		return 0;
	double weight = taken > 0 ? taken / hit->defender->now[STATE_MAX_HEALTH] : 0;
	double heavy = setting_of(hit, DMZ_HEAVY_FRACTION);

	if (weight >= heavy) {
		double gain = setting_of(hit, DMZ_HEAVY_GAIN);
		double multiplier =
			least(setting_of(hit, DMZ_KNOCKBACK_MAX), 1 + (weight - heavy) * gain);

		TRACE(hit, STAGE_KNOCKBACK,
		      "%g of its health is a heavy hit: min(%g, 1 + (%g - %g) x %g) = %g", weight,
		      setting_of(hit, DMZ_KNOCKBACK_MAX), weight, heavy, gain, multiplier);
		CITE(hit, {OF_RULES(DMZ_HEAVY_FRACTION), .count = 3});
		return multiplier;
	}
	double lowest = setting_of(hit, DMZ_KNOCKBACK_MIN);
	double through = clamp(taken / incoming, 0, 1);
	double base = lowest + through * (1 - lowest);
	double multiplier = base + (weight / heavy) * (1 - base);

	TRACE(hit, STAGE_KNOCKBACK, "%g of the hit got through: %g + %g x (1 - %g) = %g", through,
	      lowest, through, lowest, base);
	TRACE(hit, STAGE_KNOCKBACK, "it took %g of its health: %g + %g / %g x (1 - %g) = %g",
	      weight, base, weight, heavy, base, multiplier);
	CITE(hit, {OF_RULES(DMZ_KNOCKBACK_MIN), .count = 2});
	return multiplier;
}

void dmz_knock_back(struct hit *hit, double incoming, double taken)
{
	struct velocity velocity = STANDING_STILL;
	double multiplier = multiplier_for(hit, incoming, taken);

	set_outcome(hit, DMZ_OUT_KNOCKBACK_MULTIPLIER, multiplier);
	if (!hit_is_over(hit) && !type_is(hit, NO_KNOCKBACK))
		vanilla_push(hit, &velocity, PLAIN_PUSH * multiplier,
		             vanilla_knockback_resistance(hit->defender));
	vanilla_launch(hit, velocity);
}
