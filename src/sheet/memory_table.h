/* A table kept in memory as typed cells: a sink to write it, and a cursor to read it back. */
#ifndef SHEET_MEMORY_TABLE_H
#define SHEET_MEMORY_TABLE_H

#include "sheet/sink.h"

/* A sink of this format appends the table to its `out`. The header is the first row. */
extern const struct format memory_format;

struct typed_cell {
	struct cell cell; /* a number has the digits that a sink is given */
	bool is_number;
};

/* It borrows the table, which may not change while it is read. */
struct table_cursor {
	const char *next;
	const char *end;
};

struct table_cursor table_cursor_at_start(const struct text *table);
bool table_has_row(const struct table_cursor *cursor);

/* Returns false at the end of a row, and moves on to the next. */
bool table_next_cell(struct table_cursor *cursor, struct typed_cell *cell);

/* Reads a whole row, of which it keeps `count` cells. Returns false at the end of the table. */
bool table_next_row(struct table_cursor *cursor, struct typed_cell *cells, size_t count);

#endif
