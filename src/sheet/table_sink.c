/* The `table` format. Its cells are only marked here; sheet/alignment.c lines them up. */
#include "sheet/alignment.h"
#include "sheet/formats.h"
#include "support/escape.h"

static void write_cell(struct sink *sink, const struct cell *cell)
{
	if (sink->column > 0)
		text_put(sink->out, TABLE_CELL_BREAK);
	escape_for_terminal(sink->out, cell->text);
}

static void end_row(struct sink *sink)
{
	text_put(sink->out, '\n');
}

const struct sink_type table_sink = {
	.header = sink_names_as_row,
	.text = write_cell,
	.number = write_cell,
	.end_row = end_row,
};
