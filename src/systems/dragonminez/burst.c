/* The two bursts: a harmless one on reaching full ki, and the one that starts a surge. */
#include "systems/dragonminez/dragonminez.h"

void dmz_burst_push(struct hit *hit, int strength_setting, double falloff)
{
	double push = setting_of(hit, strength_setting) * falloff;

	set_outcome(hit, DMZ_OUT_BURST_PUSH, push);
	set_outcome(hit, DMZ_OUT_BURST_LIFT, push / 4);
	TRACE(hit, STAGE_KNOCKBACK,
	      "the burst pushes %g x %g = %g outward, and a quarter of that up",
	      setting_of(hit, strength_setting), falloff, push);
	CITE(hit, {OF_RULES(strength_setting)});
}

/* The share of a burst that reaches the defender; at 0 the hit has ended. */
static double reach(struct hit *hit, int radius_setting)
{
	double distance = (float)input_of(hit, IN_DISTANCE);
	double radius = setting_of(hit, radius_setting);

	if (!setting_flag(hit, DMZ_SURGE_ENABLED)) {
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED,
		        "these rules have no Ki Surge or bursts");
		return 0;
	}
	double falloff = distance < radius ? 1 - distance / radius : 0;

	TRACE(hit, STAGE_ATTACK, "at %g of its %g blocks, %g of the burst is left", distance,
	      radius, falloff);
	CITE(hit, {OF_ROW(IN_DISTANCE)}, {OF_RULES(radius_setting)});
	if (falloff <= 0)
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, "the defender is out of reach");
	return falloff;
}

double dmz_surge_burst(struct hit *hit)
{
	double max_ki = has_attacker(hit) ? pool_max_of(hit->attacker, POOL_KI) : INFINITY;
	double falloff = reach(hit, DMZ_SURGE_BURST_RADIUS);

	if (!hit_is_over(hit) && isinf(max_ki))
		hit_fail(hit, "damage_type",
		         "a surge_burst needs an attacker with max_ki or a class");
	if (hit_is_over(hit))
		return 0;
	double ratio = setting_of(hit, DMZ_SURGE_BURST_DAMAGE);
	float spare = (float)hit->defender->now[STATE_HEALTH] - 1;
	float damage = leastf((float)(max_ki * ratio * falloff), spare);

	TRACE(hit, STAGE_ATTACK, "it deals min(ki %g x %g x %g, health less one %g) = %g", max_ki,
	      ratio, falloff, spare, damage);
	CITE(hit, {OF_ATTACKER(DMZ_MAX_KI)}, {OF_RULES(DMZ_SURGE_BURST_DAMAGE)});
	dmz_burst_push(hit, DMZ_SURGE_BURST_PUSH, falloff);
	if (damage <= 0)
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, "the burst has no damage to deal");
	return damage;
}

void dmz_ki_burst(struct hit *hit)
{
	double falloff = reach(hit, DMZ_KI_BURST_RADIUS);

	if (!has_attacker(hit))
		hit_fail(hit, "damage_type", "a ki_burst needs an attacker");
	if (hit_is_over(hit))
		return;
	double own = dmz_battle_power(hit, hit->attacker);
	double other = dmz_battle_power(hit, hit->defender);

	TRACE(hit, STAGE_ATTACK, "a Ki Burst does no damage; Battle Power %g meets %g", own, other);
	if (other < own)
		dmz_burst_push(hit, DMZ_KI_BURST_PUSH, falloff);
	else
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, "it pushes only those with less");
}
