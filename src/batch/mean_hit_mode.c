/* Each row is one hit, played under every way of the dice or under many trials. */
#include "batch/evaluator.h"
#include "engine/hit_odds.h"

static void *open_odds(struct evaluator *evaluator)
{
	struct hit_odds *odds = arena_take(&evaluator->encounter.memory, sizeof(*odds));

	hit_odds_open(odds, &evaluator->play->plan, evaluator->encounter.hit.rules,
	              &evaluator->observer);
	return odds;
}

static void close_odds(void *odds)
{
	hit_odds_close(odds);
}

static bool resolve(struct evaluator *evaluator)
{
	return hit_odds_play(evaluator->mode_state, &evaluator->encounter);
}

const struct play_mode mean_hit_mode = {
	.name = "hit",
	.headline = OUT_DEALT,
	.usual_odds = "result,block,dealt,health_after,dead,chance",
	.open = open_odds,
	.close = close_odds,
	.begin_row = evaluator_begin_lone_row,
	.resolve = resolve,
};
