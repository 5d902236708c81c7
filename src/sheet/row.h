#ifndef SHEET_ROW_H
#define SHEET_ROW_H

#include "support/arena.h"
#include "support/number.h"

/* `text` is terminated and never NULL. */
struct cell {
	const char *text;
	size_t length;
};

#define EMPTY_CELL ((struct cell){"", 0})

struct row {
	struct cell *cells;
	/* If its first cells are a plain line of CSV: that line, unterminated, and their count. */
	struct cell verbatim;
	uint16_t verbatim_cells;
	uint16_t fault_column; /* in a workbook's tab, counted from 0 */
	enum decimal_mark mark;
	const char *file; /* NULL for a row made on the command line */
	long line;
	long number;             /* among all rows, from 1 */
	size_t variant;          /* which repeat it is, where lists or ranges repeat the rows */
	const char *doubt;       /* a constant: why it may not be what the user meant, or NULL */
	const char *fault;       /* why the row cannot be trusted, or NULL */
	const struct sheet *tab; /* if it comes from a workbook; else NULL */
};

/* Rows and their text, which stay valid until the batch is emptied. Ready when zeroed. */
struct batch {
	struct row *items;
	size_t count;
	size_t capacity;
	struct arena memory;
};

/* A new row of `width` empty cells; the pointer is valid until the next is added. */
struct row *batch_add(struct batch *batch, size_t width);

/* The same for cells that are in the batch's memory already. */
struct row *batch_add_cells(struct batch *batch, struct cell *cells);

/* A copy of a row, text and all, that belongs to `batch`. */
struct row *batch_add_copy(struct batch *batch, const struct row *row, size_t width);
void batch_empty(struct batch *batch);
void batch_free(struct batch *batch);

/* A column as a spreadsheet names it: A for 0, AA for 26. */
enum { COLUMN_LETTERS_SIZE = 16 };
const char *column_letters(size_t column, char letters[static COLUMN_LETTERS_SIZE]);

/*
 * Puts `FILE:LINE: ` before the message, and `column "NAME": ` too unless `column` is NULL. A cell
 * of a workbook is `FILE:TAB!D7: `.
 */
void row_locate(const struct row *row, const char *column, struct diag *diag);

/* Whether a cell holds nothing, or only the blanks that quotes protected from trimming. */
static inline bool cell_is_blank(const struct cell *cell)
{
	return cell->length == 0 ||
	       (RARELY(cell->text[0] == ' ') && strspn(cell->text, " \t") == cell->length);
}

#endif
