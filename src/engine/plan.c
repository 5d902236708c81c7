#include "engine/plan.h"

enum { FEWEST_FALLBACK_TRIALS = 200, REPLAYS_IN_A_TRIAL = 20 };

long plan_fallback_trials(const struct plan *plan)
{
	long trials = plan->replay_budget / REPLAYS_IN_A_TRIAL;

	if (trials > USUAL_FALLBACK_TRIALS)
		return USUAL_FALLBACK_TRIALS;
	return trials < FEWEST_FALLBACK_TRIALS ? FEWEST_FALLBACK_TRIALS : trials;
}

void plan_fall_back(const struct plan *plan, struct hit *hit)
{
	hit->dice.mode = DICE_SEEDED;
	hit->dice.log->sampled = true;
	hit_note(hit, NULL,
	         "exact odds would take more than %ld replays, so this row and any like it are "
	         "sampled %ld times instead",
	         plan->replay_budget, plan_fallback_trials(plan));
}
