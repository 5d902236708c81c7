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

/* A copy of a sink with another `out` writes rows of the same table. */
struct sink {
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
void sink_header(struct sink *sink, const char *const *names, size_t count);
void sink_cell(struct sink *sink, const struct cell *cell);
void sink_string(struct sink *sink, const char *string);
void sink_number(struct sink *sink, double value);
void sink_chance(struct sink *sink, double chance);

/* A number that the user typed, under the decimal mark of the output; else plain text. */
void sink_typed_number(struct sink *sink, const struct cell *cell, enum decimal_mark mark);
/* Starts a row of plain CSV with `count` cells that are already written out. */
void write_verbatim(struct sink *sink, const struct cell *line, size_t count);
void sink_end_row(struct sink *sink);

/* Takes back the cells written since the last row ended. */
void sink_abandon_row(struct sink *sink);

#endif
