#include "sheet/memory_table.h"

#include "sheet/formats.h"

/* A cell is one of the first two bytes, and then its terminated text. */
enum { TEXT_CELL = 't', NUMBER_CELL = 'n', ROW_END = '\n' };

static void write_cell(struct sink *sink, char kind, const struct cell *cell)
{
	text_put(sink->out, kind);
	text_append(sink->out, cell->text, cell->length);
	text_put(sink->out, '\0');
}

static void write_text(struct sink *sink, const struct cell *cell)
{
	write_cell(sink, TEXT_CELL, cell);
}

static void write_number(struct sink *sink, const struct cell *digits)
{
	write_cell(sink, NUMBER_CELL, digits);
}

static void end_row(struct sink *sink)
{
	text_put(sink->out, ROW_END);
}

const struct sink_type memory_sink = {
	.header = sink_names_as_row,
	.text = write_text,
	.number = write_number,
	.end_row = end_row,
};

const struct format memory_format = {"memory", .type = &memory_sink};

struct table_cursor table_cursor_at_start(const struct text *table)
{
	if (table->length == 0)
		return (struct table_cursor){0};
	return (struct table_cursor){table->bytes, table->bytes + table->length};
}

bool table_has_row(const struct table_cursor *cursor)
{
	return cursor->next != cursor->end;
}

bool table_next_cell(struct table_cursor *cursor, struct typed_cell *cell)
{
	char kind = *cursor->next++;

	if (kind == ROW_END)
		return false;
	cell->cell = (struct cell){cursor->next, strlen(cursor->next)};
	cell->is_number = kind == NUMBER_CELL;
	cursor->next += cell->cell.length + 1;
	return true;
}

bool table_next_row(struct table_cursor *cursor, struct typed_cell *cells, size_t count)
{
	struct typed_cell cell;

	if (!table_has_row(cursor))
		return false;
	for (size_t i = 0; i < count; i++)
		cells[i] = (struct typed_cell){.cell = EMPTY_CELL};
	for (size_t i = 0; table_next_cell(cursor, &cell); i++)
		if (i < count)
			cells[i] = cell;
	return true;
}
