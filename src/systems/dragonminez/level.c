/* From a level to the six stats, and back. */
#include "systems/dragonminez/dragonminez.h"

/* The split of a level's points gives each stat this weight on top of its base. */
#define SHARE_WEIGHT 5

/* floor(a x b / divisor) of whole numbers, which stays exact where the product would not. */
static double scale_down(double a, double b, double divisor)
{
	double quotient = floor(a * b / divisor);
	double rounded = quotient * divisor;
	double remainder = fma(a, b, -rounded) - fma(quotient, divisor, -rounded);

	return quotient + floor(remainder / divisor);
}

static double base_total(const struct character *character)
{
	double total = 0;

	for (int stat = 0; stat < BASE_STATS; stat++)
		total += class_number(character, CLASS_BASE + stat);
	return total;
}

static double points_total(const struct character *character)
{
	double total = 0;

	for (int stat = 0; stat < BASE_STATS; stat++)
		total += character->points[stat];
	return total;
}

static double total_for_level(const struct character *character, double level)
{
	double highest = setting_of(character->hit, DMZ_MAX_VALUE);
	double start = base_total(character);

	return start - scale_down(1 - level, BASE_STATS * highest - start, highest - 1);
}

static void share_out(struct character *character, const double *weights, double weight_total,
                      double spare)
{
	double left = spare;

	for (int stat = 0; stat < BASE_STATS; stat++) {
		double share = scale_down(spare, weights[stat], weight_total);

		character->points[stat] += share;
		left -= share;
	}
	for (int stat = 0; stat < BASE_STATS; stat++) {
		if (weights[stat] > 0 && left > 0) {
			character->points[stat]++;
			left--;
		}
	}
}

void dmz_share_points(struct character *character)
{
	const struct fighter *fighter = character->fighter;
	double weights[BASE_STATS] = {0};
	double weight_total = 0;

	for (int stat = 0; stat < BASE_STATS; stat++)
		character->points[stat] = stat_of(fighter, DMZ_BASE + stat);
	if (!character->class || !stat_given(fighter, DMZ_LEVEL))
		return;
	for (int stat = 0; stat < BASE_STATS; stat++) {
		if (stat_given(fighter, DMZ_BASE + stat))
			continue;
		character->points[stat] = most(0, class_number(character, CLASS_BASE + stat));
		weights[stat] = SHARE_WEIGHT + character->points[stat];
		weight_total += weights[stat];
	}
	double spare =
		total_for_level(character, stat_of(fighter, DMZ_LEVEL)) - points_total(character);

	if (spare > 0 && weight_total > 0)
		share_out(character, weights, weight_total, spare);
}

double dmz_level(const struct character *character)
{
	double highest = setting_of(character->hit, DMZ_MAX_VALUE);
	double start = base_total(character);
	double span = most(1, BASE_STATS * highest - start);

	return 1 + scale_down(clamp(points_total(character) - start, 0, span), highest - 1, span);
}

static void check_without_class(const struct hit *hit, const struct fighter *fighter)
{
	if (stat_given(fighter, DMZ_RES) && !stat_given(fighter, DMZ_DEFENSE_SCALING))
		hit_warn(hit, NULL,
		         "res is given without class or defense_scaling, so it scales as a "
		         "warrior's");
	if (stat_given(fighter, DMZ_LEVEL))
		hit_warn(hit, NULL, "level does nothing without a class");
	for (int stat = 0; stat < BASE_STATS; stat++)
		if (stat != BASE_RES && stat_given(fighter, DMZ_BASE + stat))
			hit_warn(hit, NULL,
			         "str, skp, vit, pwr and ene do nothing without a class");
}

void dmz_check_points(const struct character *character)
{
	const struct hit *hit = character->hit;
	const struct fighter *fighter = character->fighter;
	double highest = setting_of(hit, DMZ_MAX_VALUE);

	if (!character->class) {
		check_without_class(hit, fighter);
		return;
	}
	if (stat_of(fighter, DMZ_LEVEL) > highest)
		hit_fail(hit, fighter == hit->attacker ? "attacker.level" : "defender.level",
		         "%.0f is above the highest level, gameplay.maxValue, which is %.0f",
		         stat_of(fighter, DMZ_LEVEL), highest);
	if (setting_flag(hit, DMZ_MAX_IS_LEVEL))
		return;
	for (int stat = 0; stat < BASE_STATS; stat++)
		if (character->points[stat] > highest)
			hit_warn(hit, NULL,
			         "a stat of %.0f is above gameplay.maxValue, which no player can "
			         "pass",
			         character->points[stat]);
}
