/* The passive dodge that Meditation gives to the faster or the stronger. */
#include "systems/dragonminez/dragonminez.h"

#define AFTER_DASH_MS (15 * TICK_MS)
#define GLIND_FACTOR 1.5

struct contest {
	const char *measure;
	double own;
	double other;
	int first_setting; /* of three: the need at level 1 and at level 10, then the span */
};

static struct contest contest_of(const struct hit *hit)
{
	double speed = dmz_speed(hit, hit->defender);

	if (is_player(hit->attacker))
		return (struct contest){"Speed", speed, dmz_speed(hit, hit->attacker),
		                        DMZ_SPEED_NEED_FIRST};
	double power = dmz_battle_power(hit, hit->attacker);

	if (power <= 0)
		return (struct contest){"Speed", speed, setting_of(hit, DMZ_MOB_SPEED),
		                        DMZ_SPEED_NEED_FIRST};
	return (struct contest){"Battle Power", dmz_battle_power(hit, hit->defender), power,
	                        DMZ_POWER_NEED_FIRST};
}

static double mix(double from, double to, double share)
{
	return from + (to - from) * share;
}

static double contest_chance(struct hit *hit)
{
	const struct contest contest = contest_of(hit);
	double skill = (least(stat_of(hit->defender, DMZ_MEDITATION), 10) - 1) / 9;
	double need = mix(setting_of(hit, contest.first_setting),
	                  setting_of(hit, contest.first_setting + 1), skill);
	double span = setting_of(hit, contest.first_setting + 2);
	double ratio = contest.other > 0 ? contest.own / contest.other : 0;
	int top = is_player(hit->attacker) ? DMZ_DODGE_TOP_PVP : DMZ_DODGE_TOP_PVE;

	TRACE(hit, STAGE_DODGE, "%s %g against %g is a ratio of %g, and a dodge needs %g",
	      contest.measure, contest.own, contest.other, ratio, need);
	CITE(hit, {OF_DEFENDER(DMZ_MEDITATION)}, {OF_DEFENDER(DMZ_SPEED), .count = 2},
	     {OF_ATTACKER(DMZ_SPEED), .count = 2}, {OF_RULES(contest.first_setting), .count = 2});
	if (ratio < need)
		return 0;
	double high = setting_of(hit, top) * mix(setting_of(hit, DMZ_DODGE_FLOOR), 1, skill);
	double low = least(setting_of(hit, DMZ_DODGE_BASE), high);
	double lead = clamp(log(ratio / need) / log(span), 0, 1);

	TRACE(hit, STAGE_DODGE,
	      "that is %g of the way to %g times the need: %g + (%g - %g) x %g = %g", lead, span,
	      low, high, low, lead, mix(low, high, lead));
	CITE(hit, {OF_RULES(contest.first_setting + 2)}, {OF_RULES(DMZ_DODGE_BASE)},
	     {OF_RULES(top)}, {OF_RULES(DMZ_DODGE_FLOOR)});
	return mix(low, high, lead);
}

static double streak_of(const struct hit *hit)
{
	const double *now = hit->defender->now;

	return hit->time <= now[DMZ_STREAK_UNTIL] ? now[DMZ_STREAK] : 0;
}

static double dodge_chance(struct hit *hit)
{
	double chance = contest_chance(hit);
	double streak = streak_of(hit);

	if (chance > 0 && same_name(stat_text(hit->defender, DMZ_RACE), "glind")) {
		chance = least(chance * GLIND_FACTOR, 1);
		TRACE(hit, STAGE_DODGE, "a glind's chance is half as much again: %g", chance);
	}
	if (chance > 0 && streak > 0) {
		chance *= pow(setting_of(hit, DMZ_STREAK_FACTOR), streak);
		TRACE(hit, STAGE_DODGE, "a streak of %g lowers it to %g", streak, chance);
		CITE(hit, {OF_RULES(DMZ_STREAK_FACTOR)});
	}
	return chance;
}

static double dodge_price(const struct hit *hit)
{
	double max_stamina = pool_max_of(hit->defender, POOL_STAMINA);

	return isinf(max_stamina) ? 0 : (float)(max_stamina * setting_of(hit, DMZ_DODGE_COST));
}

static const char *why_no_dodge(const struct hit *hit)
{
	const struct fighter *defender = hit->defender;

	if (!setting_flag(hit, DMZ_SPEED_ENABLED) || !setting_flag(hit, DMZ_DODGE_ENABLED))
		return "it is off in these rules";
	if (!is_melee(hit))
		return "only melee can be dodged";
	if (!is_player(defender))
		return "only players dodge";
	if (stat_of(defender, DMZ_MEDITATION) < 1)
		return "the defender has no Meditation";
	if (dmz_is_stunned(defender))
		return "the defender is stunned";
	if (dmz_ms_since_dash(hit) < AFTER_DASH_MS)
		return "the defender has just dashed";
	if (hit->time < defender->now[DMZ_DODGE_READY_AT])
		return "the last dodge was too recent";
	if (pool_of(defender, POOL_STAMINA) < dodge_price(hit))
		return "the defender lacks the stamina";
	return NULL;
}

static void roll(struct hit *hit, double chance)
{
	struct fighter *defender = hit->defender;
	double price = dodge_price(hit);

	set_outcome(hit, OUT_DODGE_CHANCE, chance);
	set_outcome(hit, DMZ_OUT_DODGE_COST, dmz_cost(defender, POOL_STAMINA, price));
	TRACE(hit, STAGE_DODGE, "a dodge has a chance of %g, and would cost %g stamina", chance,
	      outcome_of(hit, DMZ_OUT_DODGE_COST));
	CITE(hit, {OF_RULES(DMZ_DODGE_COST)});
	if (!dice_chance(&hit->dice, "dodge", chance)) {
		TRACE(hit, STAGE_DODGE, "it does not come up%s",
		      dice_are_on(&hit->dice) ? "" : ": there are no dice without --seed");
		return;
	}
	dmz_spend(hit, defender, POOL_STAMINA, price);
	defender->now[DMZ_STREAK] = streak_of(hit) + 1;
	defender->now[DMZ_STREAK_UNTIL] = after_ticks(hit, DMZ_STREAK_TICKS);
	defender->now[DMZ_DODGE_READY_AT] = after_ticks(hit, DMZ_DODGE_COOLDOWN);
	end_hit(hit, STAGE_DODGE, RESULT_DODGED, "the defender dodges");
}

double dmz_dodge(struct hit *hit, double amount)
{
	if (dmz_evades_in_time(hit))
		return 0;
	const char *obstacle = why_no_dodge(hit);
	double chance = obstacle ? 0 : dodge_chance(hit);

	if (chance > 0)
		roll(hit, chance);
	else
		TRACE(hit, STAGE_DODGE, "no dodge: %s",
		      obstacle ? obstacle : "these figures give no chance of one");
	return hit_is_over(hit) ? 0 : amount;
}
