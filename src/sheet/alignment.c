#include "sheet/alignment.h"

#include "support/escape.h"
#include "support/memory.h"

#include <stdlib.h>

enum { PAGE_ROWS = 2000, PAGE_BYTES = 1 << 22, GAP = 2, WIDEST_PADDING = 120 };

static size_t cell_length(const char *cell)
{
	return strcspn(cell, (const char[]){TABLE_CELL_BREAK, '\n', '\0'});
}

static void measure(struct alignment *alignment)
{
	size_t index = 0;

	for (const char *cell = text_string(&alignment->waiting); *cell;) {
		size_t length = cell_length(cell);
		size_t width = display_width(cell, length);

		if (index == alignment->count)
			PUSH(alignment, (struct aligned_column){0});
		struct aligned_column *column = &alignment->items[index++];

		if (width > column->width && width <= WIDEST_PADDING)
			column->width = width;
		column->has_text |= alignment->past_header && strspn(cell, "-.0123456789") < length;
		if (cell[length] == '\n') {
			index = 0;
			alignment->past_header = true;
		}
		cell += length + 1;
	}
}

void alignment_flush(struct alignment *alignment, struct text *out)
{
	size_t index = 0;
	size_t owed = 0; /* spaces, written only if something follows them */

	measure(alignment);
	for (const char *cell = text_string(&alignment->waiting); *cell;) {
		const struct aligned_column *column = &alignment->items[index++];
		size_t length = cell_length(cell);
		size_t width = display_width(cell, length);
		size_t padding = column->width > width ? column->width - width : 0;

		owed += column->has_text ? 0 : padding;
		if (length > 0) {
			text_repeat(out, ' ', owed);
			text_append(out, cell, length);
			owed = 0;
		}
		owed += GAP + (column->has_text ? padding : 0);
		if (cell[length] == '\n') {
			text_put(out, '\n');
			index = owed = 0;
		}
		cell += length + 1;
	}
	alignment->waiting.length = alignment->waiting_rows = 0;
}

void alignment_add(struct alignment *alignment, const char *rows, size_t length, struct text *out)
{
	for (size_t start = 0; start < length;) {
		const char *line_end = memchr(rows + start, '\n', length - start);
		size_t end = line_end ? (size_t)(line_end - rows) + 1 : length;

		text_append(&alignment->waiting, rows + start, end - start);
		if (++alignment->waiting_rows == PAGE_ROWS ||
		    alignment->waiting.length > PAGE_BYTES)
			alignment_flush(alignment, out);
		start = end;
	}
}

void alignment_free(struct alignment *alignment)
{
	free(alignment->items);
	text_free(&alignment->waiting);
}
