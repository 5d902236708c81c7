/* One CSV record at a time, parsed by libcsv. */
#ifndef SHEET_CSV_RECORDS_H
#define SHEET_CSV_RECORDS_H

#include "sheet/csv/lines.h"
#include "sheet/row.h"

#include <csv.h>

enum { CELL_LIMIT = 1 << 16, COLUMN_LIMIT = 4096 };

enum record_fault {
	FAULT_NONE,
	FAULT_STRAY_QUOTE,
	FAULT_OPEN_QUOTE,
	FAULT_LONG_ROW,
	FAULT_LONG_CELL,
	FAULT_WIDE
};

struct records {
	struct csv_parser parser;
	struct lines *lines;
	struct arena *memory; /* where the cells' text goes */
	struct cell *cells;
	size_t count;
	struct line_position start;
	bool complete;
	long parsed_line; /* the line that libcsv is being fed */
	long cell_line;   /* the line on which the cell in hand began */
	enum record_fault fault;
	size_t fault_cell;
	long fault_line;
};

void records_open(struct records *records, struct lines *lines);
void records_set_delimiter(struct records *records, char delimiter);

/*
 * Reads the next record that is not an empty line. One with bad quoting comes back as its first
 * line, quotes and all, with `fault` set; reading goes on from the line after.
 */
enum read_status records_next(struct records *records, struct arena *memory, struct diag *diag);

/* Makes cells that were parsed elsewhere the record in hand. */
void records_set(struct records *records, const struct cell *cells, size_t count, long line,
                 struct arena *memory);
const char *record_fault_text(enum record_fault fault);
bool record_is_blank(const struct records *records);
void records_close(struct records *records);

#endif
