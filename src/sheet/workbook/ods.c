/* The rows of an .ods file. All tabs are in one part, and equal rows or cells come as repeats. */
#include "sheet/csv/records.h"
#include "sheet/workbook/cell_values.h"
#include "support/byte_map.h"

struct ods {
	struct book book;
	struct byte_map hidden_styles; /* of tabs */
	struct text style_name;        /* of the style that is being parsed */
	enum { AT_TAB, AT_ROW, AT_TAB_END } pause;
	bool in_tab;
	bool wants_rows;
	int skipped_depth; /* of an element whose content is not the cell's; or 0 */
	long next_row;
	long repeats_left;    /* of the row in hand */
	uint64_t repeat_size; /* of all rows that repeats have made */
	size_t next_column;
	struct stored_cell {
		bool is_open;
		enum cell_kind kind;
		long repeats;
		bool takes_paragraphs; /* else an attribute has given its value */
		bool has_paragraph;
		bool in_paragraph;
	} cell;
};

/* LibreOffice says so in a second attribute `value-type`, of a namespace of its own. */
static bool is_error(const char **attributes)
{
	for (; *attributes; attributes += 2)
		if (is_named(attributes[1], "error") && ends_with(attributes[0], ":value-type"))
			return true;
	return false;
}

static void take_value(struct ods *ods, const char **attributes)
{
	const char *type = xml_attribute(attributes, "value-type");
	struct text *text = &ods->book.text;
	struct stored_cell *cell = &ods->cell;

	if (is_error(attributes)) {
		cell->kind = CELL_ERROR;
	} else if (is_named(type, "float") || is_named(type, "currency") ||
	           is_named(type, "percentage")) {
		text_add(text, xml_attribute(attributes, "value"));
		cell->kind = respell_number(text, *type == 'p' ? STYLE_PERCENT : STYLE_PLAIN);
	} else if (is_named(type, "date") || is_named(type, "time")) {
		text_add(text, xml_attribute(attributes, "date-value"));
		cell->kind = CELL_DATE;
	} else if (is_named(type, "boolean")) {
		text_add(text, xml_flag(attributes, "boolean-value") ? "TRUE" : "FALSE");
	} else {
		text_add(text, xml_attribute(attributes, "string-value"));
	}
	cell->takes_paragraphs = text->length == 0;
	if (!*type && *xml_attribute(attributes, "formula"))
		cell->kind = CELL_UNSAVED;
}

static void start_cell(struct ods *ods, const char **attributes)
{
	long row = ods->book.row.number;

	ods->cell = (struct stored_cell){
		true, .repeats = xml_count(attributes, "number-columns-repeated", 1)};
	ods->book.text.length = 0;
	take_value(ods, attributes);
	book_add_merge(
		&ods->book,
		(struct merged_cells){ods->next_column, row,
	                              row - 1 + xml_count(attributes, "number-rows-spanned", 1)});
}

static void end_cell(struct ods *ods)
{
	struct stored_cell *cell = &ods->cell;

	/* A formula that gives empty text has no type either, but it has a paragraph. */
	if (cell->kind == CELL_UNSAVED && cell->has_paragraph)
		cell->kind = CELL_TEXT;
	for (size_t i = 0; i < (size_t)cell->repeats; i++) {
		book_put_cell(&ods->book, ods->next_column + i, cell->kind);
		if (ods->book.row.count != ods->next_column + i + 1)
			break;
	}
	ods->next_column += (size_t)cell->repeats;
	cell->is_open = false;
}

static void start_in_cell(struct ods *ods, const char *name, const char **attributes)
{
	struct book *book = &ods->book;
	struct stored_cell *cell = &ods->cell;
	bool is_paragraph = is_named(name, "p");

	/* Such as a comment, or a picture that is anchored to the cell. */
	if (!cell->takes_paragraphs || (!cell->in_paragraph && !is_paragraph)) {
		ods->skipped_depth = book->part.depth;
		return;
	}
	if ((is_paragraph && cell->has_paragraph) || is_named(name, "line-break"))
		book_add_text(book, "\n", 1);
	if (is_named(name, "tab"))
		book_add_text(book, "\t", 1);
	long spaces = is_named(name, "s") ? xml_count(attributes, "c", 1) : 0;

	if (book->text.length <= CELL_LIMIT)
		text_repeat(&book->text, ' ', spaces < CELL_LIMIT ? (size_t)spaces : CELL_LIMIT);
	cell->has_paragraph = cell->in_paragraph = true;
}

static void start_tab(struct ods *ods, const char **attributes)
{
	struct book *book = &ods->book;
	const char *style = xml_attribute(attributes, "style-name");

	book->tab_name = arena_string(&book->memory, xml_attribute(attributes, "name"));
	book->tab_is_hidden =
		byte_map_find(&ods->hidden_styles, style, strlen(style)) != NOT_IN_MAP;
	ods->in_tab = true;
	ods->next_row = 1;
	ods->pause = AT_TAB;
	xml_part_pause(&book->part);
}

static void start_outside_tabs(struct ods *ods, const char *name, const char **attributes)
{
	struct text *style = &ods->style_name;

	if (is_named(name, "table")) {
		start_tab(ods, attributes);
	} else if (is_named(name, "style")) {
		style->length = 0;
		text_add(style, xml_attribute(attributes, "name"));
	} else if (is_named(name, "table-properties") &&
	           is_named(xml_attribute(attributes, "display"), "false")) {
		byte_map_add(&ods->hidden_styles, text_string(style), style->length);
	}
}

static bool is_cell(const char *name)
{
	return is_named(name, "table-cell") || is_named(name, "covered-table-cell");
}

static void start_element(void *context, const char *name, const char **attributes)
{
	struct ods *ods = context;

	if (ods->skipped_depth > 0)
		return;
	if (!ods->in_tab) {
		start_outside_tabs(ods, name, attributes);
	} else if (!ods->wants_rows || is_named(name, "shapes")) {
		ods->skipped_depth = ods->book.part.depth;
	} else if (ods->cell.is_open) {
		start_in_cell(ods, name, attributes);
	} else if (is_cell(name)) {
		start_cell(ods, attributes);
	} else if (is_named(name, "table-row")) {
		book_begin_row(&ods->book, ods->next_row);
		ods->repeats_left = xml_count(attributes, "number-rows-repeated", 1) - 1;
		ods->next_column = 0;
		if (ods->next_row <= TAB_ROW_LIMIT)
			ods->next_row += ods->repeats_left + 1;
	}
}

static void end_element(void *context, const char *name)
{
	struct ods *ods = context;

	if (ods->skipped_depth > 0) {
		if (ods->book.part.depth < ods->skipped_depth)
			ods->skipped_depth = 0;
	} else if (ods->cell.is_open) {
		ods->cell.in_paragraph &= !is_named(name, "p");
		if (is_cell(name))
			end_cell(ods);
	} else if (ods->in_tab && is_named(name, "table-row")) {
		ods->pause = AT_ROW;
		xml_part_pause(&ods->book.part);
	} else if (ods->in_tab && is_named(name, "table")) {
		ods->in_tab = false;
		/* A tab with nothing in it ends within the pause at its start. */
		if (!ods->book.part.is_paused)
			ods->pause = AT_TAB_END;
		xml_part_pause(&ods->book.part);
	}
}

static void take_text(void *context, const char *bytes, size_t length)
{
	struct ods *ods = context;

	if (ods->cell.in_paragraph && ods->skipped_depth == 0)
		book_add_text(&ods->book, bytes, length);
}

static void start_in_manifest(void *book, const char *name, const char **attributes)
{
	(void)attributes;
	if (is_named(name, "encryption-data"))
		xml_part_fail(&((struct book *)book)->part, ENCRYPTED_WORKBOOK);
}

static bool open_ods(struct book *book, struct diag *diag)
{
	static const struct xml_handlers handlers = {.start = start_in_manifest};
	size_t manifest = xml_part_find(book->zip, "META-INF/manifest.xml");

	return manifest == NO_PART ||
	       xml_part_read_whole(&book->part, book->zip, manifest, &handlers, book, diag);
}

static bool rewind_ods(struct book *book, struct diag *diag)
{
	static const struct xml_handlers handlers = {start_element, end_element, take_text};
	struct ods *ods = (struct ods *)book;

	ods->in_tab = false;
	ods->skipped_depth = 0;
	ods->repeat_size = 0;
	ods->cell = (struct stored_cell){0};
	return xml_part_open(&book->part, book->zip, xml_part_find(book->zip, "content.xml"),
	                     &handlers, ods, diag);
}

static enum read_status next_tab(struct book *book, struct diag *diag)
{
	struct ods *ods = (struct ods *)book;
	enum read_status status;

	ods->wants_rows = false;
	ods->repeats_left = 0;
	do
		status = xml_part_read(&book->part, diag);
	while (status == READ_OK && ods->pause != AT_TAB);
	return status;
}

/* Repeats count as unpacked bytes, or a file of one line could make rows for hours. */
static enum read_status repeat_row(struct ods *ods, struct diag *diag)
{
	struct book_row *row = &ods->book.row;

	ods->repeats_left--;
	row->number++;
	ods->repeat_size += row->bytes + row->count;
	if (ods->repeat_size <= ZIP_UNPACKED_LIMIT)
		return READ_OK;
	diag_set(diag, "its repeated rows unpack to more than the limit of 1 GiB");
	return READ_FAILED;
}

static enum read_status next_row(struct book *book, struct diag *diag)
{
	struct ods *ods = (struct ods *)book;

	if (!ods->in_tab)
		return READ_END;
	if (ods->repeats_left > 0 && book->row.count > 0)
		return repeat_row(ods, diag);
	ods->wants_rows = true;
	enum read_status status = xml_part_read(&book->part, diag);

	return status == READ_OK && ods->pause != AT_ROW ? READ_END : status;
}

static void close_ods(struct book *book)
{
	struct ods *ods = (struct ods *)book;

	byte_map_free(&ods->hidden_styles);
	text_free(&ods->style_name);
}

const struct book_type ods_type = {sizeof(struct ods), open_ods, rewind_ods,
                                   next_tab,           next_row, close_ods};
