#include "analysis/matrix_sums.h"

#include "support/arithmetic.h"
#include "support/memory.h"

#include <stdlib.h>

struct cell_sum *sums_at(struct matrix_sums *sums, const char *place, size_t length)
{
	size_t index = byte_map_add(&sums->by_place, place, length);

	if (index == sums->count)
		PUSH(sums, (struct cell_sum){.least = INFINITY, .greatest = -INFINITY});
	return &sums->items[index];
}

static const struct cell_odds *copy_odds(const struct matrix_cell *cell, struct arena *memory)
{
	size_t size = cell->odds_count * sizeof(*cell->odds);

	return size > 0 ? memcpy(arena_take(memory, size), cell->odds, size) : NULL;
}

/* Words have no mean, so rows that disagree say so. */
static const char *combine_texts(const char *kept, const char *more, struct arena *memory)
{
	if (!kept)
		return arena_string(memory, more);
	return strcmp(kept, more) == 0 ? kept : "mixed";
}

void sums_add(struct matrix_sums *sums, struct cell_sum *into, const struct cell_sum *more)
{
	struct matrix_cell *cell = &into->cell;

	if (cell->rows == 0 || more->cell.first_row < cell->first_row) {
		cell->first_row = more->cell.first_row;
		cell->odds = copy_odds(&more->cell, &sums->memory);
		cell->odds_count = more->cell.odds_count;
	}
	if (more->cell.text)
		cell->text = combine_texts(cell->text, more->cell.text, &sums->memory);
	cell->rows += more->cell.rows;
	cell->is_sampled |= more->cell.is_sampled;
	if (more->numbers == 0)
		return;
	into->numbers += more->numbers;
	into->sum += more->sum;
	into->least = least(into->least, more->least);
	into->greatest = most(into->greatest, more->greatest);
}

void sums_merge(struct matrix_sums *into, const struct matrix_sums *from)
{
	for (size_t i = 0; i < from->count; i++) {
		const char *place = byte_map_key(&from->by_place, i);

		sums_add(into, sums_at(into, place, from->by_place.items[i].length),
		         &from->items[i]);
	}
}

static double reduce(const struct cell_sum *sum, enum reduction reduction)
{
	if (sum->numbers == 0)
		return NAN;
	if (reduction == REDUCE_MEAN)
		return (double)(sum->sum / sum->numbers);
	return reduction == REDUCE_MIN ? sum->least : sum->greatest;
}

struct placed_sum {
	long first_row;
	size_t index;
	size_t row, column;
};

static int compare_first_rows(const void *left, const void *right)
{
	const struct placed_sum *a = left;
	const struct placed_sum *b = right;

	if (a->first_row != b->first_row)
		return a->first_row < b->first_row ? -1 : 1;
	return (a->index > b->index) - (a->index < b->index);
}

static size_t number_label(struct byte_map *known, struct strings *labels, const char *label,
                           struct arena *memory)
{
	size_t index = byte_map_add(known, label, strlen(label));

	if (index == labels->count)
		PUSH(labels, arena_string(memory, label));
	return index;
}

static void place_sums(const struct matrix_sums *sums, struct placed_sum *placed,
                       struct matrix *matrix)
{
	struct byte_map rows = {0};
	struct byte_map columns = {0};

	for (size_t i = 0; i < sums->count; i++)
		placed[i] = (struct placed_sum){sums->items[i].cell.first_row, .index = i};
	qsort(placed, sums->count, sizeof(*placed), compare_first_rows);
	for (size_t i = 0; i < sums->count; i++) {
		const char *row = byte_map_key(&sums->by_place, placed[i].index);

		placed[i].row = number_label(&rows, &matrix->rows, row, &matrix->memory);
		placed[i].column = number_label(&columns, &matrix->columns, row + strlen(row) + 1,
		                                &matrix->memory);
	}
	byte_map_free(&rows);
	byte_map_free(&columns);
}

bool sums_fill(const struct matrix_sums *sums, enum reduction reduction, struct matrix *matrix,
               struct diag *diag)
{
	struct placed_sum *placed = allocate(sums->count, sizeof(*placed));

	place_sums(sums, placed, matrix);
	size_t size = matrix->rows.count * matrix->columns.count;

	if (size > MATRIX_CELL_LIMIT) {
		free(placed);
		return FAIL(diag, TOO_MANY_CELLS);
	}
	matrix->cells = arena_take(&matrix->memory, size * sizeof(*matrix->cells));
	for (size_t i = 0; i < size; i++)
		matrix->cells[i] = (struct matrix_cell){.value = NAN};
	for (size_t i = 0; i < sums->count; i++) {
		const struct cell_sum *sum = &sums->items[placed[i].index];
		struct matrix_cell *cell = matrix_at(matrix, placed[i].row, placed[i].column);

		*cell = sum->cell;
		cell->value = reduce(sum, reduction);
		cell->odds = copy_odds(cell, &matrix->memory);
		if (cell->text)
			cell->text = arena_string(&matrix->memory, cell->text);
	}
	free(placed);
	return true;
}

void sums_free(struct matrix_sums *sums)
{
	byte_map_free(&sums->by_place);
	free(sums->items);
	arena_free(&sums->memory);
}
