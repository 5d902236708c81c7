/* One outcome of many rows, laid out by two of their columns. */
#ifndef ANALYSIS_MATRIX_H
#define ANALYSIS_MATRIX_H

#include "batch/layout.h"
#include "batch/stream.h"
#include "support/byte_map.h"

enum reduction { REDUCE_MEAN, REDUCE_MIN, REDUCE_MAX, REDUCTIONS };

extern const char *const reduction_names[REDUCTIONS];

/* Names of columns or outcomes. */
struct axis_names {
	const char *x;
	const char *y;
	const char *by;
};

struct matrix_options {
	struct axis_names axes; /* each may be NULL */
	enum reduction reduction;
	bool reduction_stated;
	bool sort;

	bool keeps_odds;
};

/* The chance of one value of the matrix's outcome. */
struct cell_odds {
	double value;
	double chance;
};

struct matrix_cell {
	double value;     /* NAN if it has no number */
	const char *text; /* for an outcome that is no number; else NULL */
	long rows;
	long first_row; /* its number */
	bool is_sampled;
	const struct cell_odds *odds; /* of the first row, by rising value */
	size_t odds_count;
};

struct matrix {
	const char *by_name, *x_name, *y_name;
	const struct field *outcome; /* NULL if the cells hold an input */
	bool by_is_numeric, x_is_numeric;
	bool by_is_defenders, x_is_defenders; /* the axis names the defender, or a stat of it */
	struct strings rows, columns;
	struct matrix_cell *cells; /* row after row */
	struct arena memory;
};

/* Plays the rows, and writes nothing. Needs matrix_free() whether or not it succeeds. */
bool matrix_compute(struct matrix *matrix, const struct workload *work,
                    const struct matrix_options *options, const struct layout_options *layout);
void matrix_free(struct matrix *matrix);

/* Orders the rows and the columns by their means, rising. */
void matrix_sort(struct matrix *matrix);

static inline struct matrix_cell *matrix_at(const struct matrix *matrix, size_t row, size_t column)
{
	return &matrix->cells[row * matrix->columns.count + column];
}

/* Whether it has a cell that was sampled where exact odds were asked for. */
bool matrix_has_sampled(const struct matrix *matrix);

#endif
