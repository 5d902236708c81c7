/* Each row's hit is repeated until the defender dies. */
#include "batch/evaluator.h"

static void *open_ttk(struct evaluator *evaluator)
{
	struct ttk *ttk = arena_take(&evaluator->encounter.memory, sizeof(*ttk));

	ttk_open(ttk, &evaluator->play->plan, evaluator->encounter.hit.rules,
	         evaluator->diagnostics, &evaluator->observer);
	return ttk;
}

static void close_ttk(void *ttk)
{
	ttk_close(ttk);
}

static bool resolve(struct evaluator *evaluator)
{
	return ttk_play(evaluator->mode_state, &evaluator->encounter);
}

const struct play_mode ttk_mode = {
	.name = "ttk",
	.stages = STAGE_BIT(STAGE_TTK) | STAGE_BIT(STAGE_TRIALS) | STAGE_BIT(STAGE_WITHIN),
	.is_timed = true,
	.is_summary = true,
	.open = open_ttk,
	.close = close_ttk,
	.begin_row = evaluator_begin_lone_row,
	.resolve = resolve,
};
