/* The quick way through a sheet: lines with nothing for libcsv to unquote are cut up in place. */
#ifndef SHEET_CSV_PLAIN_LINES_H
#define SHEET_CSV_PLAIN_LINES_H

#include "sheet/csv/records.h"

#include <stdint.h>

/* Too few bytes for a line with more cells than a row may have. */
enum { PLAIN_LINES_LIMIT = COLUMN_LIMIT - 1 };

struct plain_lines {
	char *whole;        /* the lines as they were */
	char *cut;          /* a copy, in which each cell is terminated */
	size_t length;      /* of both */
	struct cell *cells; /* of all the lines */
	long first_line;
	size_t line_count; /* empty ones too, so that they number on from the first */
	uint16_t first_cells[PLAIN_LINES_LIMIT + 1]; /* of each line, and of one more */
};

/*
 * Takes the plain lines that come next, up to `most_bytes` of them, into `memory`. False if there
 * are none.
 */
bool plain_lines_read(struct plain_lines *run, struct lines *source, char delimiter,
                      struct arena *memory, size_t most_bytes);

static inline size_t plain_lines_cell_count(const struct plain_lines *run, size_t line)
{
	return (size_t)(run->first_cells[line + 1] - run->first_cells[line]);
}

/* Where the line starts that was cut into those cells, of which there must be some. */
static inline char *plain_lines_start(const struct plain_lines *run, const struct cell *cells)
{
	return run->whole + (cells->text - run->cut);
}

#endif
