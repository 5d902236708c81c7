/* Where rows go, one typed cell at a time. Each format is one type of sink. */
#ifndef SHEET_SINK_H
#define SHEET_SINK_H

#include "sheet/row.h"
#include "sheet/row_plan.h"
#include "support/text.h"

struct sink;

/* Each of these appends to the sink's `out`. Those for a cell write the one at `column`. */
struct sink_type {
	void (*header)(struct sink *sink, size_t count);
	void (*text)(struct sink *sink, const struct cell *cell);
	/* The digits have a decimal point, and may end in an exponent or a percent sign. */
	void (*number)(struct sink *sink, const struct cell *digits);
	/* Optional. Returns false to have the cell written as text. */
	bool (*typed_number)(struct sink *sink, const struct cell *cell, enum decimal_mark mark);
	void (*end_row)(struct sink *sink);
};

struct format {
	const char *name;
	const char *help;
	const struct sink_type *type;
	char delimiter;
	bool for_excel; /* a byte order mark and CRLF */
	bool decimal_comma;
	bool is_for_people; /* rather than for programs */
	bool is_sheet;      /* it can be read back */
	bool claims_utf8;   /* so that other bytes are lost or garbled */
	bool aligned;       /* its rows must pass through sheet/alignment.c */
	bool is_workbook;   /* its rows must pass through sheet/workbook/writer.c */
};

/* A copy of a sink with another `out` writes rows of the same table, as each thread does. */
struct sink {
	const struct format *format;
	int precision;
	bool raw;         /* no guard on formulas */
	bool pads_point;  /* write 1.2340, since its reader may take 1.234 for a thousand */
	bool to_terminal; /* so control characters are spelt out, in every format */
	struct text *out;

	const char *const *names;
	size_t column;
	size_t row_start;
	/* Set by the type's `header` if it has a faster way; see sink_planned_cells(). */
	bool (*planned_cells)(struct sink *sink, const struct row_plan *plan, const struct row *row,
	                      const union value *values);
};

/* Borrows `names` for as long as rows are written. */
void sink_header(struct sink *sink, const char *const *names, size_t count);

void sink_cell(struct sink *sink, const struct cell *cell);
void sink_string(struct sink *sink, const char *string);
void sink_number(struct sink *sink, double value);

/* Never rounds a chance to 0 or 1. */
void sink_chance(struct sink *sink, double chance);

/* A cell that the user typed: a number if it is one under `mark`, else text. */
void sink_typed_number(struct sink *sink, const struct cell *cell, enum decimal_mark mark);

void sink_end_row(struct sink *sink);

/* Takes back the cells written since the last row ended. */
void sink_abandon_row(struct sink *sink);

/*
 * Offers the sink the rest of a row at once. It writes as many cells as it can, which may be none.
 * Returns true if that ended the row.
 */
static inline bool sink_planned_cells(struct sink *sink, const struct row_plan *plan,
                                      const struct row *row, const union value *values)
{
	return sink->planned_cells && sink->planned_cells(sink, plan, row, values);
}

/* For a type whose header is a row like any other. */
void sink_names_as_row(struct sink *sink, size_t count);

#endif
