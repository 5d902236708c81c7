/* Reading a sheet, as people really save them, into batches of rows. */
#ifndef SHEET_CSV_READER_H
#define SHEET_CSV_READER_H

#include "sheet/csv/header.h"
#include "sheet/csv/mark_evidence.h"

/* What the user said about input that cannot speak for itself; zero to say nothing. */
struct sheet_hints {
	char delimiter;
	enum decimal_mark mark;
	const char *encoding;
};

struct sheet_column {
	const char *name; /* empty for a nameless one */
	bool dropped;     /* nameless, and empty in the first row */
	size_t place;     /* its index in a row; the caller may change this */
	bool numeric;     /* set by the caller: its cells are evidence of the decimal mark */
};

struct sheet {
	const char *name; /* as messages give it */
	struct sheet_column *columns;
	size_t column_count;
	long header_line;
	size_t width; /* cells in a row; the caller may raise it, with the columns' places */
	char delimiter;
	bool in_order; /* each column's place is its own index */
	struct lines lines;
	struct records records;
	struct mark_evidence evidence;
	struct arena memory;
};

/*
 * Takes over `source` and reads up to the first row. The sheet may not be moved afterwards, and
 * needs sheet_close() whether or not this succeeds.
 */
bool sheet_start(struct sheet *sheet, const char *name, const struct byte_source *source,
                 const struct sheet_hints *hints, struct header_search search, struct diag *diag);

/* The same for a file, or for standard input as "-". */
bool sheet_open(struct sheet *sheet, const char *path, const struct sheet_hints *hints,
                struct header_search search, struct diag *diag);

/*
 * Adds about `wanted` rows to the batch, or fewer rather than wait for a slow pipe. A row that is
 * wrong in itself comes with its `fault` set. Rows added before READ_END or READ_FAILED are good.
 */
enum read_status sheet_read(struct sheet *sheet, struct batch *batch, size_t wanted,
                            struct diag *diag);
void sheet_close(struct sheet *sheet);

#endif
