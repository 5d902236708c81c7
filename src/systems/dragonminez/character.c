/* What follows from a character's six stats, or from a mob's attributes. */
#include "systems/dragonminez/dragonminez.h"

#define BASE_POOL 20
#define STR_IN_A_STRIKE 0.25

const int dmz_mob_stats[MOB_KEYS] = {STAT_MAX_HEALTH, STAT_ATTACK_DAMAGE, DMZ_KI_DAMAGE};

double dmz_release(const struct fighter *fighter)
{
	return state_flag(fighter, DMZ_POWERED_DOWN) ? 0 : stat_of(fighter, DMZ_RELEASE) / 100;
}

/* The stat, which for a mob with an entry follows that entry unless the user states it. */
static double own_figure(const struct character *character, enum mob_key key)
{
	const struct fighter *fighter = character->fighter;

	if (!character->mob || fighter->stats.origin[dmz_mob_stats[key]] >= ORIGIN_ROSTER)
		return stat_of(fighter, dmz_mob_stats[key]);
	return most(1, record_number(character->hit, character->mob, (int)key));
}

static double scaled(const struct character *character, enum base_stat stat, enum class_key scaling,
                     enum multipliers multipliers)
{
	double worth = character->points[stat] * class_number(character, (int)scaling);

	if (multipliers == WITHOUT_MULTIPLIERS)
		return worth;
	return worth * dmz_multiplier(character, (enum form_key)stat);
}

double dmz_curve(const struct hit *hit, double points, double first, double last, int knee_setting)
{
	double knee = setting_of(hit, knee_setting);
	double below = least(points, knee);

	if (!setting_flag(hit, DMZ_CURVED_STATS))
		return points * first;
	if (isnan(last))
		last = first;
	if (below <= 0)
		return points * last;
	return first * below + (last - first) * below * below * below / (3 * knee * knee) +
	       last * (points - below);
}

static double health_from_vitality(const struct character *character)
{
	double curved = dmz_curve(character->hit, character->points[BASE_VIT],
	                          class_number(character, SCALING_VIT),
	                          class_number(character, SCALING_VIT_MAX), DMZ_VITALITY_KNEE);

	return BASE_POOL + curved * dmz_multiplier(character, FORM_VIT);
}

double dmz_health_of(struct hit *hit, const struct character *character)
{
	const struct fighter *fighter = character->fighter;
	bool is_derived = character->class && !stat_stated(fighter, STAT_MAX_HEALTH);
	double maximum =
		is_derived ? health_from_vitality(character) : own_figure(character, MOB_HEALTH);

	maximum = stat_with_powers(hit, fighter, STAT_MAX_HEALTH, maximum);
	return (float)pool_maximum(fighter, STAT_HEALTH, maximum);
}

/* The engine asks before the fighter is spawned. */
double dmz_max_health(struct hit *hit, const struct fighter *fighter)
{
	const struct character character = dmz_read_character(hit, fighter);

	return dmz_health_of(hit, &character);
}

double dmz_max_stamina(const struct character *character)
{
	if (!character->class || stat_given(character->fighter, STAT_MAX_STAMINA))
		return stat_or(character->fighter, STAT_MAX_STAMINA, INFINITY);
	return BASE_POOL + scaled(character, BASE_RES, SCALING_STM, WITHOUT_MULTIPLIERS) *
	                           dmz_multiplier(character, FORM_STM);
}

double dmz_max_ki(const struct character *character)
{
	if (!character->class || stat_given(character->fighter, DMZ_MAX_KI))
		return stat_or(character->fighter, DMZ_MAX_KI, INFINITY);
	return BASE_POOL + scaled(character, BASE_ENE, SCALING_ENE, WITH_MULTIPLIERS);
}

double dmz_melee_damage(const struct character *character, enum multipliers multipliers)
{
	const struct fighter *fighter = character->fighter;

	if (!character->class || stat_stated(fighter, STAT_ATTACK_DAMAGE))
		return most(own_figure(character, MOB_MELEE_DAMAGE), 0);
	return 1 + scaled(character, BASE_STR, SCALING_STR, multipliers) * dmz_release(fighter);
}

double dmz_strike_damage(const struct character *character, enum multipliers multipliers)
{
	if (!character->class)
		return dmz_melee_damage(character, multipliers);
	double skill = scaled(character, BASE_SKP, SCALING_SKP, multipliers);
	double strength = scaled(character, BASE_STR, SCALING_STR, multipliers);

	return 1 + (skill + strength * STR_IN_A_STRIKE) * dmz_release(character->fighter);
}

double dmz_ki_damage(const struct character *character, enum multipliers multipliers)
{
	const struct fighter *fighter = character->fighter;

	if (!character->class || stat_stated(fighter, DMZ_KI_DAMAGE))
		return own_figure(character, MOB_KI_DAMAGE);
	return scaled(character, BASE_PWR, SCALING_PWR, multipliers) * dmz_release(fighter);
}

double dmz_speed(const struct hit *hit, const struct fighter *fighter)
{
	if (!setting_flag(hit, DMZ_SPEED_ENABLED))
		return 1;
	const struct character character = dmz_character(hit, fighter);
	double bonus = character.points[BASE_RES] / setting_of(hit, DMZ_SPEED_REFERENCE);
	double form = 1;

	if (stat_given(fighter, DMZ_FORM_SPEED) || is_transformed(&character))
		form = stat_or(fighter, DMZ_FORM_SPEED, dmz_form_speed(&character)) *
		       setting_of(hit, DMZ_FORM_SPEED_FACTOR);
	return stat_or(fighter, DMZ_SPEED, 1 + bonus * form * dmz_release(fighter));
}

static double mob_battle_power(const struct character *character)
{
	const struct fighter *mob = character->fighter;
	double health = mob->now[STATE_MAX_HEALTH];
	double attack = own_figure(character, MOB_MELEE_DAMAGE);
	double arms = attack + mob->now[DMZ_ARMOR] + mob->now[DMZ_TOUGHNESS] +
	              stat_of(mob, DMZ_RANGED_DAMAGE);
	double power = health + 5 * attack;

	if (setting_flag(character->hit, DMZ_ACCURATE_BATTLE_POWER) &&
	    !starts_with(stat_text(mob, STAT_ENTITY), DMZ_NAMESPACE))
		power = health + 5 * arms + 15 * stat_of(mob, DMZ_MOVEMENT_SPEED) + 0.5;
	return most(to_int32(power), 5);
}

static double player_battle_power(const struct character *character)
{
	double resistance = character->points[BASE_RES] * dmz_defense_scaling(character) *
	                    dmz_power_multiplier_on_res(character);
	double points = scaled(character, BASE_STR, SCALING_STR, WITH_MULTIPLIERS) +
	                scaled(character, BASE_SKP, SCALING_SKP, WITH_MULTIPLIERS) + resistance +
	                scaled(character, BASE_PWR, SCALING_PWR, WITH_MULTIPLIERS) +
	                scaled(character, BASE_VIT, SCALING_VIT, WITH_MULTIPLIERS) / 2 +
	                scaled(character, BASE_ENE, SCALING_ENE, WITH_MULTIPLIERS) / 2;

	return (float)(1200 * pow(most(points, 0) / 100, 1.2) * dmz_release(character->fighter));
}

double dmz_battle_power(const struct hit *hit, const struct fighter *fighter)
{
	double stated = stat_of(fighter, DMZ_BATTLE_POWER);

	if (stat_given(fighter, DMZ_BATTLE_POWER))
		return is_player(fighter) ? (float)stated : trunc(stated);
	const struct character character = dmz_character(hit, fighter);

	if (!is_player(fighter))
		return mob_battle_power(&character);
	return character.class ? player_battle_power(&character) : 0;
}
