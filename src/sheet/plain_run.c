#include "sheet/plain_run.h"

#include "support/memory.h"

struct cutting {
	struct plain_run *run;
	char *copy;
	char *uncut;
	struct cell *next_cell;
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

static void end_line(int terminator, void *context)
{
	struct cutting *cutting = context;
	struct plain_run *run = cutting->run;
	uint16_t cell = (uint16_t)(cutting->next_cell - run->cells);
	bool empty = cell == run->starts[run->line_count].cell;

	(void)terminator;
	cutting->uncut += empty;
	run->starts[++run->line_count] =
		(struct line_start){(uint16_t)(cutting->uncut - cutting->copy), cell};
}

static void cut_lines(struct cutting *cutting, struct line lines)
{
	struct csv_parser *parser = &cutting->run->records->parser;
	int options = csv_get_opts(parser);

	csv_set_opts(parser, CSV_REPALL_NL);
	if (csv_parse(parser, lines.bytes, lines.length, cut_cell, end_line, cutting) !=
	    lines.length)
		out_of_memory();
	csv_set_opts(parser, (unsigned char)options);
}

bool plain_run_start(struct plain_run *run, struct records *records, struct arena *memory,
                     size_t most_bytes)
{
	const struct line lines = lines_peek_plain(
		records->lines, most_bytes < PLAIN_RUN_LIMIT ? most_bytes : PLAIN_RUN_LIMIT);

	if (lines.length == 0)
		return false;
	char *copy = arena_copy(memory, lines.bytes, lines.length);

	run->records = records;
	run->whole = arena_copy(memory, lines.bytes, lines.length);
	run->cells = arena_take(memory, lines.length * sizeof(*run->cells));
	run->line_count = run->next_line = 0;
	run->starts[0] = (struct line_start){0};
	struct cutting cutting = {run, copy, copy, run->cells};

	cut_lines(&cutting, lines);
	arena_give_back(memory, cutting.next_cell);
	records->memory = memory;
	records->fault = FAULT_NONE;
	return true;
}

bool plain_run_next(struct plain_run *run)
{
	struct records *records = run->records;

	if (run->next_line == run->line_count)
		return false;
	const struct line_start *start = &run->starts[run->next_line++];
	size_t length = (size_t)(start[1].byte - start->byte);

	records->cells = run->cells + start->cell;
	records->count = (size_t)(start[1].cell - start->cell);
	records->verbatim = (struct cell){run->whole + start->byte, length - 1};
	records->start.number = records->lines->next.number;
	lines_skip(records->lines, length);
	return true;
}
