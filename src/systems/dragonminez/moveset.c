/* The steps of a moveset, and the weapon's own part of a swing, which a critical hit raises. */
#include "systems/dragonminez/dragonminez.h"

#define FIST DMZ_NAMESPACE "fist"
#define COMBO_PAUSE_TICKS 30
#define INFUSED_FIST_LEVEL 5
#define INFUSED_FIST_STEP 1.5
#define BASE_CRITICAL_CHANCE 0.05
#define BASE_CRITICAL_FACTOR 1.5

static const struct moveset *find_moveset(const char *category)
{
	for (size_t i = 0; i < MOVESET_COUNT; i++)
		if (strcmp(category, movesets[i].category) == 0)
			return &movesets[i];
	return NULL;
}

static const char *form_combo(const struct hit *hit)
{
	const struct character attacker = dmz_character(hit, hit->attacker);
	const struct record *form =
		attacker.forms[attacker.forms[OWN_FORM] ? OWN_FORM : STACK_FORM];

	return form ? record_value(hit, form, FORM_COMBO).text : "";
}

void dmz_categorise_empty_hand(struct hit *hit)
{
	struct ki_weapon weapon;
	int stock_slot;
	const char *category = form_combo(hit);

	if (dmz_find_ki_weapon(hit, &weapon, &stock_slot))
		category = find_moveset(weapon.combo) ? weapon.combo : FIST;
	if (*category)
		set_outcome_text(hit, DMZ_OUT_WEAPON_CATEGORY, category);
}

static bool follows_moveset(const struct hit *hit)
{
	return !input_given(hit, IN_DAMAGE) && !stat_given(hit->attacker, DMZ_COMBO_MULTIPLIER) &&
	       !stat_given(hit->attacker, DMZ_WEAPON_DAMAGE);
}

/* A step that a row gives holds until the next swing, however late that comes. */
void dmz_spawn_combo(struct fighter *fighter)
{
	if (!stat_given(fighter, DMZ_COMBO_STEP) || !stat_is_new(fighter, DMZ_COMBO_STEP))
		return;
	fighter->now[DMZ_NEXT_STEP] = stat_of(fighter, DMZ_COMBO_STEP) - 1;
	fighter->now[DMZ_COMBO_UNTIL] = NEVER;
}

/* Moves on by one swing, and returns the index of that swing's step. */
static double advance(struct hit *hit, double step_count)
{
	double *now = hit->attacker->now;
	double step = now[DMZ_NEXT_STEP];

	if (input_flag(hit, DMZ_SAME_SWING) && step > 0 && now[DMZ_COMBO_UNTIL] != NEVER)
		return fmod(step - 1, step_count);
	step = fmod(step, step_count);
	now[DMZ_NEXT_STEP] = step + 1;
	now[DMZ_COMBO_UNTIL] =
		hit->time + (ceil(dmz_swing_interval(hit)) + COMBO_PAUSE_TICKS) * TICK_MS;
	return step;
}

void dmz_miss_step(struct hit *hit)
{
	if (follows_moveset(hit))
		advance(hit, INFINITY);
}

double dmz_take_step(struct hit *hit)
{
	const char *category = hit->out[DMZ_OUT_WEAPON_CATEGORY].text;

	if (!follows_moveset(hit))
		return stat_of(hit->attacker, DMZ_COMBO_MULTIPLIER);
	if (strcmp(category, "none") == 0 && dmz_is_empty_handed(hit->attacker))
		category = FIST;
	const struct moveset *moveset = find_moveset(category);

	if (!moveset)
		return 1;
	bool has_finisher = strcmp(category, FIST) == 0 &&
	                    stat_of(hit->attacker, DMZ_KI_INFUSION) >= INFUSED_FIST_LEVEL;
	int step = (int)advance(hit, moveset->count + has_finisher);
	double multiplier = step < moveset->count ? moveset->steps[step] : INFUSED_FIST_STEP;

	TRACE(hit, STAGE_ATTACK, "step %d of the moveset %s is x %g", step + 1, category,
	      multiplier);
	return multiplier;
}

/* A fist's critical hit adds about half a point, and rolling it would swamp the odds of a duel. */
static bool comes_up_critical(struct hit *hit, double chance)
{
	if (!dmz_is_empty_handed(hit->attacker))
		return dice_chance(&hit->dice, "critical", chance);
	if (dice_are_on(&hit->dice))
		hit_note(hit, NULL,
		         "an empty hand's critical hit, which adds less than 1 damage, is not "
		         "rolled; attacker.critical forces it");
	return false;
}

static float critical_factor(struct hit *hit, const struct mod_weapon *weapon)
{
	const struct character attacker = dmz_character(hit, hit->attacker);
	double chance = BASE_CRITICAL_CHANCE + (weapon ? weapon->critical_chance : 0) +
	                dmz_passive_critical_chance(&attacker);
	float factor = (float)(BASE_CRITICAL_FACTOR + (weapon ? weapon->critical_damage : 0));

	chance = clamp(chance, 0, 1);
	set_outcome(hit, DMZ_OUT_CRITICAL_CHANCE, chance);
	if (!stat_flag(hit->attacker, MC_CRITICAL) && !comes_up_critical(hit, chance))
		return 1;
	TRACE(hit, STAGE_ATTACK, "a critical hit multiplies the weapon's own damage by %g", factor);
	return factor;
}

/* As under vanilla, a weapon's name stands for its damage only where the row gives none. */
float dmz_weapon_damage(struct hit *hit, double step)
{
	const struct fighter *attacker = hit->attacker;

	if (input_given(hit, IN_DAMAGE) || stat_given(attacker, DMZ_WEAPON_DAMAGE))
		return stat_float(attacker, DMZ_WEAPON_DAMAGE);
	double damage = dmz_held_item(attacker).attack_damage;

	if (!follows_moveset(hit))
		return (float)damage;
	damage *= step;
	if (stat_flag(attacker, DMZ_OFF_HAND))
		damage *= OFF_HAND_FACTOR;
	return (float)damage * critical_factor(hit, dmz_find_mod_weapon(attacker));
}
