#include "engine/hit_odds.h"

void hit_odds_open(struct hit_odds *odds, const struct plan *plan, const struct rules *rules,
                   const struct observer *observer)
{
	*odds = (struct hit_odds){plan, .observer = observer};
	means_open(&odds->means, rules);
}

static void weigh(struct hit_odds *odds, const struct hit *hit, double weight)
{
	means_add(&odds->means, hit, weight);
	if (odds->observer->weigh)
		odds->observer->weigh(hit, weight, odds->observer->context);
}

/* Returns false if there are more ways than the budget allows. */
static bool play_every_way(struct hit_odds *odds, struct encounter *encounter)
{
	struct hit *hit = &encounter->hit;

	hit->dice.log->script = &odds->script;
	dice_script_start(&odds->script);
	for (long replays = 0; replays < odds->plan->replay_budget; replays++) {
		if (!encounter_play(encounter))
			return true;
		weigh(odds, hit, odds->script.chance);
		if (!dice_script_next(&odds->script))
			return true;
	}
	return false;
}

static void play_trials(struct hit_odds *odds, struct encounter *encounter, long trials)
{
	struct hit *hit = &encounter->hit;

	for (long trial = 0; trial < trials; trial++) {
		hit->dice.trial = (uint64_t)trial;
		if (!encounter_play(encounter))
			return;
		weigh(odds, hit, 1);
		if (!hit->dice.log->rolled)
			return;
	}
}

bool hit_odds_play(struct hit_odds *odds, struct encounter *encounter)
{
	struct hit *hit = &encounter->hit;

	means_empty(&odds->means);
	if (!odds->plan->exact) {
		play_trials(odds, encounter, odds->plan->trials);
	} else if (!play_every_way(odds, encounter)) {
		means_empty(&odds->means);
		if (odds->observer->forget)
			odds->observer->forget(odds->observer->context);
		plan_fall_back(odds->plan, hit);
		play_trials(odds, encounter, plan_fallback_trials(odds->plan));
	}
	means_report(&odds->means, hit);
	return !hit->diagnostics->failed;
}

void hit_odds_close(struct hit_odds *odds)
{
	means_close(&odds->means);
	dice_script_free(&odds->script);
}
