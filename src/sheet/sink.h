/* Writing rows, a cell at a time, in any of the output formats. */
#ifndef SHEET_SINK_H
#define SHEET_SINK_H

#include "sheet/row.h"
#include "support/text.h"

enum syntax { SYNTAX_DELIMITED, SYNTAX_TABLE, SYNTAX_MARKDOWN, SYNTAX_JSON };

struct format {
	const char *name;
	const char *help;
	enum syntax syntax;
	char delimiter;
	bool for_excel; /* a byte order mark and CRLF */
	bool decimal_comma;
};

enum format_id {
	FORMAT_CSV,
	FORMAT_TSV,
	FORMAT_EXCEL,
	FORMAT_EXCEL_EU,
	FORMAT_TABLE,
	FORMAT_MARKDOWN,
	FORMAT_JSONL,
	FORMAT_COUNT
};

extern const struct format formats[FORMAT_COUNT];

/* A copy of a writer with another `out` writes rows of the same table. */
struct writer {
	const struct format *format;
	int precision;
	bool raw;         /* no guard on formulas */
	bool pads_point;  /* its reader may take commas for decimals, and so 1.234 for a thousand */
	bool to_terminal; /* so control characters are spelt out, in every format */
	struct text *out;
	const char *const *names;
	size_t column;
	size_t row_start;
	bool plain; /* CSV for a file or a pipe, which has quicker ways */
};

/* Borrows `names` for as long as rows are written. */
void write_header(struct writer *writer, const char *const *names, size_t count);
void write_cell(struct writer *writer, const struct cell *cell);
void write_string(struct writer *writer, const char *string);
void write_number(struct writer *writer, double value);
void write_chance(struct writer *writer, double chance);

/* A number that the user typed, under the decimal mark of the output; else plain text. */
void write_typed_number(struct writer *writer, const struct cell *cell, enum decimal_mark mark);
/* Starts a row of plain CSV with `count` cells that are already written out. */
void write_verbatim(struct writer *writer, const struct cell *line, size_t count);
void write_row_end(struct writer *writer);

/* Takes back the cells written since the last row ended. */
void writer_abandon_row(struct writer *writer);

#endif
