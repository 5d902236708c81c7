/* Writing an .xlsx workbook, a tab at a time and row by row. */
#ifndef SHEET_WORKBOOK_WRITER_H
#define SHEET_WORKBOOK_WRITER_H

#include "support/diag.h"
#include "support/text.h"

struct tab_style {
	const char *name; /* it is made legal and distinct */
	/* With a scale, the first column holds labels, and a number may have ~ before it. */
	enum colour_scale { NO_SCALE, LOW_IS_RED, HIGH_IS_RED } scale;
	bool is_prose; /* its long cells wrap, and it has no filters */
};

struct workbook_writer;

/* No message here names the file. NULL on failure. */
struct workbook_writer *writer_open(struct diag *diag);
bool writer_add_tab(struct workbook_writer *writer, const struct tab_style *style,
                    struct diag *diag);

/* Whole rows of a memory table. A tab's first is its header. */
bool writer_add_rows(struct workbook_writer *writer, const struct text *rows, struct diag *diag);

/* Completes the workbook. Returns the path of a file that holds it until writer_close(), or NULL.
 */
const char *writer_finish(struct workbook_writer *writer, struct diag *diag);

/* Takes NULL too. */
void writer_close(struct workbook_writer *writer);

#endif
