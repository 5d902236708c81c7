/* The tabs of a workbook and their rows, in order. Each kind of file is one type of book. */
#ifndef SHEET_WORKBOOK_BOOK_H
#define SHEET_WORKBOOK_BOOK_H

#include "sheet/workbook/xml_part.h"

#define ENCRYPTED_WORKBOOK "the workbook is encrypted; save it without a password"

enum { TAB_ROW_LIMIT = 1 << 20 };

enum cell_kind {
	CELL_TEXT,
	CELL_NUMBER, /* with a decimal point, and perhaps a percent sign */
	CELL_DATE,
	CELL_ERROR,     /* such as #REF! */
	CELL_UNSAVED,   /* a formula with no value */
	CELL_STALE_ZERO /* what some scripts save for a formula that they cannot work out */
};

/* A row with something in it, up to its last such cell. */
struct book_row {
	long number; /* from 1 */
	struct cell *cells;
	enum cell_kind *kinds;
	size_t count;
	size_t bytes;
	const char *fault; /* a constant: the limit that it is past; or NULL */
	size_t fault_column;
	struct arena memory;
};

/* Cells that are merged over several rows. */
struct merged_cells {
	size_t column;
	long first_row;
	long last_row;
};

/* The first member of each type's own struct. */
struct book {
	const struct book_type *type;
	struct zip *zip;
	struct xml_part part;
	const char *tab_name; /* of the tab in hand; it lives as long as the book */
	bool tab_is_hidden;
	struct book_row row;
	struct {
		struct merged_cells *items;
		size_t count;
		size_t capacity;
	} merges;         /* of the tab in hand; whole once its rows have ended */
	struct text text; /* of the cell that is being parsed */
	struct arena memory;
};

struct book_type {
	size_t size;
	bool (*open)(struct book *book, struct diag *diag);
	/* Goes to before the first tab. */
	bool (*rewind)(struct book *book, struct diag *diag);
	enum read_status (*next_tab)(struct book *book, struct diag *diag);
	/* Sets `row`, which may be blank. */
	enum read_status (*next_row)(struct book *book, struct diag *diag);
	void (*close)(struct book *book); /* optional */
};

extern const struct book_type xlsx_type, ods_type;

/* Takes over `zip`, which may be NULL after a failure. No message here names the file. */
struct book *book_open(struct zip *zip, struct diag *diag);
bool book_rewind(struct book *book, struct diag *diag);
enum read_status book_next_tab(struct book *book, struct diag *diag);

/* Passes over blank rows. */
enum read_status book_next_row(struct book *book, struct diag *diag);

/* Takes NULL too. */
void book_close(struct book *book);

/* For the types, as they parse. */
void book_begin_row(struct book *book, long number);
void book_add_merge(struct book *book, struct merged_cells merge);

/* Appends to `text`, which grows only a little past the limit of a cell. */
void book_add_text(struct book *book, const char *bytes, size_t length);

/* Puts `text`, trimmed, in the row. Columns must rise. */
void book_put_cell(struct book *book, size_t column, enum cell_kind kind);

#endif
