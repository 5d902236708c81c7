/* What follows from a character's six stats, or from a mob's attributes. */
#include "systems/dragonminez/dragonminez.h"

#define BASE_POOL 20

static double release_of(const struct fighter *fighter)
{
	return state_flag(fighter, DMZ_POWERED_DOWN) ? 0 : stat_of(fighter, DMZ_RELEASE) / 100;
}

static bool has_class(const struct fighter *fighter)
{
	return *stat_text(fighter, DMZ_CLASS) != '\0';
}

static bool has_resistance(const struct fighter *fighter)
{
	return stat_given(fighter, DMZ_RES) || has_class(fighter);
}

static double scaled(const struct fighter *fighter, int base_stat, double scaling)
{
	return stat_of(fighter, DMZ_BASE + base_stat) * scaling *
	       stat_of(fighter, DMZ_MULTIPLIER + base_stat);
}

/* The worth of a point rises from `first` to `last` at the knee, and stays there. */
static double curve(const struct hit *hit, double points, double first, double last,
                    int knee_setting)
{
	double knee = setting_of(hit, knee_setting);
	double below = least(points, knee);

	if (!setting_flag(hit, DMZ_CURVED_STATS))
		return points * first;
	if (below <= 0)
		return points * last;
	return first * below + (last - first) * below * below * below / (3 * knee * knee) +
	       last * (points - below);
}

/* Minecraft's limits on the two attributes do not apply. */
static struct armor armor_of(const struct fighter *fighter)
{
	struct armor armor = {stat_float(fighter, MC_ARMOR),
	                      stat_float(fighter, MC_ARMOR_TOUGHNESS)};

	for (enum armor_slot slot = 0; slot < ARMOR_SLOTS; slot++) {
		const struct piece piece = vanilla_piece(fighter, slot);

		armor.points += (float)piece.armor;
		armor.toughness += (float)piece.toughness;
	}
	return armor;
}

void dmz_check_sheet(const struct hit *hit, const struct fighter *fighter)
{
	if (has_class(fighter))
		return;
	if (stat_given(fighter, DMZ_RES) && !stat_given(fighter, DMZ_DEFENSE_SCALING))
		hit_warn(hit, NULL,
		         "res is given without class or defense_scaling, so it scales as a "
		         "warrior's");
	for (int base_stat = 0; base_stat < BASE_STATS; base_stat++)
		if (base_stat != BASE_RES && stat_given(fighter, DMZ_BASE + base_stat))
			hit_warn(hit, NULL,
			         "str, skp, vit, pwr and ene do nothing without a class");
}

double dmz_max_health(struct hit *hit, const struct fighter *fighter)
{
	const struct character_class *class = dmz_class_of(hit, fighter);
	double maximum = stat_of(fighter, STAT_MAX_HEALTH);

	if (class && !stat_stated(fighter, STAT_MAX_HEALTH))
		maximum = BASE_POOL + curve(hit, stat_of(fighter, DMZ_BASE + BASE_VIT),
		                            class->scaling[SCALING_VIT],
		                            class->scaling[SCALING_VIT_MAX], DMZ_VITALITY_KNEE) *
		                              stat_of(fighter, DMZ_MULTIPLIER + BASE_VIT);
	return (float)pool_maximum(fighter, STAT_HEALTH, maximum);
}

double dmz_max_stamina(const struct hit *hit, const struct fighter *fighter)
{
	const struct character_class *class = dmz_class_of(hit, fighter);

	if (!class || stat_given(fighter, STAT_MAX_STAMINA))
		return stat_or(fighter, STAT_MAX_STAMINA, INFINITY);
	return BASE_POOL + stat_of(fighter, DMZ_RES) * class->scaling[SCALING_STM] *
	                           stat_of(fighter, DMZ_STAMINA_MULTIPLIER);
}

double dmz_max_ki(const struct hit *hit, const struct fighter *fighter)
{
	const struct character_class *class = dmz_class_of(hit, fighter);

	return stat_or(fighter, DMZ_MAX_KI,
	               class ? BASE_POOL + scaled(fighter, BASE_ENE, class->scaling[SCALING_ENE])
	                     : INFINITY);
}

double dmz_melee_damage(const struct hit *hit, const struct fighter *fighter, bool in_form)
{
	const struct character_class *class = dmz_class_of(hit, fighter);

	if (!class || stat_stated(fighter, STAT_ATTACK_DAMAGE))
		return most(stat_of(fighter, STAT_ATTACK_DAMAGE), 0);
	return 1 + stat_of(fighter, DMZ_BASE + BASE_STR) * class->scaling[SCALING_STR] *
	                   (in_form ? stat_of(fighter, DMZ_MULTIPLIER + BASE_STR) : 1) *
	                   release_of(fighter);
}

double dmz_ki_damage(const struct hit *hit, const struct fighter *fighter)
{
	const struct character_class *class = dmz_class_of(hit, fighter);

	return stat_or(fighter, DMZ_KI_DAMAGE,
	               class ? scaled(fighter, BASE_PWR, class->scaling[SCALING_PWR]) *
	                               release_of(fighter)
	                     : 0);
}

double dmz_speed(const struct hit *hit, const struct fighter *fighter)
{
	double form =
		stat_given(fighter, DMZ_FORM_SPEED)
			? stat_of(fighter, DMZ_FORM_SPEED) * setting_of(hit, DMZ_FORM_SPEED_FACTOR)
			: 1;
	double bonus = stat_of(fighter, DMZ_RES) / setting_of(hit, DMZ_SPEED_REFERENCE);

	if (!setting_flag(hit, DMZ_SPEED_ENABLED))
		return 1;
	return stat_or(fighter, DMZ_SPEED, 1 + bonus * form * release_of(fighter));
}

static double mob_battle_power(const struct hit *hit, const struct fighter *mob)
{
	const struct armor armor = armor_of(mob);
	double health = mob->now[STATE_MAX_HEALTH];
	double attack = stat_of(mob, STAT_ATTACK_DAMAGE);
	double arms = attack + armor.points + armor.toughness + stat_of(mob, DMZ_RANGED_DAMAGE);

	if (setting_flag(hit, DMZ_ACCURATE_BATTLE_POWER) &&
	    !starts_with(stat_text(mob, STAT_ENTITY), DMZ_NAMESPACE))
		return most(
			to_int32(health + 5 * arms + 15 * stat_of(mob, DMZ_MOVEMENT_SPEED) + 0.5),
			5);
	return most(to_int32(health + 5 * attack), 5);
}

double dmz_battle_power(const struct hit *hit, const struct fighter *fighter)
{
	double stated = stat_of(fighter, DMZ_BATTLE_POWER);

	if (stat_given(fighter, DMZ_BATTLE_POWER))
		return is_player(fighter) ? (float)stated : trunc(stated);
	if (!is_player(fighter))
		return mob_battle_power(hit, fighter);
	const struct character_class *class = dmz_class_of(hit, fighter);

	if (!class)
		return 0;
	double points = scaled(fighter, BASE_STR, class->scaling[SCALING_STR]) +
	                scaled(fighter, BASE_SKP, class->scaling[SCALING_SKP]) +
	                scaled(fighter, BASE_RES, dmz_defense_scaling(hit, fighter)) +
	                scaled(fighter, BASE_PWR, class->scaling[SCALING_PWR]) +
	                scaled(fighter, BASE_VIT, class->scaling[SCALING_VIT]) / 2 +
	                scaled(fighter, BASE_ENE, class->scaling[SCALING_ENE]) / 2;

	return (float)(1200 * pow(most(points, 0) / 100, 1.2) * release_of(fighter));
}

double dmz_defense_scaling(const struct hit *hit, const struct fighter *fighter)
{
	const struct character_class *class = dmz_class_of(hit, fighter);

	return class ? stat_or(fighter, DMZ_DEFENSE_SCALING, class->scaling[SCALING_DEF])
	             : stat_of(fighter, DMZ_DEFENSE_SCALING);
}

static bool derives_defense(const struct fighter *fighter)
{
	return has_resistance(fighter) && !stat_given(fighter, DMZ_DEFENSE);
}

static double armor_worth(struct armor armor)
{
	return 0.5 * armor.points + 0.7 * armor.toughness;
}

static double linear_defense(const struct hit *hit, const struct fighter *fighter, double armor)
{
	if (!derives_defense(fighter))
		return state_flag(fighter, DMZ_POWERED_DOWN) ? 0 : stat_of(fighter, DMZ_DEFENSE);
	return (stat_of(fighter, DMZ_RES) * dmz_defense_scaling(hit, fighter) + armor) *
	       release_of(fighter);
}

static double flat_defense(const struct hit *hit, const struct fighter *fighter, double armor)
{
	if (!setting_flag(hit, DMZ_CURVED_STATS) || state_flag(fighter, DMZ_POWERED_DOWN))
		return linear_defense(hit, fighter, armor);
	if (!derives_defense(fighter) || stat_given(fighter, DMZ_FLAT_DEFENSE))
		return stat_or(fighter, DMZ_FLAT_DEFENSE, stat_of(fighter, DMZ_DEFENSE));
	const struct character_class *class = dmz_class_of(hit, fighter);
	double first = dmz_defense_scaling(hit, fighter);
	double last = stat_or(fighter, DMZ_DEFENSE_SCALING_MAX,
	                      class && !stat_given(fighter, DMZ_DEFENSE_SCALING)
	                              ? class->scaling[SCALING_DEF_MAX]
	                              : first);

	return (curve(hit, stat_of(fighter, DMZ_RES), first, last, DMZ_DEFENSE_KNEE) + armor) *
	       release_of(fighter);
}

double dmz_max_poise(const struct hit *hit, const struct fighter *fighter)
{
	double armor = derives_defense(fighter) ? armor_worth(armor_of(fighter)) : 0;

	return (float)(25 + linear_defense(hit, fighter, armor) / DEFENSE_PER_POINT);
}

static void trace_defense(struct hit *hit, double armor)
{
	const struct fighter *defender = hit->defender;

	if (state_flag(defender, DMZ_POWERED_DOWN)) {
		TRACE(hit, STAGE_MITIGATE,
		      "its ki ran out, so its Power Release and defense are 0");
	} else if (derives_defense(defender)) {
		TRACE(hit, STAGE_MITIGATE,
		      "defense: (res %g x %g + %g for armor) x release %g = %g",
		      stat_of(defender, DMZ_RES), dmz_defense_scaling(hit, defender), armor,
		      release_of(defender), outcome_of(hit, DMZ_OUT_DEFENSE));
		CITE(hit, {OF_DEFENDER(DMZ_CLASS), .count = 2, IF_GIVEN}, {OF_DEFENDER(DMZ_RES)},
		     {OF_DEFENDER(DMZ_RELEASE), IF_GIVEN});
		vanilla_cite_armor(hit);
	}
	TRACE(hit, STAGE_MITIGATE, "linear defense is %g, and flat defense %g",
	      outcome_of(hit, DMZ_OUT_DEFENSE), outcome_of(hit, DMZ_OUT_FLAT_DEFENSE));
	CITE(hit, {OF_DEFENDER(DMZ_DEFENSE), .count = 4, IF_GIVEN},
	     {OF_RULES(DMZ_DEFENSE_KNEE), IF_GIVEN});
}

void dmz_find_defense(struct hit *hit)
{
	const struct fighter *defender = hit->defender;
	const struct body *body = defender->body;
	double armor = 0;

	if (has_value(hit->out[DMZ_OUT_DEFENSE]))
		return;
	if (derives_defense(defender))
		armor = armor_worth(body->struck_armor ? body->struck_armor(hit)
		                                       : armor_of(defender));
	else if (!stat_given(defender, DMZ_DEFENSE) && armor_worth(armor_of(defender)) > 0)
		hit_warn(hit, NULL,
		         "DragonMineZ counts armor only for a defender with res or a class");
	set_outcome(hit, DMZ_OUT_DEFENSE, linear_defense(hit, defender, armor));
	set_outcome(hit, DMZ_OUT_FLAT_DEFENSE, flat_defense(hit, defender, armor));
	set_outcome(hit, DMZ_OUT_MAX_POISE, dmz_max_poise(hit, defender));
	if (hit->trace)
		trace_defense(hit, armor);
}
