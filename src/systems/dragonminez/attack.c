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
	if (dmz_attack_of(hit) == ATTACK_STRIKE && hit->time < attacker->now[DMZ_STRIKE_READY_AT])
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
	const struct fighter *attacker = hit->attacker;

	if (input_given(hit, IN_DAMAGE))
		return input_of(hit, IN_DAMAGE);
	if (dmz_attack_of(hit) == ATTACK_KI &&
	    (stat_given(attacker, DMZ_KI_DAMAGE) || dmz_class_of(hit, attacker)))
		return dmz_ki_damage(hit, attacker);
	return dmz_melee_damage(hit, attacker, true);
}

static double plain_damage(struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;
	bool is_ki = dmz_attack_of(hit) == ATTACK_KI;
	float damage = (float)dmz_stated_damage(hit);

	if (!input_given(hit, IN_DAMAGE) && !is_melee(hit) &&
	    !stat_stated(attacker, STAT_ATTACK_DAMAGE) &&
	    !(is_ki && dmz_ki_damage(hit, attacker) > 0))
		vanilla_warn_of_no_damage(hit);
	TRACE(hit, STAGE_ATTACK, "%g damage of type %s%s", damage, hit->type->name,
	      input_given(hit, IN_DAMAGE) ? "" : ", the attacker's own");
	CITE(hit, {OF_ROW(IN_DAMAGE)});
	if (!is_ki || !is_surging(attacker))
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

double dmz_penetration(struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;

	if (!has_attacker(hit))
		return 0;
	double skill = is_player(attacker)
	                       ? PENETRATION_PER_LEVEL * stat_of(attacker, DMZ_PENETRATION_LEVEL)
	                       : 0;
	double source = penetration_by_source(hit);
	double passive = dmz_is_swing(hit) ? stat_of(attacker, DMZ_PASSIVE_PENETRATION) : 0;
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

double dmz_raw_damage(struct hit *hit)
{
	enum attack attack = dmz_attack_of(hit);
	double damage = dmz_is_swing(hit)              ? dmz_swing(hit)
	                : attack == ATTACK_SURGE_BURST ? dmz_surge_burst(hit)
	                                               : plain_damage(hit);

	if (hit_is_over(hit) || is_player(hit->defender) || attack == ATTACK_BYPASS)
		return damage;
	double bonus = dmz_penetration(hit);

	if (bonus > 0)
		TRACE(hit, STAGE_ATTACK, "a mob has no defense to pierce, so %g x (1 + %g) = %g",
		      damage, bonus, damage * (1 + bonus));
	return damage * (1 + bonus);
}
