/* A source of rows under a header. Each kind of file is one type of sheet. */
#ifndef SHEET_SHEET_H
#define SHEET_SHEET_H

#include "sheet/row.h"

enum read_status { READ_OK, READ_END, READ_FAILED };

/* What the user said about input that cannot speak for itself. Zero says nothing. */
struct sheet_hints {
	char delimiter;
	enum decimal_mark mark;
	const char *encoding;
	bool mark_is_for_others; /* it was stated for another sheet, and so may not fit this one */
};

/* What a sheet holds. A workbook's tab of that name is the one that is meant. */
enum tab_kind { TAB_HITS, TAB_ROSTER, TAB_ITEMS, TAB_KINDS };

/* The last tab of a workbook that we write. */
#define ABOUT_TAB "about"

/* How to tell the header from a title above it. */
struct header_search {
	bool (*is_known)(const char *name, const void *context);
	const void *context;
	const char *expected; /* some known names, for the message when there is none */
	enum tab_kind kind;
};

struct sheet_column {
	const char *name; /* empty for a nameless one */
	bool dropped;     /* nameless, and empty in the first row */
	size_t place;     /* its index in a row; the caller may change this */
	bool numeric;     /* set by the caller: its cells are evidence of the decimal mark */
};

/* The first member of each type's own struct. */
struct sheet {
	const struct sheet_type *type;
	const char *name; /* as messages give it; it outlives the sheet */
	struct sheet_column *columns;
	size_t column_count;
	long header_line;
	long skipped_line;        /* the first above the header that holds a column's name; or 0 */
	const char *skipped_tabs; /* the workbook's other tabs of hits; or NULL */
	size_t width; /* cells in a row; the caller may raise it, with the columns' places */
	struct arena memory;
};

struct sheet_type {
	enum read_status (*read)(struct sheet *sheet, struct batch *batch, size_t wanted,
	                         struct diag *diag);
	/* These are optional. A sheet without the first two never waits. */
	bool (*has_row_at_hand)(const struct sheet *sheet);
	bool (*would_wait)(const struct sheet *sheet);
	void (*close)(struct sheet *sheet);
};

/*
 * Reads up to the first row. "-" is standard input, and BOOK.xlsx:TAB is a tab of a workbook.
 * Returns NULL with a message.
 */
struct sheet *sheet_open(const char *path, const struct sheet_hints *hints,
                         const struct header_search *search, struct diag *diag);

/* The same for a file that has been read already. It borrows the bytes. */
struct sheet *sheet_open_bytes(const char *name, const char *bytes, size_t length,
                               const struct sheet_hints *hints, const struct header_search *search,
                               struct diag *diag);

/* The rows of a table in memory, which it borrows; see sheet/memory_table.h. */
struct sheet *sheet_open_table(const char *name, const struct text *table);

/*
 * Adds about `wanted` rows to the batch, or fewer rather than wait for a slow pipe. A row that is
 * wrong in itself comes with its `fault` set. Rows added before READ_END or READ_FAILED are good.
 */
enum read_status sheet_read(struct sheet *sheet, struct batch *batch, size_t wanted,
                            struct diag *diag);

/* Hands each row to `take`, until that returns false. It then has set `diag` itself. */
bool sheet_each_row(struct sheet *sheet, bool (*take)(const struct row *row, void *context),
                    void *context, struct diag *diag);

/* Whether sheet_read() has a row without asking its file. */
bool sheet_has_row_at_hand(const struct sheet *sheet);

/* Whether sheet_read() would have to wait for a pipe. */
bool sheet_would_wait(const struct sheet *sheet);

void sheet_note_skipped(const struct sheet *sheet, struct warnings *warnings);

/* Whether a column of this name is for people to read, so that nobody expects it to count. */
bool is_note_column(const char *name);

/* Takes NULL too. */
void sheet_close(struct sheet *sheet);

#endif
