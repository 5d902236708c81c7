#include "sheet/workbook/xlsx_index.h"

#include "support/byte_map.h"
#include "support/memory.h"
#include "support/strings.h"

#include <stdlib.h>

enum { MOST_FORMATS = 1 << 16, TAB_LIMIT = 10000 };

struct reading {
	struct xlsx_index *index;
	struct book *book;
	struct byte_map link_ids; /* numbered as `tab_parts` is */
	struct strings tab_parts;
	const char *strings_part;
	const char *styles_part;
	uint8_t *formats; /* by id: the style of one that the file defines, plus one */
	bool counts_from_1904;
	bool in_formats;
	bool in_cell_styles;
	bool in_text;
	bool in_pronunciation;
};

static const char *part_name(struct reading *reading, const char **attributes)
{
	const char *target = xml_attribute(attributes, "Target");

	if (*target == '/')
		return arena_string(&reading->book->memory, target + 1);
	return arena_printf(&reading->book->memory, "xl/%s", target);
}

static void start_link(void *context, const char *name, const char **attributes)
{
	struct reading *reading = context;
	const char *type = xml_attribute(attributes, "Type");
	const char *id = xml_attribute(attributes, "Id");

	if (!is_named(name, "Relationship"))
		return;
	if (ends_with(type, "/sharedStrings"))
		reading->strings_part = part_name(reading, attributes);
	if (ends_with(type, "/styles"))
		reading->styles_part = part_name(reading, attributes);
	if (!ends_with(type, "/worksheet"))
		return;
	if (byte_map_add(&reading->link_ids, id, strlen(id)) == reading->tab_parts.count)
		PUSH(&reading->tab_parts, part_name(reading, attributes));
}

static void add_tab(struct reading *reading, const char **attributes)
{
	const char *id = xml_attribute(attributes, "id");
	const char *state = xml_attribute(attributes, "state");
	size_t link = byte_map_find(&reading->link_ids, id, strlen(id));
	struct xlsx_tab tab = {
		arena_string(&reading->book->memory, xml_attribute(attributes, "name")),
		.is_hidden = *state && !is_named(state, "visible")};

	if (link != NOT_IN_MAP)
		tab.part = reading->tab_parts.items[link];
	PUSH(&reading->index->tabs, tab);
	if (reading->index->tabs.count > TAB_LIMIT)
		xml_part_fail(&reading->book->part, "it has more than the limit of 10,000 tabs");
}

static void start_in_workbook(void *context, const char *name, const char **attributes)
{
	struct reading *reading = context;

	if (is_named(name, "sheet"))
		add_tab(reading, attributes);
	else if (is_named(name, "workbookPr"))
		reading->counts_from_1904 |= xml_flag(attributes, "date1904");
	else if (is_named(name, "calcPr"))
		reading->index->awaits_calculation = xml_flag(attributes, "fullCalcOnLoad");
}

static void add_style(struct reading *reading, long format)
{
	enum number_style style = style_of_built_in(format);

	if (format < MOST_FORMATS && reading->formats[format] > 0)
		style = (enum number_style)(reading->formats[format] - 1);
	if (style == STYLE_DATE && reading->counts_from_1904)
		style = STYLE_DATE_FROM_1904;
	PUSH(&reading->index->styles, style);
}

static void start_in_styles(void *context, const char *name, const char **attributes)
{
	struct reading *reading = context;
	long format = xml_count(attributes, "numFmtId", 0);

	reading->in_formats |= is_named(name, "numFmts");
	reading->in_cell_styles |= is_named(name, "cellXfs");
	if (reading->in_formats && is_named(name, "numFmt") && format < MOST_FORMATS)
		reading->formats[format] =
			(uint8_t)(1 + style_of_code(xml_attribute(attributes, "formatCode")));
	if (reading->in_cell_styles && is_named(name, "xf"))
		add_style(reading, format);
}

static void end_in_styles(void *context, const char *name)
{
	struct reading *reading = context;

	reading->in_formats &= !is_named(name, "numFmts");
	reading->in_cell_styles &= !is_named(name, "cellXfs");
}

static void start_in_strings(void *context, const char *name, const char **attributes)
{
	struct reading *reading = context;

	(void)attributes;
	if (is_named(name, "si"))
		reading->book->text.length = 0;
	reading->in_pronunciation |= is_named(name, "rPh");
	reading->in_text = is_named(name, "t") && !reading->in_pronunciation;
}

static void end_in_strings(void *context, const char *name)
{
	struct reading *reading = context;
	struct xlsx_index *index = reading->index;
	struct text *text = &reading->book->text;

	reading->in_text = false;
	reading->in_pronunciation &= !is_named(name, "rPh");
	if (!is_named(name, "si"))
		return;
	PUSH(&index->strings, (uint32_t)index->strings.text.length);
	text_append(&index->strings.text, text->bytes, text->length);
	text_put(&index->strings.text, '\0');
	text->length = 0;
}

static void take_string_text(void *context, const char *bytes, size_t length)
{
	struct reading *reading = context;

	if (reading->in_text)
		book_add_text(reading->book, bytes, length);
}

static bool read_part(struct reading *reading, const char *name, struct xml_handlers handlers,
                      struct diag *diag)
{
	struct book *book = reading->book;

	return xml_part_read_whole(&book->part, book->zip, xml_part_find(book->zip, name),
	                           &handlers, reading, diag);
}

static bool has_part(const struct reading *reading, const char *name)
{
	return xml_part_find(reading->book->zip, name) != NO_PART;
}

static bool read_parts(struct reading *reading, struct diag *diag)
{
	const struct xml_handlers styles = {start_in_styles, .end = end_in_styles};
	const struct xml_handlers strings = {start_in_strings, end_in_strings, take_string_text};

	if (!read_part(reading, "xl/_rels/workbook.xml.rels",
	               (struct xml_handlers){.start = start_link}, diag))
		return false;
	if (!read_part(reading, "xl/workbook.xml",
	               (struct xml_handlers){.start = start_in_workbook}, diag))
		return false;
	if (has_part(reading, reading->styles_part) &&
	    !read_part(reading, reading->styles_part, styles, diag))
		return false;
	return !has_part(reading, reading->strings_part) ||
	       read_part(reading, reading->strings_part, strings, diag);
}

bool xlsx_index_read(struct xlsx_index *index, struct book *book, struct diag *diag)
{
	struct reading reading = {index, book, .strings_part = "xl/sharedStrings.xml",
	                          .styles_part = "xl/styles.xml",
	                          .formats = allocate(MOST_FORMATS, 1)};
	bool read = read_parts(&reading, diag);

	byte_map_free(&reading.link_ids);
	free(reading.tab_parts.items);
	free(reading.formats);
	return read;
}

void xlsx_index_free(struct xlsx_index *index)
{
	free(index->tabs.items);
	free(index->strings.items);
	text_free(&index->strings.text);
	free(index->styles.items);
}
