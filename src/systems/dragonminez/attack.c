/* Whether a hit happens at all, and its damage before the defender has a say. */
#include "systems/dragonminez/dragonminez.h"
#include "systems/vanilla/traits.h"

#define PENETRATION_PER_LEVEL 0.025
#define PENETRATION_CAP 0.5

static bool is_deflected(const struct hit *hit)
{
	return is_charging(hit->defender) && setting_flag(hit, DMZ_CHARGE_DEFLECTS) &&
	       type_is(hit, IS_PROJECTILE) && dmz_attack_of(hit) != ATTACK_KI &&
	       !dmz_is_stunned(hit->defender);
}

static const char *why_no_attack(struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;

	if (has_attacker(hit) && dmz_is_stunned(attacker))
		return "the attacker is stunned";
	if (dmz_is_down(attacker))
		return "the attacker is knocked down";
	bool starts_strike = dmz_attack_of(hit) == ATTACK_STRIKE && hit->blow == 0;

	if (starts_strike && hit->time < attacker->now[DMZ_STRIKE_READY_AT])
		return "the attacker's strikes are cooling down";
	if (dmz_is_down(hit->defender) && !input_flag(hit, DMZ_CAPTURE))
		return "a knocked-down player cannot be hurt";
	if (is_deflected(hit))
		return "charging ki deflects projectiles";
	return dmz_is_swing(hit) ? dmz_why_not_a_target(hit) : NULL;
}

void dmz_check_attack(struct hit *hit)
{
	const char *obstacle = why_no_attack(hit);

	if (obstacle)
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, obstacle);
}

/* The row's damage, or else the attacker's own for this type. */
double dmz_stated_damage(struct hit *hit)
{
	if (input_given(hit, IN_DAMAGE))
		return input_of(hit, IN_DAMAGE);
	const struct character attacker = dmz_character(hit, hit->attacker);
	enum attack attack = dmz_attack_of(hit);

	if (attack == ATTACK_KI && (attacker.class || stat_given(hit->attacker, DMZ_KI_DAMAGE)))
		return dmz_ki_damage(&attacker, WITH_MULTIPLIERS);
	if (attack == ATTACK_STRIKE)
		return dmz_strike_damage(&attacker, WITH_MULTIPLIERS);
	return dmz_melee_damage(&attacker, WITH_MULTIPLIERS);
}

static bool has_damage_for_type(const struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;
	enum attack attack = dmz_attack_of(hit);

	if (input_given(hit, IN_DAMAGE) || is_melee(hit) ||
	    stat_stated(attacker, STAT_ATTACK_DAMAGE))
		return true;
	if (attack == ATTACK_KI)
		return has_class(attacker) || stat_given(attacker, DMZ_KI_DAMAGE);
	return attack == ATTACK_STRIKE && has_class(attacker);
}

static double damage_of_type(struct hit *hit)
{
	double damage = dmz_stated_damage(hit);

	if (!has_damage_for_type(hit))
		vanilla_warn_of_no_damage(hit);
	TRACE(hit, STAGE_ATTACK, "%g damage of type %s%s", (float)damage, hit->type->name,
	      input_given(hit, IN_DAMAGE) ? "" : ", the attacker's own");
	CITE(hit, {OF_ROW(IN_DAMAGE)});
	return damage;
}

static double with_surge(struct hit *hit, float damage)
{
	if (dmz_attack_of(hit) != ATTACK_KI || !is_surging(hit->attacker))
		return damage;
	float surged = damage * setting_float(hit, DMZ_SURGE_KI_DAMAGE);

	TRACE(hit, STAGE_ATTACK, "in a surge: %g x %g = %g", damage,
	      setting_of(hit, DMZ_SURGE_KI_DAMAGE), surged);
	CITE(hit, {OF_RULES(DMZ_SURGE_KI_DAMAGE)});
	return surged;
}

static double penetration_by_source(const struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;

	switch (dmz_attack_of(hit)) {
	case ATTACK_KI:
		return is_player(attacker) ? stat_of(attacker, DMZ_TECHNIQUE_PENETRATION) / 100 : 0;
	case ATTACK_STRIKE:
	case ATTACK_SURGE_BURST:
		return 0;
	default:
		return PENETRATION_PER_LEVEL * stat_of(attacker, DMZ_PENETRATION_ENCHANT);
	}
}

static double penetration_by_passive(const struct hit *hit)
{
	if (!dmz_is_swing(hit))
		return 0;
	const struct character attacker = dmz_character(hit, hit->attacker);

	return stat_or(hit->attacker, DMZ_PASSIVE_PENETRATION, dmz_stack_penetration(&attacker));
}

double dmz_penetration(struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;

	if (!has_attacker(hit))
		return 0;
	double skill = is_player(attacker)
	                       ? PENETRATION_PER_LEVEL * stat_of(attacker, DMZ_PENETRATION_LEVEL)
	                       : 0;
	double source = penetration_by_source(hit);
	double passive = penetration_by_passive(hit);
	double penetration = least(PENETRATION_CAP, skill + source + passive);

	if (penetration > 0) {
		TRACE(hit, is_player(hit->defender) ? STAGE_MITIGATE : STAGE_ATTACK,
		      "penetration: min(0.5, skill %g + source %g + passive %g) = %g", skill,
		      source, passive, penetration);
		CITE(hit, {OF_ATTACKER(DMZ_PENETRATION_LEVEL), .count = 4, IF_GIVEN});
	}
	set_outcome(hit, DMZ_OUT_PENETRATION, penetration);
	return penetration;
}

static double damage_before_bonus(struct hit *hit, double blow)
{
	if (dmz_is_swing(hit))
		return dmz_swing(hit);
	if (dmz_attack_of(hit) == ATTACK_SURGE_BURST)
		return dmz_surge_burst(hit);
	return with_surge(hit, (float)(hit->move ? blow : damage_of_type(hit)));
}

double dmz_raw_damage(struct hit *hit, double blow)
{
	enum attack attack = dmz_attack_of(hit);
	double damage = damage_before_bonus(hit, blow);

	if (hit_is_over(hit) || is_player(hit->defender) || attack == ATTACK_BYPASS)
		return damage;
	double bonus = dmz_penetration(hit);

	if (bonus > 0)
		TRACE(hit, STAGE_ATTACK, "a mob has no defense to pierce, so %g x (1 + %g) = %g",
		      damage, bonus, damage * (1 + bonus));
	return damage * (1 + bonus);
}
