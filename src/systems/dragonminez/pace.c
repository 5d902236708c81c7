/* How fast attacks follow each other. */
#include "systems/dragonminez/dragonminez.h"

static double attack_speed(const struct hit *hit)
{
	const struct character attacker = dmz_character(hit, hit->attacker);
	double speed =
		stat_or(hit->attacker, MC_ATTACK_SPEED, dmz_held_item(hit->attacker).attack_speed);
	struct ki_weapon weapon;
	int stock_slot;

	if (dmz_find_ki_weapon(hit, &weapon, &stock_slot))
		speed += weapon.of[KI_ATTACK_SPEED];
	speed *= dmz_form_product(&attacker, FORM_ATTACK_SPEED);
	return is_surging(hit->attacker) ? speed * setting_of(hit, DMZ_SURGE_ATTACK_SPEED) : speed;
}

double dmz_swing_interval(const struct hit *hit)
{
	double ticks = 20 / most(0.25, attack_speed(hit));

	return clamp(most(ticks, setting_of(hit, DMZ_INTERVAL_CAP)), 2, 200);
}

void dmz_report_pace(struct hit *hit)
{
	double interval = dmz_swing_interval(hit);
	double animation = stat_or(hit->attacker, DMZ_SWING_TICKS, interval);
	double windup = clamp(animation * stat_of(hit->attacker, DMZ_UPSWING) * 0.95, 3, 7);

	set_outcome(hit, DMZ_OUT_INTERVAL, interval);
	set_outcome(hit, DMZ_OUT_WINDUP, windup);
	TRACE(hit, STAGE_ATTACK,
	      "at attack speed %g, swings are %g ticks apart, with a windup of %g",
	      attack_speed(hit), interval, windup);
	CITE(hit, {OF_ATTACKER(MC_ATTACK_SPEED)}, {OF_RULES(DMZ_INTERVAL_CAP), IF_GIVEN},
	     {OF_ATTACKER(DMZ_SWING_TICKS), .count = 2, IF_GIVEN});
}

double dmz_attack_interval(struct hit *hit)
{
	if (hit->move)
		return dmz_technique_interval(hit) * TICK_MS / SECOND_MS;
	if (dmz_is_swing(hit))
		return dmz_swing_interval(hit) * TICK_MS / SECOND_MS;
	if (dmz_attack_of(hit) == ATTACK_STRIKE && is_player(hit->attacker))
		return most(setting_of(hit, DMZ_STRIKE_COOLDOWN), 0) * TICK_MS / SECOND_MS;
	return vanilla_attack_interval(hit);
}
