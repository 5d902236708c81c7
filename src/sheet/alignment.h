/* Lining up the cells of the `table` format. */
#ifndef SHEET_ALIGNMENT_H
#define SHEET_ALIGNMENT_H

#include "support/text.h"

/* Between the cells of a row on its way here; escaping keeps it out of the cells. */
#define TABLE_CELL_BREAK '\x1f'

/* Ready for use when zeroed. */
struct alignment {
	struct aligned_column {
		size_t width;
		bool has_text; /* else it is flush right */
	} * items;
	size_t count;
	size_t capacity;
	struct text waiting;
	size_t waiting_rows;
	bool past_header;
};

/* Takes whole rows. They reach `out` a page at a time, so memory does not grow with them. */
void alignment_add(struct alignment *alignment, const char *rows, size_t length, struct text *out);
void alignment_flush(struct alignment *alignment, struct text *out);
void alignment_free(struct alignment *alignment);

#endif
