/* Each row is one hit between fresh fighters. */
#include "batch/evaluator.h"
#include "engine/fighter_cache.h"

static void *open_cache(struct evaluator *evaluator)
{
	struct fighter_cache *cache = arena_take(&evaluator->encounter.memory, sizeof(*cache));

	fighter_cache_open(cache, &evaluator->encounter);
	return cache;
}

static bool resolve(struct evaluator *evaluator)
{
	return encounter_play(&evaluator->encounter);
}

static const struct cell *cell_or_empty(const struct row *row, size_t column)
{
	static const struct cell empty = {"", 0};

	return column == NO_COLUMN ? &empty : &row->cells[column];
}

static bool evaluate_with_cache(struct evaluator *evaluator, const struct row *row)
{
	struct fighter_cache *cache = evaluator->mode_state;
	const struct cached_names names =
		fighter_cache_find(cache, cell_or_empty(row, evaluator->attacker_column),
	                           cell_or_empty(row, evaluator->defender_column),
	                           cell_or_empty(row, evaluator->type_column));

	if (!evaluator_read_cells(evaluator, row))
		return false;
	evaluator_begin_lone_row(evaluator, row);
	if (evaluator->diagnostics->failed)
		return false;
	return fighter_cache_play(cache, &names) && evaluator_note_unrolled(evaluator);
}

const struct play_mode hit_mode = {
	.name = "hit",
	.headline = OUT_DEALT,
	.open = open_cache,
	.begin_row = evaluator_begin_lone_row,
	.resolve = resolve,
	.evaluate = evaluate_with_cache,
};
