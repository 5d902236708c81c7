/* The quick way to write a layout's rows as plain CSV, for cells with nothing to quote or guard. */
#ifndef BATCH_FAST_CSV_H
#define BATCH_FAST_CSV_H

#include "engine/field.h"
#include "sheet/sink.h"

struct layout;

struct fast_csv {
	/* One for each column, and one for the end of the row. */
	struct step {
		enum { STEP_AMOUNT, STEP_WORD, STEP_TEXT, STEP_OTHER, STEP_END } kind;
		int slot;
		/* Each with its comma, to be copied in one move. */
		const struct padded_word {
			char text[15];
			uint8_t length;
		} * words;
	} * steps;
	size_t most_bytes;    /* that the steps can write */
	size_t leading_cells; /* the input's columns that come first, unassigned and in order */
	size_t *unchecked;    /* those of them that may start with a minus and be no number */
	size_t unchecked_count;
};

/* Fills in `layout->fast`, once the columns are placed. */
void fast_csv_plan(struct layout *layout);

/*
 * Starts a row with the line that it was read from, or goes on with one that is begun, for as long
 * as its cells are everyday ones. True if that ends the row.
 */
bool fast_csv_write(const struct fast_csv *fast, struct sink *sink, const struct row *row,
                    const union value *outcomes);

#endif
