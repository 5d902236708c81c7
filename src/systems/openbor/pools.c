/* Health, MP, guard and the knockdown count: how they start, recover and are reported. */
#include "engine/pool.h"
#include "systems/openbor/openbor.h"

enum { NAMELESS_ATTACKER_HEALTH = 100 };

double bor_max_health(struct hit *hit, const struct fighter *fighter)
{
	double maximum = stat_of(fighter, STAT_MAX_HEALTH);

	if (fighter == hit->attacker && fighter->nameless && !stat_given(fighter, STAT_MAX_HEALTH))
		maximum = NAMELESS_ATTACKER_HEALTH;
	return to_int32(pool_maximum(fighter, STAT_HEALTH, maximum));
}

static double max_mana(const struct fighter *fighter)
{
	return to_int32(pool_maximum(fighter, STAT_MANA, stat_of(fighter, STAT_MAX_MANA)));
}

static void spawn_guard(struct fighter *fighter)
{
	double *now = fighter->now;
	double maximum = stat_of(fighter, OB_GUARDPOINTS);

	if (maximum == 0)
		now[OB_GUARD_LEFT] = 0;
	else if (stat_is_new(fighter, OB_GUARD) || now[OB_GUARD_MAXIMUM] == 0)
		now[OB_GUARD_LEFT] = stat_or(fighter, OB_GUARD, maximum);
	else if (maximum != now[OB_GUARD_MAXIMUM])
		now[OB_GUARD_LEFT] = least(now[OB_GUARD_LEFT], maximum);
	now[OB_GUARD_MAXIMUM] = maximum;
}

void bor_spawn(struct hit *hit, struct fighter *fighter)
{
	double *now = fighter->now;

	if (hit->rules->combat == &openbor_system && fighter->body == &one_pool)
		now[STATE_HEALTH] = trunc(now[STATE_HEALTH]);
	pool_fill(fighter, OB_MANA, STAT_MANA, max_mana(fighter));
	spawn_guard(fighter);
	if (stat_is_new(fighter, OB_FROZEN))
		now[OB_FROZEN_UNTIL] = stat_flag(fighter, OB_FROZEN) ? NEVER : -NEVER;
	if (fighter->fresh)
		now[OB_COUNT_KEPT_UNTIL] = -NEVER;
}

bool bor_is_frozen(const struct hit *hit)
{
	return hit->time <= hit->defender->now[OB_FROZEN_UNTIL];
}

void bor_thaw(struct hit *hit)
{
	hit->defender->now[OB_FROZEN_UNTIL] = -NEVER;
}

double bor_knockdown_count(const struct hit *hit)
{
	const struct fighter *defender = hit->defender;

	return hit->time <= defender->now[OB_COUNT_KEPT_UNTIL]
	               ? defender->now[OB_COUNT_LEFT]
	               : stat_float(defender, OB_KNOCKDOWNCOUNT);
}

/* The steps keep to the fight's clock. No hit restarts them, but ice puts them back. */
static double steps_between(const struct fighter *fighter, double period, double from, double to)
{
	return periods_between(period + fighter->now[OB_RECOVERY_DELAY], period, from, to);
}

static void recover_guard(struct hit *hit, double rate, double from, double to)
{
	double *now = hit->defender->now;
	double period = setting_of(hit, OB_RECOVERY_SECONDS) * SECOND_MS;
	double steps = steps_between(hit->defender, period, from, to);

	if (steps == 0)
		return;
	double after_first = least(now[OB_GUARD_LEFT] + rate, now[OB_GUARD_MAXIMUM]);

	now[OB_GUARD_LEFT] =
		clamp(after_first + (steps - 1) * rate, INT32_MIN, now[OB_GUARD_MAXIMUM]);
}

/* A gap has at most three parts: reeling, blocking and idle. */
static void catch_guard_up(struct hit *hit, double from)
{
	const struct fighter *fighter = hit->defender;
	bool reeling = bor_pose_at(fighter, from).kind > POSE_IDLE;
	double raised = reeling ? least(fighter->now[OB_POSE_UNTIL], hit->time) : from;
	double lowered = clamp(fighter->now[OB_RELEASE_UNTIL], raised, hit->time);
	double rate = stat_of(fighter, OB_GUARDRATE);
	double half = setting_flag(hit, OB_EXACT_HALF_RECOVERY) ? rate / 2 : trunc(rate / 2);

	recover_guard(hit, rate, from, raised);
	recover_guard(hit, half, raised, lowered);
	recover_guard(hit, rate, lowered, hit->time);
}

static void catch_mana_up(struct hit *hit, double from)
{
	struct fighter *fighter = hit->defender;
	double *now = fighter->now;
	double usual = hit->rules->combat == &openbor_system ? USUAL_MP_RATE : 0;
	double rate = stat_or(fighter, STAT_MANA_REGENERATION, usual);
	double steps = steps_between(fighter, SECOND_MS, from, hit->time);
	double stable = stat_of(fighter, OB_MPSTABLE);

	if (steps == 0 || max_mana(fighter) == 0)
		return;
	if (stable == 1 && rate > 0)
		steps = clamp(ceil((stat_of(fighter, OB_MPSTABLEVAL) - now[OB_MANA]) / rate), 0,
		              steps);
	if (stable >= 2 && stable <= 4)
		hit_note(hit, fighter->name,
		         "the MP of " QUOTED
		         " only rises here, since mpset modes 2 to 4 are not modelled",
		         fighter->name);
	now[OB_MANA] = least(now[OB_MANA] + steps * rate, max_mana(fighter));
}

/* Time stands still for a frozen body. Returns when it goes on again. */
static double wait_for_thaw(struct hit *hit)
{
	struct fighter *fighter = hit->defender;
	double *now = fighter->now;
	double thaws_at = clamp(now[OB_FROZEN_UNTIL], fighter->clock, hit->time);
	double frozen_for = thaws_at - fighter->clock;
	double period = setting_of(hit, OB_RECOVERY_SECONDS) * SECOND_MS;

	if (frozen_for > 0) {
		bor_postpone(fighter, fighter->clock, frozen_for);
		now[OB_RECOVERY_DELAY] = fmod(now[OB_RECOVERY_DELAY] + frozen_for, period);
	}
	if (!bor_is_frozen(hit))
		bor_thaw(hit);
	return thaws_at;
}

void bor_catch_up(struct hit *hit)
{
	double *now = hit->defender->now;
	double from = wait_for_thaw(hit);

	catch_mana_up(hit, from);
	if (now[OB_GUARD_MAXIMUM] > 0)
		catch_guard_up(hit, from);
	if (now[OB_COUNT_KEPT_UNTIL] < hit->time) {
		now[OB_COUNT_KEPT_UNTIL] = -NEVER;
		now[OB_COUNT_LEFT] = 0;
	}
	bor_forget_spent_poses(hit);
	bor_forget_past_blows(hit->defender, hit->time);
}

void bor_report(struct hit *hit)
{
	const struct fighter *defender = hit->defender;

	set_outcome(hit, OUT_MANA_AFTER, trunc(defender->now[OB_MANA]));
	set_outcome(hit, OB_GUARD_AFTER, defender->now[OB_GUARD_LEFT]);
	set_outcome(hit, OB_KNOCKDOWN_COUNT_AFTER, bor_knockdown_count(hit));
	set_outcome(hit, OB_FROZEN_AFTER, bor_is_frozen(hit));
	hit_report_effect(hit, "frozen", bor_is_frozen(hit));
	if (!*hit->out[OB_ANIMATION].text)
		bor_show(hit, bor_pose_at(defender, hit->time));
	if (hit->action == ACTION_HIT && has_attacker(hit))
		set_outcome(hit, OB_ATTACKER_HEALTH_AFTER, hit->attacker->now[STATE_HEALTH]);
}
