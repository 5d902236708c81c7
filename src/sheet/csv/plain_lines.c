#include "sheet/csv/plain_lines.h"

#include "support/memory.h"

struct cutting {
	struct plain_lines *run;
	char *uncut;
	struct cell *next_cell;
	bool after_cr;
};

/* With nothing to unquote or trim, a cell is the next piece of the copy. */
static void cut_cell(void *bytes, size_t length, void *context)
{
	struct cutting *cutting = context;
	char *text = cutting->uncut;

	(void)bytes;
	cutting->uncut = text + length + 1;
	*cutting->next_cell++ = (struct cell){text, length};
	text[length] = '\0';
}

/* Called for every CR and every LF. */
static void end_line(int terminator, void *context)
{
	struct cutting *cutting = context;
	struct plain_lines *run = cutting->run;
	uint16_t cell_count = (uint16_t)(cutting->next_cell - run->cells);
	bool empty = cell_count == run->first_cells[run->line_count];

	cutting->uncut += empty;
	if (!empty || !cutting->after_cr || terminator != '\n')
		run->first_cells[++run->line_count] = cell_count;
	cutting->after_cr = terminator == '\r';
}

static void cut_lines(struct csv_parser *parser, struct line lines, struct cutting *cutting)
{
	int options = csv_get_opts(parser);

	csv_set_opts(parser, CSV_REPALL_NL);
	if (csv_parse(parser, lines.bytes, lines.length, cut_cell, end_line, cutting) !=
	    lines.length)
		out_of_memory();
	csv_set_opts(parser, (unsigned char)options);
}

bool plain_lines_read(struct plain_lines *run, struct records *records, struct arena *memory,
                      size_t most_bytes)
{
	const struct line lines = lines_peek_plain(
		records->lines, most_bytes < PLAIN_LINES_LIMIT ? most_bytes : PLAIN_LINES_LIMIT);

	if (lines.length == 0)
		return false;
	run->whole = (struct line){arena_copy(memory, lines.bytes, lines.length), lines.length};
	run->cut = arena_copy(memory, lines.bytes, lines.length);
	run->cells = arena_take(memory, lines.length * sizeof(*run->cells));
	run->first_line = records->lines->next.number;
	run->line_count = run->first_cells[0] = 0;
	struct cutting cutting = {run, run->cut, run->cells, records->lines->next.after_cr};

	cut_lines(&records->parser, lines, &cutting);
	arena_give_back(memory, cutting.next_cell);
	lines_skip(records->lines, lines.length, (long)run->line_count);
	return true;
}
