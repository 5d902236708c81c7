/* Each row is played to the death: by the attacker alone in `ttk`, and by both in a duel. */
#include "batch/evaluator.h"
#include "engine/duel.h"
#include "engine/ttk.h"

static void *open_results(struct evaluator *evaluator, bool is_duel)
{
	struct bout_results *results = arena_take(&evaluator->encounter.memory, sizeof(*results));

	bout_results_open(results, &evaluator->play->plan, is_duel, evaluator->encounter.hit.rules,
	                  evaluator->diagnostics, &evaluator->observer);
	return results;
}

static void close_results(void *results)
{
	bout_results_close(results);
}

static void *open_ttk(struct evaluator *evaluator)
{
	return open_results(evaluator, false);
}

static bool resolve_ttk(struct evaluator *evaluator)
{
	return ttk_play(evaluator->mode_state, &evaluator->encounter);
}

const struct play_mode ttk_mode = {
	.name = "ttk",
	.stages = STAGE_BIT(STAGE_TTK) | STAGE_BIT(STAGE_TRIALS) | STAGE_BIT(STAGE_WITHIN) |
                  STAGE_BIT(STAGE_CUMULATIVE),
	.input_stages = STAGE_BIT(STAGE_TTK),
	.headline = OUT_HITS_TO_KILL,
	.usual_odds = "hits_to_kill,chance,cumulative",
	.is_timed = true,
	.is_summary = true,
	.open = open_ttk,
	.close = close_results,
	.begin_row = evaluator_begin_lone_row,
	.resolve = resolve_ttk,
};

static void *open_duel(struct evaluator *evaluator)
{
	return open_results(evaluator, true);
}

static bool resolve_duel(struct evaluator *evaluator)
{
	return duel_play(evaluator->mode_state, &evaluator->encounter);
}

const struct play_mode duel_mode = {
	.name = "duel",
	.stages = STAGE_BIT(STAGE_DUEL),
	.input_stages = STAGE_BIT(STAGE_TTK),
	.headline = OUT_WIN_CHANCE,
	.usual_odds = "winner,chance",
	.is_timed = true,
	.is_summary = true,
	.needs_attacker = true,
	.open = open_duel,
	.close = close_results,
	.begin_row = evaluator_begin_lone_row,
	.resolve = resolve_duel,
};
