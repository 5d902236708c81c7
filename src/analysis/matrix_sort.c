/* Ordering a matrix both ways by its means. */
#include "analysis/matrix.h"
#include "support/memory.h"

#include <stdlib.h>

/* A row or a column. `never` outweighs any number, so those cells are counted apart. */
struct line {
	size_t index;
	const char *label;
	double nevers;
	double sum;
	double numbers;
};

static void add_cell(struct line *line, double value)
{
	if (value == NEVER) {
		line->nevers++;
	} else if (!isnan(value)) {
		line->sum += value;
		line->numbers++;
	}
}

static int compare_lines(const void *left, const void *right)
{
	const struct line *a = left;
	const struct line *b = right;
	double mean_a = a->numbers > 0 ? a->sum / a->numbers : INFINITY;
	double mean_b = b->numbers > 0 ? b->sum / b->numbers : INFINITY;

	if (a->nevers != b->nevers)
		return a->nevers < b->nevers ? -1 : 1;
	if (mean_a != mean_b)
		return mean_a < mean_b ? -1 : 1;
	return (a->index > b->index) - (a->index < b->index);
}

static void sort_lines(struct line *lines, struct strings *labels)
{
	for (size_t i = 0; i < labels->count; i++) {
		lines[i].index = i;
		lines[i].label = labels->items[i];
	}
	qsort(lines, labels->count, sizeof(*lines), compare_lines);
	for (size_t i = 0; i < labels->count; i++)
		labels->items[i] = lines[i].label;
}

void matrix_sort(struct matrix *matrix)
{
	size_t width = matrix->columns.count;
	size_t size = matrix->rows.count * width;
	struct line *rows = allocate(matrix->rows.count, sizeof(*rows));
	struct line *columns = allocate(width, sizeof(*columns));
	struct matrix_cell *sorted = arena_take(&matrix->memory, size * sizeof(*sorted));

	for (size_t i = 0; i < size; i++) {
		add_cell(&rows[i / width], matrix->cells[i].value);
		add_cell(&columns[i % width], matrix->cells[i].value);
	}
	sort_lines(rows, &matrix->rows);
	sort_lines(columns, &matrix->columns);
	for (size_t i = 0; i < size; i++)
		sorted[i] = *matrix_at(matrix, rows[i / width].index, columns[i % width].index);
	matrix->cells = sorted;
	free(rows);
	free(columns);
}
