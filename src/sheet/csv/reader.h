/* Reading a CSV file, as people really save them, into batches of rows. */
#ifndef SHEET_CSV_READER_H
#define SHEET_CSV_READER_H

#include "sheet/csv/header.h"
#include "sheet/csv/mark_evidence.h"

struct csv_sheet {
	struct sheet sheet;
	char delimiter;
	bool in_order; /* each column's place is its own index */
	struct lines lines;
	struct records records;
	struct mark_evidence evidence;
};

/* As sheet_open(). It takes over `source`. */
struct sheet *csv_sheet_open(const char *name, const struct byte_source *source,
                             const struct sheet_hints *hints, const struct header_search *search,
                             struct diag *diag);

#endif
