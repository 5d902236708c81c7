/* Between hits. Pools are refilled at each whole second of the fight. */
#include "systems/dragonminez/dragonminez.h"

static void regain_poise(struct hit *hit)
{
	struct fighter *fighter = hit->defender;
	double from = most(fighter->clock, fighter->now[DMZ_POISE_READY_AT] - 1);
	double step = 0.1 * pool_max_of(fighter, POOL_POISE) *
	              (1 + 0.05 * stat_of(fighter, DMZ_MEDITATION));

	/* A stun's end is an event, so neither of these changes inside the gap. */
	if (from < hit->time && !dmz_is_guarding(fighter) && !dmz_is_stunned(fighter))
		dmz_gain(fighter, POOL_POISE,
		         to_quarters(most(1, step)) *
		                 periods_between(0, SECOND_MS, from, hit->time));
}

static void catch_up(struct hit *hit)
{
	struct fighter *fighter = hit->defender;

	dmz_gain(fighter, POOL_STAMINA,
	         to_quarters(stat_of(fighter, STAT_STAMINA_REGENERATION)) *
	                 periods_between(0, SECOND_MS, fighter->clock, hit->time));
	regain_poise(hit);
	dmz_catch_up_ki(hit);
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

const struct timing dmz_timing = {.catch_up = catch_up,
                                  .next_event = dmz_next_surge_event,
                                  .happen = dmz_play_surge_event,
                                  .act = act};
