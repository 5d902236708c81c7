/* What the rows that share a cell of a matrix add up to. Each thread keeps its own. */
#ifndef ANALYSIS_MATRIX_SUMS_H
#define ANALYSIS_MATRIX_SUMS_H

#include "analysis/matrix.h"

enum { MATRIX_CELL_LIMIT = 1000000 };

#define TOO_MANY_CELLS "the matrix has more cells than the limit of a million"

/* Ready for use when zeroed. */
struct matrix_sums {
	struct byte_map by_place; /* a key is the row's label, a NUL and the column's */
	struct cell_sum {
		long double sum; /* wide, so that the order of the threads cannot show */
		double least, greatest;
		long numbers;
		struct matrix_cell cell;
	} * items;
	size_t count;
	size_t capacity;
	struct arena memory;
};

struct cell_sum *sums_at(struct matrix_sums *sums, const char *place, size_t length);

/* Adds one row, or all those of another thread. It copies what it keeps. */
void sums_add(struct matrix_sums *sums, struct cell_sum *into, const struct cell_sum *more);
void sums_merge(struct matrix_sums *into, const struct matrix_sums *from);

/* Gives the matrix its labels and cells, in the order in which the rows first had them. */
bool sums_fill(const struct matrix_sums *sums, enum reduction reduction, struct matrix *matrix,
               struct diag *diag);
void sums_free(struct matrix_sums *sums);

#endif
