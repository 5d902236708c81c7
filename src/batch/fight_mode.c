/* The rows are a timeline, on which the fighters are kept from row to row. */
#include "batch/evaluator.h"
#include "batch/fight_log.h"
#include "engine/fight.h"

struct fight_state {
	struct fight fight;
	struct text label;
	size_t variant;
	long rows_with_dice;
	struct batch shown;
};

static void *open_fight(struct evaluator *evaluator)
{
	struct fight_state *state = arena_allocate(&evaluator->encounter.memory, 1, sizeof(*state));

	fight_open(&state->fight, evaluator->encounter.hit.rules, evaluator->diagnostics,
	           &evaluator->observer);
	return state;
}

static void close_fight(void *mode_state)
{
	struct fight_state *state = mode_state;

	fight_close(&state->fight);
	text_free(&state->label);
	batch_free(&state->shown);
}

/* A change in the `fight` column starts afresh. An empty cell goes on with the fight above. */
static void find_fight(struct fight_state *state, const struct hit *hit, const struct row *row)
{
	const char *label = input_text(hit, IN_FIGHT);
	bool relabelled = *label && !same_name(label, text_string(&state->label));

	if (!relabelled && row->variant == state->variant)
		return;
	fight_restart(&state->fight);
	state->variant = row->variant;
	state->label.length = 0;
	text_add(&state->label, label);
}

static void begin_row(struct evaluator *evaluator, const struct row *row)
{
	struct fight_state *state = evaluator->mode_state;
	const struct hit *hit = &evaluator->encounter.hit;

	find_fight(state, hit, row);
	/* Adding a `wait` row must not change the dice of the rows below it. */
	if (input_of(hit, IN_ACTION) != ACTION_WAIT)
		state->rows_with_dice++;
	evaluator_pick_dice(evaluator, state->rows_with_dice);
}

static bool resolve(struct evaluator *evaluator)
{
	struct fight_state *state = evaluator->mode_state;

	return fight_play(&state->fight, &evaluator->encounter);
}

static const struct row *shown_row(struct evaluator *evaluator, const struct row *row,
                                   const struct hit *hit)
{
	struct fight_state *state = evaluator->mode_state;

	return fight_log_row(&state->shown, text_string(&state->label), evaluator->columns, row,
	                     hit);
}

const struct play_mode fight_mode = {
	.name = "fight",
	.stages = STAGE_BIT(STAGE_FIGHT),
	.input_stages = STAGE_BIT(STAGE_FIGHT),
	.headline = OUT_DEALT,
	.is_timed = true,
	.is_log = true,
	.open = open_fight,
	.close = close_fight,
	.begin_row = begin_row,
	.resolve = resolve,
	.add_columns = fight_log_add_columns,
	.shown_row = shown_row,
};
