/* The quick way through a sheet: many plain lines are parsed in one call, and cut up in place. */
#ifndef SHEET_PLAIN_RUN_H
#define SHEET_PLAIN_RUN_H

#include "sheet/records.h"

#include <stdint.h>

/* Too few bytes for a line with more cells than a row may have. */
enum { PLAIN_RUN_LIMIT = COLUMN_LIMIT - 1 };

struct plain_run {
	struct records *records;
	const char *whole;  /* the lines as they were */
	struct cell *cells; /* of them all, in a second copy */
	size_t line_count;
	size_t next_line;
	/* Where each line starts in those two, and where the last one ends. */
	struct line_start {
		uint16_t byte, cell;
	} starts[PLAIN_RUN_LIMIT + 1];
};

/*
 * Parses the plain lines that come next, up to `most_bytes` of them; false if there are none. All
 * must be taken before `records` is read in any other way.
 */
bool plain_run_start(struct plain_run *run, struct records *records, struct arena *memory,
                     size_t most_bytes);

/* As records_next(), but the cells last as long as their text, and a record may have none. */
bool plain_run_next(struct plain_run *run);

#endif
