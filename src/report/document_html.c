#include "report/document.h"
#include "report/html_heat_map.h"
#include "report/page/page.h"
#include "sheet/memory_table.h"
#include "support/arithmetic.h"
#include "support/escape.h"

#include <stdlib.h>

enum {
	DETAIL_BYTES = 3500000, /* for all the cells of a page together */
	MOST_UNFOLDED_ITEMS = 12,
};

static void write_element(const char *tag, const char *text, struct text *out)
{
	text_printf(out, "<%s>", tag);
	escape_for_xml(out, text);
	text_printf(out, "</%s>\n", tag);
}

static void write_list(const struct passage *passage, struct text *out)
{
	bool is_folded = passage->kind == SHOW_LIST && passage->items.count > MOST_UNFOLDED_ITEMS;

	if (is_folded)
		text_printf(out, "<details><summary>All %zu</summary>", passage->items.count);
	text_add(out, passage->kind == SHOW_FINDINGS ? "<ul class=\"findings\">\n"
	                                             : "<ul class=\"plain\">\n");
	for (size_t i = 0; i < passage->items.count; i++)
		write_element("li", passage->items.items[i], out);
	text_add(out, is_folded ? "</ul></details>\n" : "</ul>\n");
}

static double largest_last_cell(struct table_cursor cursor)
{
	struct typed_cell cell;
	double largest = 0;

	while (table_has_row(&cursor)) {
		double last = 0;

		while (table_next_cell(&cursor, &cell))
			last = cell.is_number ? strtod(cell.cell.text, NULL) : 0;
		largest = most(largest, last);
	}
	return largest;
}

/* `full_bar` is the number in the last column that fills a bar, or 0 for no bars. */
static void write_row(struct table_cursor *cursor, double full_bar, struct text *out)
{
	struct typed_cell cell;
	double last = 0;

	text_add(out, "<tr>");
	while (table_next_cell(cursor, &cell)) {
		text_add(out, cell.is_number ? "<td class=\"number\">" : "<td>");
		html_add_name(out, cell.cell.text);
		text_add(out, "</td>");
		last = cell.is_number ? strtod(cell.cell.text, NULL) : 0;
	}
	if (full_bar > 0)
		text_printf(out,
		            "<td class=\"bar\"><span style=\"width:%.0f%%\">&nbsp;</span></td>",
		            most(100 * last / full_bar, 1));
	text_add(out, "</tr>\n");
}

static void write_table(const struct passage *passage, struct text *out)
{
	struct table_cursor cursor = table_cursor_at_start(&passage->table);
	double full_bar = passage->kind == SHOW_BARS ? largest_last_cell(cursor) : 0;
	struct typed_cell cell;

	text_printf(out, "<div class=\"scroll\"><table class=\"%s\">\n<thead><tr>",
	            passage->kind == SHOW_BARS ? "rows bars" : "rows");
	while (table_next_cell(&cursor, &cell)) {
		text_add(out, "<th scope=\"col\">");
		escape_for_xml(out, cell.cell.text);
		text_add(out, "</th>");
	}
	text_add(out,
	         full_bar > 0 ? "<td></td></tr></thead>\n<tbody>\n" : "</tr></thead>\n<tbody>\n");
	while (table_has_row(&cursor))
		write_row(&cursor, full_bar, out);
	text_add(out, "</tbody></table></div>\n");
}

static void write_passage(const struct passage *passage, size_t detail_room, struct text *out)
{
	switch (passage->kind) {
	case SHOW_HEADING:
		write_element("h2", passage->text, out);
		break;
	case SHOW_SUBHEADING:
		write_element("h3", passage->text, out);
		break;
	case SHOW_PARAGRAPH:
		write_element("p", passage->text, out);
		break;
	case SHOW_FINDINGS:
	case SHOW_LIST:
		write_list(passage, out);
		break;
	case SHOW_TABLE:
	case SHOW_BARS:
		write_table(passage, out);
		break;
	case SHOW_HEAT_MAP:
		html_heat_map_write(passage, detail_room, out);
		break;
	}
	if (!passage->command)
		return;
	text_add(out, "<p class=\"command\"><code>");
	escape_for_xml(out, passage->command);
	text_add(out, "</code></p>\n");
}

static void write_body(const struct document *document, struct text *out)
{
	size_t heat_maps = 0;

	for (size_t i = 0; i < document->count; i++)
		heat_maps += document->items[i]->kind == SHOW_HEAT_MAP;
	for (size_t i = 0; i < document->count; i++)
		write_passage(document->items[i], DETAIL_BYTES / (heat_maps > 0 ? heat_maps : 1),
		              out);
}

static void fill_in(const struct document *document, const char *name, struct text *out)
{
	if (starts_with(name, "title"))
		escape_for_xml(out, document->title);
	else if (starts_with(name, "subtitle"))
		escape_for_xml(out, document->subtitle);
	else if (starts_with(name, "style"))
		text_add(out, (const char *)page_css);
	else if (starts_with(name, "script"))
		text_add(out, (const char *)page_js);
	else
		write_body(document, out);
}

/* The page's {{names}} are filled in. What is put there is not searched again. */
void document_write_html(const struct document *document, struct text *out)
{
	const char *rest = (const char *)page_html;

	for (const char *mark = strstr(rest, "{{"); mark; mark = strstr(rest, "{{")) {
		text_append(out, rest, (size_t)(mark - rest));
		fill_in(document, mark + strlen("{{"), out);
		rest = strstr(mark, "}}") + strlen("}}");
	}
	text_add(out, rest);
}
