/* Between hits. Pools are refilled at each whole second of the fight. */
#include "systems/dragonminez/dragonminez.h"
#include "systems/dragonminez/regeneration.h"

/* A stun's end is an event, so nothing that holds poise back changes inside the gap. */
static void regain_poise(struct hit *hit)
{
	struct fighter *fighter = hit->defender;
	double first = dmz_poise_returns_at(fighter);
	double step = 0.1 * pool_max_of(fighter, POOL_POISE) *
	              (1 + 0.05 * stat_of(fighter, DMZ_MEDITATION));

	if (first > hit->time)
		return;
	double seconds = periods_between(first, SECOND_MS, fighter->clock, hit->time);

	dmz_gain(fighter, POOL_POISE, to_quarters(most(1, step)) * seconds);
}

/* So that two fighters who would go on alike have the same state. */
static void clear_spent_timers(struct fighter *fighter, double time)
{
	static const struct {
		int until, count;
	} counts[] = {
		{DMZ_STREAK_UNTIL, DMZ_STREAK},
		{DMZ_STACKS_UNTIL, DMZ_STACKS},
		{DMZ_SWINGS_UNTIL, DMZ_SWINGS_COUNTED},
		{DMZ_COMBO_UNTIL, DMZ_NEXT_STEP},
	};
	double *now = fighter->now;

	for (int timer = DMZ_POISE_READY_AT; timer <= DMZ_SWINGING_UNTIL; timer++)
		if (now[timer] < time)
			now[timer] = 0;
	for (size_t i = 0; i < COUNT_OF(counts); i++)
		if (now[counts[i].until] < time)
			now[counts[i].until] = now[counts[i].count] = 0;
}

static void catch_up(struct hit *hit)
{
	bool had_full_ki = dmz_has_full_ki(hit->defender);

	dmz_move_surge_bar(hit);
	dmz_play_seconds(hit);
	regain_poise(hit);
	if (!had_full_ki)
		dmz_note_ki_gain(hit);
	clear_spent_timers(hit->defender, hit->time);
}

static bool has_form_end_to_log(const struct fighter *fighter)
{
	return state_flag(fighter, DMZ_ENDED_FORM + OWN_FORM) ||
	       state_flag(fighter, DMZ_ENDED_FORM + STACK_FORM);
}

static double next_event(const struct hit *hit)
{
	return has_form_end_to_log(hit->defender) ? hit->defender->clock
	                                          : dmz_next_surge_event(hit);
}

static void happen(struct hit *hit)
{
	if (has_form_end_to_log(hit->defender))
		dmz_log_form_end(hit);
	else
		dmz_play_surge_event(hit);
}

static bool act(struct hit *hit)
{
	struct fighter *fighter = hit->defender;

	if (hit->action == ACTION_GUARD || hit->action == ACTION_RELEASE)
		dmz_stop_charge(fighter);
	if (!is_player(fighter) || (hit->action != ACTION_CHARGE && hit->action != ACTION_DASH))
		return false;
	if (dmz_is_stunned(fighter) || dmz_is_down(fighter))
		end_hit(hit, STAGE_EFFECTS, RESULT_CANCELLED, "it is stunned or knocked down");
	else if (hit->action == ACTION_CHARGE)
		dmz_start_charge(hit);
	else
		dmz_dash(hit);
	return true;
}

static double stunned_until(const struct hit *hit)
{
	const struct effect *stun = effect_find(hit->defender, EFFECT_STUNNED);
	const struct effect *fall = effect_find(hit->defender, EFFECT_KNOCKED_DOWN);

	return most(stun ? stun->until : 0, fall ? fall->until : 0);
}

const struct timing dmz_timing = {.catch_up = catch_up,
                                  .summary_time = dmz_summary_time,
                                  .next_event = next_event,
                                  .happen = happen,
                                  .act = act,
                                  .hittable_at = dmz_technique_ready_at,
                                  .stunned_until = stunned_until};
