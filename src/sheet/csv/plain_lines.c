#include "sheet/csv/plain_lines.h"

#include <limits.h>

/* Returns their count. It has no branch, since where a cell ends cannot be predicted. */
static size_t find_cell_ends(const char *bytes, size_t length, char delimiter,
                             uint16_t ends[static PLAIN_LINES_LIMIT])
{
	bool ends_cell[UCHAR_MAX + 1] = {['\r'] = true, ['\n'] = true};
	size_t count = 0;

	ends_cell[(unsigned char)delimiter] = true;
#pragma GCC unroll 8
	for (size_t i = 0; i < length; i++) {
		ends[count] = (uint16_t)i;
		count += ends_cell[(unsigned char)bytes[i]];
	}
	return count;
}

/* With nothing to unquote or trim, a cell is the next piece of the copy. Returns the cells' end. */
static struct cell *cut_cells(struct plain_lines *run, char delimiter, bool after_cr)
{
	uint16_t ends[PLAIN_LINES_LIMIT] = {0};
	size_t end_count = find_cell_ends(run->whole, run->length, delimiter, ends);
	struct cell *next_cell = run->cells;
	const struct cell *line_start = next_cell;
	char *const cut = run->cut;
	size_t start = 0;

	for (size_t i = 0; i < end_count; i++) {
		size_t end = ends[i];
		char terminator = cut[end];

		*next_cell++ = (struct cell){cut + start, end - start};
		cut[end] = '\0';
		start = end + 1;
		if (terminator == delimiter)
			continue;
		bool is_empty = next_cell == line_start + 1 && line_start->length == 0;
		bool is_rest_of_crlf = is_empty && after_cr && terminator == '\n';

		next_cell -= is_empty;
		line_start = next_cell;
		after_cr = terminator == '\r';
		if (!is_rest_of_crlf)
			run->first_cells[++run->line_count] = (uint16_t)(next_cell - run->cells);
	}
	return next_cell;
}

bool plain_lines_read(struct plain_lines *run, struct lines *source, char delimiter,
                      struct arena *memory, size_t most_bytes)
{
	const struct line lines = lines_peek_plain(
		source, most_bytes < PLAIN_LINES_LIMIT ? most_bytes : PLAIN_LINES_LIMIT);

	if (lines.length == 0)
		return false;
	run->whole = arena_copy(memory, lines.bytes, lines.length);
	run->cut = arena_copy(memory, lines.bytes, lines.length);
	run->length = lines.length;
	run->cells = arena_take(memory, lines.length * sizeof(*run->cells));
	run->first_line = source->next.number;
	run->line_count = run->first_cells[0] = 0;
	arena_give_back(memory, cut_cells(run, delimiter, source->next.after_cr));
	lines_skip(source, lines.length, (long)run->line_count);
	return true;
}
