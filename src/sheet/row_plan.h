/* What kind of cell each column of a table holds, so that a sink can write many cells at once. */
#ifndef SHEET_ROW_PLAN_H
#define SHEET_ROW_PLAN_H

#include "support/value.h"

#include <stddef.h>

/* Of one size, so that it is copied in one move. */
struct padded_word {
	char text[15];
	uint8_t length;
};

struct planned_cell {
	enum { PLAN_AMOUNT, PLAN_WORD, PLAN_TEXT, PLAN_OTHER, PLAN_END } kind;
	int slot; /* of its value */
	const struct padded_word *words;
};

struct row_plan {
	struct planned_cell *cells; /* one for each column, and then a PLAN_END */
	size_t value_count;         /* how many of them have a slot */
	size_t leading_cells;       /* how many columns repeat the input's first, in order */
	size_t *unchecked;          /* those of the leading ones that need not be numbers */
	size_t unchecked_count;
};

#endif
