/* The quick way to write a layout's rows as plain CSV, for cells with nothing to quote or guard. */
#ifndef CLI_SHORTCUT_H
#define CLI_SHORTCUT_H

#include "engine/field.h"
#include "sheet/writer.h"

struct layout;

struct shortcut {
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

/* Fills in `layout->shortcut`, once the columns are placed. */
void shortcut_plan(struct layout *layout);

/* Starts the row with the line that it was read from, if that needs no change. */
bool shortcut_write_line(const struct shortcut *shortcut, struct writer *writer,
                         const struct row *row);

/* Goes on with a row for as long as its outcomes are everyday ones; true if that ends it. */
bool shortcut_write_outcomes(const struct shortcut *shortcut, struct writer *writer,
                             const union value *outcomes);

#endif
