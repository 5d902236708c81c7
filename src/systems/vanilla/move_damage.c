/* The damage of each kind of move. Without dice, a roll takes its median, the lower of two. */
#include "support/arithmetic.h"
#include "systems/vanilla/entities.h"

#define FULL_DRAW_TICKS 20
#define SHORTEST_DRAW_TICKS 3
#define SAFE_FALL 3

/* One of 0 to `count` - 1. */
static double roll_below(struct hit *hit, double count)
{
	int sides = (int)count;

	return sides > 1 ? dice_pick(&hit->dice, "damage", sides, (sides - 1) / 2) : 0;
}

static const char *how_rolled(const struct hit *hit)
{
	return dice_are_on(&hit->dice) ? "the roll gives" : "without dice, the median is";
}

static double rolled_melee(struct hit *hit)
{
	double base = vanilla_base_damage(hit);

	if (base < 1)
		return base;
	double damage = base / 2 + roll_below(hit, floor(base));

	TRACE(hit, STAGE_ATTACK, "it deals half of %g, and 0 to %g more: %s %g", base,
	      floor(base) - 1, how_rolled(hit), damage);
	return damage;
}

static double critical_arrow(struct hit *hit, double base)
{
	double sides = floor(base / 2) + 2;
	double damage = base + roll_below(hit, sides);

	TRACE(hit, STAGE_ATTACK, "a critical arrow deals %g, and 0 to %g more: %s %g", base,
	      sides - 1, how_rolled(hit), damage);
	return damage;
}

static double players_arrow(struct hit *hit)
{
	double ticks = least(stat_of(hit->attacker, MC_DRAW_TICKS), FULL_DRAW_TICKS);
	double power = stat_of(hit->attacker, MC_POWER);
	double damage = ceil(ticks * (ticks + 40) * (4 + power) / 800);

	if (ticks < SHORTEST_DRAW_TICKS) {
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED,
		        "a bow drawn for less than 3 ticks does not shoot");
		return 0;
	}
	TRACE(hit, STAGE_ATTACK,
	      "drawn for %g ticks: %g x (%g + 40) x (4 + Power %g) / 800, rounded up, is %g", ticks,
	      ticks, ticks, power, damage);
	CITE(hit, {OF_ATTACKER(MC_POWER), .count = 2, IF_GIVEN});
	return ticks == FULL_DRAW_TICKS ? critical_arrow(hit, damage) : damage;
}

/* The chance that a triangular roll between -1 and 1 is at most `z`. */
static double triangular_below(double z)
{
	z = clamp(z, -1, 1);
	return z < 0 ? (1 + z) * (1 + z) / 2 : 1 - (1 - z) * (1 - z) / 2;
}

/* The roll is less than 2 wide, so it rounds up to one of three whole numbers. */
static double mobs_arrow(struct hit *hit)
{
	static const double spread = 0.9188;
	double power = stat_of(hit->attacker, MC_POWER);
	double centre = 1.6 * (2 + 0.11 * setting_of(hit, MC_DIFFICULTY) + 0.5 * power);
	double lowest = floor(centre - spread) + 1;
	double chances[3];
	int median = 0;

	for (int i = 0; i < (int)COUNT_OF(chances); i++) {
		double below = triangular_below((lowest + i - 1 - centre) / spread);

		chances[i] = triangular_below((lowest + i - centre) / spread) - below;
		if (below < 0.5)
			median = i;
	}
	double damage = lowest + dice_pick_weighted(&hit->dice, "damage", chances,
	                                            COUNT_OF(chances), median);

	TRACE(hit, STAGE_ATTACK, "a mob's arrow deals %g, give or take %g, rounded up: %s %g",
	      centre, spread, how_rolled(hit), damage);
	CITE(hit, {OF_ATTACKER(MC_POWER), IF_GIVEN}, {OF_RULES(MC_DIFFICULTY), IF_GIVEN});
	return damage;
}

static double input_or(const struct hit *hit, int slot, double otherwise)
{
	return input_given(hit, slot) ? input_of(hit, slot) : otherwise;
}

static double explosion(struct hit *hit, const struct mob_move *row)
{
	double power = input_or(hit, MC_BLAST_POWER, row->figure);
	double distance = input_or(hit, IN_DISTANCE, row->distance);

	if (power == 0 || distance > 2 * power) {
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED,
		        "a blast reaches only twice as far as its power");
		return 0;
	}
	double impact = 1 - distance / (2 * power);
	double damage = 7 * power * (impact * impact + impact) + 1;

	TRACE(hit, STAGE_ATTACK,
	      "a blast of power %g from %g blocks: 7 x %g x (%g^2 + %g) + 1 = %g", power, distance,
	      power, impact, impact, damage);
	CITE(hit, {OF_ROW(MC_BLAST_POWER), IF_GIVEN}, {OF_ROW(IN_DISTANCE), IF_GIVEN});
	return damage;
}

static double fall(struct hit *hit)
{
	double damage = ceil(input_of(hit, IN_DISTANCE) - SAFE_FALL);

	if (!input_given(hit, IN_DISTANCE)) {
		hit_fail(hit, "distance", "a fall needs its distance, in blocks");
		return 0;
	}
	if (damage <= 0) {
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED,
		        "a fall of up to 3 blocks is harmless");
		return 0;
	}
	TRACE(hit, STAGE_ATTACK, "a fall of %g blocks, less 3 and rounded up, deals %g",
	      input_of(hit, IN_DISTANCE), damage);
	CITE(hit, {OF_ROW(IN_DISTANCE)});
	return damage;
}

static double fixed(struct hit *hit, double damage)
{
	TRACE(hit, STAGE_ATTACK, "%g damage of type %s", damage, hit->type->name);
	return damage;
}

static double by_rule(struct hit *hit, const struct mob_move *row)
{
	switch (row->rule) {
	case RULE_ROLL:
		return rolled_melee(hit);
	case RULE_CRITICAL:
		return critical_arrow(hit, row->figure);
	case RULE_BOW:
		return players_arrow(hit);
	case RULE_MOB_ARROW:
		return mobs_arrow(hit);
	case RULE_EXPLOSION:
		return explosion(hit, row);
	case RULE_FALL:
		return fall(hit);
	case RULE_BEAM:
		return fixed(hit, row->figure + (setting_of(hit, MC_DIFFICULTY) == HARD ? 2 : 0));
	case RULE_HARMING:
		return fixed(hit, 6);
	case RULE_SNOWBALL:
		return fixed(hit, entity_of(hit, hit->defender)->special == BLAZE ? 3 : 0);
	default:
		return fixed(hit, row->figure);
	}
}

float move_damage(struct hit *hit, const struct move *move)
{
	return (float)by_rule(hit, move->row);
}
