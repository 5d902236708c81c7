#include "report/document_workbook.h"

#include "report/heat_scale.h"
#include "report/matrix_table.h"

#include <stdio.h>

enum colour_scale colour_scale_for(const struct matrix *matrix)
{
	return heat_scale_for(matrix).high_is_deadly ? HIGH_IS_RED : LOW_IS_RED;
}

static bool has_tab(const struct passage *passage)
{
	return passage->kind == SHOW_TABLE || passage->kind == SHOW_BARS ||
	       passage->kind == SHOW_HEAT_MAP;
}

/* A tab's name may be cut short, so its number leads. */
static const char *name_tab(struct text *name, int number, const struct passage *passage)
{
	name->length = 0;
	text_printf(name, "%d %s", number, passage->text);
	return text_string(name);
}

static void write_line(struct sink *sink, const char *label, const char *text)
{
	sink_string(sink, label);
	sink_string(sink, text);
	sink_end_row(sink);
}

static void write_passage(const struct passage *passage, int *tabs, struct sink *sink)
{
	char label[NUMBER_SIZE];

	if (passage->kind == SHOW_HEADING || passage->kind == SHOW_SUBHEADING) {
		write_line(sink, "", "");
		write_line(sink, passage->text, "");
	} else if (passage->kind == SHOW_PARAGRAPH) {
		write_line(sink, "", passage->text);
	} else if (has_tab(passage)) {
		snprintf(label, sizeof(label), "Tab %d: %s", ++*tabs, passage->text);
		write_line(sink, "", label);
	}
	for (size_t i = 0; i < passage->items.count; i++)
		write_line(sink, "", passage->items.items[i]);
	if (passage->command)
		write_line(sink, "", passage->command);
}

static bool write_summary(const struct document *document, struct output *output, struct sink *sink,
                          struct diag *diag)
{
	int tabs = 0;

	write_line(sink, document->title, document->subtitle);
	for (size_t i = 0; i < document->count; i++)
		write_passage(document->items[i], &tabs, sink);
	return output_write(output, sink->out, diag);
}

static bool write_tab(const struct passage *passage, const char *name, struct output *output,
                      struct sink *sink, struct diag *diag)
{
	struct tab_style style = {.name = name};

	if (passage->kind == SHOW_HEAT_MAP) {
		style.scale = colour_scale_for(passage->matrix);
		sink->precision = passage->precision;
		matrix_write(passage->matrix, sink);
	} else {
		text_append(sink->out, passage->table.bytes, passage->table.length);
	}
	return output_add_tab(output, &style, diag) && output_write(output, sink->out, diag);
}

bool document_write_workbook(const struct document *document, const struct output_options *options,
                             struct diag *diag)
{
	struct output_options own = *options;
	struct output output;
	struct text rows = {0};
	struct text name = {0};
	int tabs = 0;

	own.tab = (struct tab_style){"summary", .is_prose = true};
	if (!output_open_for(&output, &own, diag))
		return false;
	struct sink sink = output_sink(&output, &own, &rows);
	bool written = write_summary(document, &output, &sink, diag);

	for (size_t i = 0; written && i < document->count; i++) {
		const struct passage *passage = document->items[i];

		if (has_tab(passage))
			written = write_tab(passage, name_tab(&name, ++tabs, passage), &output,
			                    &sink, diag);
	}
	text_free(&rows);
	text_free(&name);
	return output_close(&output, written, diag);
}
