#include "sheet/formats.h"
#include "support/escape.h"

static void write_header(struct sink *sink, size_t count)
{
	sink_names_as_row(sink, count);
	for (size_t i = 0; i < count; i++)
		sink_string(sink, "---");
	sink_end_row(sink);
}

static void write_cell(struct sink *sink, const struct cell *cell)
{
	text_add(sink->out, sink->column == 0 ? "| " : " | ");
	escape_for_markdown(sink->out, cell->text);
}

static void end_row(struct sink *sink)
{
	text_add(sink->out, " |\n");
}

const struct sink_type markdown_sink = {
	.header = write_header,
	.text = write_cell,
	.number = write_cell,
	.end_row = end_row,
};
