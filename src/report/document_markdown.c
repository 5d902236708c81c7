#include "report/document.h"
#include "report/matrix_table.h"
#include "sheet/formats.h"
#include "sheet/memory_table.h"
#include "support/escape.h"

static void write_line(const char *mark, const char *text, struct text *out)
{
	text_add(out, mark);
	escape_for_markdown(out, text);
	text_put(out, '\n');
}

static void write_table(const struct text *table, struct sink *sink)
{
	struct table_cursor cursor = table_cursor_at_start(table);
	struct typed_cell cell;

	for (size_t row = 0; table_has_row(&cursor); row++) {
		while (table_next_cell(&cursor, &cell))
			sink_cell(sink, &cell.cell);
		size_t width = sink->column;

		sink_end_row(sink);
		if (row > 0)
			continue;
		while (sink->column < width)
			sink_string(sink, "---");
		sink_end_row(sink);
	}
}

/* Indented, since no text can end such code as it could end a fence. */
static void write_command(const char *command, struct text *out)
{
	text_add(out, "\n    ");
	escape_for_terminal(out, command);
	text_put(out, '\n');
}

static void write_passage(const struct passage *passage, struct text *out)
{
	struct sink sink = {&formats[FORMAT_MARKDOWN], passage->precision, .out = out};

	text_put(out, '\n');
	switch (passage->kind) {
	case SHOW_HEADING:
		write_line("## ", passage->text, out);
		break;
	case SHOW_SUBHEADING:
		write_line("### ", passage->text, out);
		break;
	case SHOW_PARAGRAPH:
		write_line("", passage->text, out);
		break;
	case SHOW_FINDINGS:
	case SHOW_LIST:
		for (size_t i = 0; i < passage->items.count; i++)
			write_line("- ", passage->items.items[i], out);
		break;
	case SHOW_TABLE:
	case SHOW_BARS:
		write_table(&passage->table, &sink);
		break;
	case SHOW_HEAT_MAP:
		matrix_write(passage->matrix, &sink);
		break;
	}
	if (passage->command)
		write_command(passage->command, out);
}

void document_write_markdown(const struct document *document, struct text *out)
{
	write_line("# ", document->title, out);
	write_line("\n", document->subtitle, out);
	for (size_t i = 0; i < document->count; i++)
		write_passage(document->items[i], out);
}
