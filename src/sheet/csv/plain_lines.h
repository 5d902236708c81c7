/* The quick way through a sheet: many plain lines are parsed in one call, and cut up in place. */
#ifndef SHEET_CSV_PLAIN_LINES_H
#define SHEET_CSV_PLAIN_LINES_H

#include "sheet/csv/records.h"

#include <stdint.h>

/* Too few bytes for a line with more cells than a row may have. */
enum { PLAIN_LINES_LIMIT = COLUMN_LIMIT - 1 };

struct plain_lines {
	struct line whole;  /* the lines as they were */
	char *cut;          /* a copy, in which each cell is terminated */
	struct cell *cells; /* of all the lines */
	long first_line;
	size_t line_count; /* empty ones too, so that they number on from the first */
	uint16_t first_cells[PLAIN_LINES_LIMIT + 1]; /* of each line, and of one more */
};

/*
 * Takes the plain lines that come next, up to `most_bytes` of them, into `memory`. False if there
 * are none.
 */
bool plain_lines_read(struct plain_lines *run, struct records *records, struct arena *memory,
                      size_t most_bytes);

static inline size_t plain_lines_cell_count(const struct plain_lines *run, size_t line)
{
	return (size_t)(run->first_cells[line + 1] - run->first_cells[line]);
}

/* The line that was cut into those cells, of which there must be some. It is not terminated. */
static inline struct cell plain_lines_line(const struct plain_lines *run, const struct cell *cells,
                                           size_t count)
{
	const struct cell *last = &cells[count - 1];

	return (struct cell){run->whole.bytes + (cells->text - run->cut),
	                     (size_t)(last->text - cells->text) + last->length};
}

#endif
