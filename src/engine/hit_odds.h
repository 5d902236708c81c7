/* One hit under every way that the dice can fall, or under many trials. */
#ifndef ENGINE_HIT_ODDS_H
#define ENGINE_HIT_ODDS_H

#include "engine/dice_script.h"
#include "engine/encounter.h"
#include "engine/outcome_means.h"
#include "engine/plan.h"

struct hit_odds {
	const struct plan *plan;
	const struct observer *observer;
	struct outcome_means means;
	struct dice_script script;
};

/* It borrows the plan and the observer. */
void hit_odds_open(struct hit_odds *odds, const struct plan *plan, const struct rules *rules,
                   const struct observer *observer);

/* Leaves the means in `encounter->hit`. False if any way is in error. */
bool hit_odds_play(struct hit_odds *odds, struct encounter *encounter);
void hit_odds_close(struct hit_odds *odds);

#endif
