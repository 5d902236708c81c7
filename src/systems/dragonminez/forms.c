/* What a character's forms multiply, and what they drain. */
#include "systems/dragonminez/dragonminez.h"

#define KI_POOL_SHARE 0.0075
#define OTHER_POOL_SHARE 0.005

static double form_number(const struct character *character, const struct record *form,
                          enum form_key key)
{
	return record_number(character->hit, form, (int)key);
}

/* From 1 with no mastery to the value of `key` at full mastery. */
static double by_mastery(const struct character *character, const struct record *form,
                         enum form_key key)
{
	bool is_stacked = form == character->forms[STACK_FORM];
	double mastery = stat_of(character->fighter, is_stacked ? DMZ_STACK_MASTERY : DMZ_MASTERY);
	double full = form_number(character, form, FORM_MAX_MASTERY);
	double share = full > 0 ? least(1, mastery / full) : 0;

	return 1 + share * (form_number(character, form, key) - 1);
}

/* The mean of two keys, which are mostly the same one. Mastery raises only what is above 1. */
static double mastered(const struct character *character, const struct record *form,
                       enum form_key key, enum form_key other_key)
{
	if (!form)
		return 1;
	double value =
		(form_number(character, form, key) + form_number(character, form, other_key)) / 2;

	return value > 1 ? value * by_mastery(character, form, FORM_MASTERED_STATS) : value;
}

static double of_stack_form(const struct character *character, enum form_key key,
                            enum form_key other_key)
{
	double own = mastered(character, character->forms[STACK_FORM], key, other_key);

	if (!character->best_form || setting_flag(character->hit, DMZ_ULTIMATE_IS_FIXED))
		return own;
	return mastered(character, character->best_form, key, other_key) + own - 1;
}

static double combined(const struct character *character, enum form_key key,
                       enum form_key other_key)
{
	double stated = stat_of(character->fighter, DMZ_MULTIPLIER + (int)key);

	if (!is_transformed(character))
		return stated;
	double form = mastered(character, character->forms[OWN_FORM], key, other_key);
	double stack = of_stack_form(character, key, other_key);

	if (setting_flag(character->hit, DMZ_FORMS_MULTIPLY))
		return form * stack * stated;
	return 1 + (form - 1) + (stack - 1) + (stated - 1);
}

double dmz_multiplier(const struct character *character, enum form_key key)
{
	return combined(character, key, key);
}

double dmz_power_multiplier_on_res(const struct character *character)
{
	return combined(character, FORM_DEF, FORM_STM);
}

double dmz_form_speed(const struct character *character)
{
	return mastered(character, character->forms[OWN_FORM], FORM_SPEED, FORM_SPEED) *
	       of_stack_form(character, FORM_SPEED, FORM_SPEED);
}

double dmz_form_product(const struct character *character, enum form_key key)
{
	double product = 1;

	for (int slot = 0; slot < FORM_SLOTS; slot++)
		if (character->forms[slot])
			product *= form_number(character, character->forms[slot], key);
	return product;
}

/* Sums over the active forms, for one pool. */
struct drain_sums {
	double plain;
	double mastered;
	double stacked; /* mastered, and by the stack's surcharge and Power Release */
};

static struct drain_sums sum_drains(const struct character *character, enum form_key key)
{
	bool has_both = character->forms[OWN_FORM] && character->forms[STACK_FORM];
	double surcharge = has_both ? dmz_form_product(character, FORM_STACK_DRAIN) : 1;
	struct drain_sums sums = {0};

	for (int slot = 0; slot < FORM_SLOTS; slot++) {
		const struct record *form = character->forms[slot];

		if (!form)
			continue;
		double drain = most(0, form_number(character, form, key));
		double cost = by_mastery(character, form, FORM_MASTERED_COST);

		sums.plain += drain;
		sums.mastered += drain * cost;
		sums.stacked += drain * surcharge * cost * dmz_release(character->fighter);
	}
	return sums;
}

static double offense(const struct character *character, enum multipliers multipliers)
{
	return dmz_melee_damage(character, multipliers) +
	       dmz_strike_damage(character, multipliers) + dmz_ki_damage(character, multipliers);
}

static double mean_mastered_cost(const struct character *character)
{
	double sum = 0;
	int count = 0;

	for (int slot = 0; slot < FORM_SLOTS; slot++) {
		if (character->forms[slot]) {
			sum += form_number(character, character->forms[slot], FORM_MASTERED_COST);
			count++;
		}
	}
	return count > 0 ? sum / count : 1;
}

static double drain_in_2_1(const struct character *character, bool is_ki, double strength,
                           double pool, struct drain_sums sums)
{
	double damage =
		offense(character, WITH_MULTIPLIERS) * least(1, mean_mastered_cost(character));
	double ratio = damage / most(1, 1.5 * pool);

	if (is_ki)
		return strength * sqrt(most(1, ratio)) + KI_POOL_SHARE * pool * sums.plain;
	return strength * most(1, ratio) + OTHER_POOL_SHARE * pool;
}

static double drain_in_2_2(const struct character *character, bool is_ki, double strength,
                           double pool, struct drain_sums sums)
{
	double damage = offense(character, WITHOUT_MULTIPLIERS);

	if (is_ki)
		return strength * most(1, damage / most(1, 5 * pool)) +
		       KI_POOL_SHARE * pool * sums.mastered;
	return strength * most(1, damage / most(1, 1.5 * pool)) +
	       OTHER_POOL_SHARE * pool * sums.mastered / sums.plain;
}

static double maximum_drained(const struct fighter *fighter, enum form_key key)
{
	if (key == FORM_HEALTH_DRAIN)
		return fighter->now[STATE_MAX_HEALTH];
	return pool_max_of(fighter, key == FORM_KI_DRAIN ? POOL_KI : POOL_STAMINA);
}

struct drain dmz_form_drain(const struct character *character, enum form_key key)
{
	const struct hit *hit = character->hit;
	const struct drain_sums sums = sum_drains(character, key);

	if (sums.stacked == 0)
		return (struct drain){0};
	double strength = most(1, sums.stacked * setting_of(hit, DMZ_BASELINE_DRAIN));
	double pool = maximum_drained(character->fighter, key);
	bool is_ki = key == FORM_KI_DRAIN;
	double points = setting_flag(hit, DMZ_OLD_RATES)
	                        ? drain_in_2_1(character, is_ki, strength, pool, sums)
	                        : drain_in_2_2(character, is_ki, strength, pool, sums);

	return (struct drain){strength, floor(points + 0.5)};
}

/* The list names a form as GROUP.NAME. */
static bool forbids(const struct hit *hit, const struct record *form, const struct record *other)
{
	const char *list = record_value(hit, form, FORM_INCOMPATIBLE).text;
	char item[LIST_ITEM_SIZE];

	if (record_number(hit, form, FORM_STACKABLE) == 0)
		return true;
	while (list_next(&list, '|', item)) {
		const char *name = after_keyword(item, other->id.group);

		if (name && same_name(name, other->id.name))
			return true;
	}
	return false;
}

void dmz_check_forms(const struct character *character)
{
	const struct hit *hit = character->hit;
	const struct record *own = character->forms[OWN_FORM];
	const struct record *stacked = character->forms[STACK_FORM];

	for (int slot = 0; slot < FORM_SLOTS; slot++) {
		const struct record *form = character->forms[slot];

		if (form && *record_value(hit, form, FORM_EFFECTS).text)
			hit_note(hit, form->id.prefix,
			         "the mobEffects of the form " QUOTED " are not modelled",
			         form->id.name);
	}
	if (!own || !stacked)
		return;
	if (forbids(hit, own, stacked) || forbids(hit, stacked, own))
		hit_warn(hit, own->id.prefix,
		         "the game does not let " QUOTED " stack on " QUOTED
		         ", by formStackable or incompatibleWith",
		         stacked->id.name, own->id.name);
}

void dmz_trace_forms(const struct character *character)
{
	const struct hit *hit = character->hit;

	if (!is_transformed(character))
		return;
	TRACE(hit, STAGE_ATTACK, "in its form, str is x %g, skp x %g, pwr x %g and defense x %g",
	      dmz_multiplier(character, FORM_STR), dmz_multiplier(character, FORM_SKP),
	      dmz_multiplier(character, FORM_PWR), dmz_multiplier(character, FORM_DEF));
	for (int slot = 0; slot < FORM_SLOTS; slot++) {
		if (character->forms[slot]) {
			dmz_cite_record(hit, character->forms[slot], FORM_STR, 3);
			dmz_cite_record(hit, character->forms[slot], FORM_PWR, 1);
		}
	}
}
