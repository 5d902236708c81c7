/* A fighter's two kinds of defense, and the poise that follows from them. */
#include "systems/dragonminez/dragonminez.h"

#define BASE_POISE 25

/* Minecraft's limits on the two attributes do not apply. */
void dmz_spawn_armor(struct hit *hit, struct fighter *fighter)
{
	struct armor armor = {stat_float(fighter, MC_ARMOR),
	                      stat_float(fighter, MC_ARMOR_TOUGHNESS)};

	vanilla_spawn_armor(hit, fighter);
	for (enum armor_slot slot = 0; slot < ARMOR_SLOTS; slot++) {
		const struct piece piece = vanilla_piece(fighter, slot);

		armor.points += (float)piece.armor;
		armor.toughness += (float)piece.toughness;
	}
	fighter->now[DMZ_ARMOR] = (float)stat_with_powers(hit, fighter, MC_ARMOR, armor.points);
	fighter->now[DMZ_TOUGHNESS] =
		(float)stat_with_powers(hit, fighter, MC_ARMOR_TOUGHNESS, armor.toughness);
}

static struct armor armor_of(const struct fighter *fighter)
{
	return (struct armor){(float)fighter->now[DMZ_ARMOR], (float)fighter->now[DMZ_TOUGHNESS]};
}

static double armor_worth(struct armor armor)
{
	return 0.5 * armor.points + 0.7 * armor.toughness;
}

static bool scales_by_class(const struct character *character)
{
	return character->class && !stat_given(character->fighter, DMZ_DEFENSE_SCALING);
}

double dmz_defense_scaling(const struct character *character)
{
	return scales_by_class(character) ? class_number(character, SCALING_DEF)
	                                  : stat_of(character->fighter, DMZ_DEFENSE_SCALING);
}

static bool derives_defense(const struct fighter *fighter)
{
	if (stat_given(fighter, DMZ_DEFENSE))
		return false;
	return stat_given(fighter, DMZ_RES) || has_class(fighter);
}

static double linear_defense(const struct character *character, double armor)
{
	const struct fighter *fighter = character->fighter;

	if (!derives_defense(fighter))
		return state_flag(fighter, DMZ_POWERED_DOWN) ? 0 : stat_of(fighter, DMZ_DEFENSE);
	return (character->points[BASE_RES] * dmz_defense_scaling(character) + armor) *
	       dmz_release(fighter);
}

static double flat_defense(const struct character *character, double armor)
{
	const struct hit *hit = character->hit;
	const struct fighter *fighter = character->fighter;

	if (!setting_flag(hit, DMZ_CURVED_STATS) || state_flag(fighter, DMZ_POWERED_DOWN))
		return linear_defense(character, armor);
	if (!derives_defense(fighter) || stat_given(fighter, DMZ_FLAT_DEFENSE))
		return stat_or(fighter, DMZ_FLAT_DEFENSE, stat_of(fighter, DMZ_DEFENSE));
	double first = dmz_defense_scaling(character);
	double last = scales_by_class(character) ? class_number(character, SCALING_DEF_MAX) : first;
	double curved =
		dmz_curve(hit, character->points[BASE_RES], first,
	                  stat_or(fighter, DMZ_DEFENSE_SCALING_MAX, last), DMZ_DEFENSE_KNEE);

	return (curved + armor) * dmz_release(fighter);
}

double dmz_max_poise(const struct hit *hit, const struct fighter *fighter)
{
	const struct character character = dmz_character(hit, fighter);
	double defense = linear_defense(&character, armor_worth(armor_of(fighter)));

	return (float)(BASE_POISE + defense / DEFENSE_PER_POINT);
}

static void trace_defense(struct hit *hit, const struct character *character, double armor)
{
	const struct fighter *defender = hit->defender;

	if (state_flag(defender, DMZ_POWERED_DOWN)) {
		TRACE(hit, STAGE_MITIGATE,
		      "its ki ran out, so its Power Release and defense are 0");
	} else if (derives_defense(defender)) {
		TRACE(hit, STAGE_MITIGATE,
		      "defense: (res %g x %g + %g for armor) x release %g = %g",
		      character->points[BASE_RES], dmz_defense_scaling(character), armor,
		      dmz_release(defender), outcome_of(hit, DMZ_OUT_DEFENSE));
		CITE(hit, {OF_DEFENDER(DMZ_CLASS), .count = 2, IF_GIVEN},
		     {OF_DEFENDER(DMZ_RES), IF_GIVEN}, {OF_DEFENDER(DMZ_RELEASE), IF_GIVEN});
		if (scales_by_class(character))
			dmz_cite_record(hit, character->class, SCALING_DEF, 1);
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
	const struct character character = dmz_character(hit, defender);

	if (derives_defense(defender))
		armor = armor_worth(body->struck_armor ? body->struck_armor(hit)
		                                       : armor_of(defender));
	else if (!stat_given(defender, DMZ_DEFENSE) && armor_worth(armor_of(defender)) > 0)
		hit_warn(hit, NULL,
		         "DragonMineZ counts armor only for a defender with res or a class");
	set_outcome(hit, DMZ_OUT_DEFENSE, linear_defense(&character, armor));
	set_outcome(hit, DMZ_OUT_FLAT_DEFENSE, flat_defense(&character, armor));
	set_outcome(hit, DMZ_OUT_MAX_POISE, dmz_max_poise(hit, defender));
	if (hit->trace)
		trace_defense(hit, &character, armor);
}
