/* The rows of an .xlsx file. Each tab is a part of its own, and empty cells are left out. */
#include "sheet/workbook/xlsx_index.h"

#include <stdlib.h>

enum { MOST_COLUMN_LETTERS = 3, LETTERS = 26 };

enum stored_type {
	STORED_NUMBER,
	STORED_SHARED,
	STORED_TEXT,
	STORED_FLAG,
	STORED_ERROR,
	STORED_DATE
};

struct xlsx {
	struct book book;
	struct xlsx_index index;
	size_t tabs_passed;
	size_t next_column;
	struct stored_cell {
		size_t column;
		enum stored_type type;
		enum number_style style;
		bool has_formula;
		bool has_value;
	} cell;
	bool in_value;
	bool in_pronunciation;
};

static enum stored_type type_named(const char *name)
{
	if (!*name || is_named(name, "n"))
		return STORED_NUMBER;
	if (is_named(name, "s"))
		return STORED_SHARED;
	if (is_named(name, "b"))
		return STORED_FLAG;
	if (is_named(name, "e"))
		return STORED_ERROR;
	return is_named(name, "d") ? STORED_DATE : STORED_TEXT;
}

/* Takes the letters off an address such as D7. The column is counted from 1; 0 is none. */
static size_t take_column(const char **address)
{
	size_t column = 0;

	for (int i = 0; i < MOST_COLUMN_LETTERS && **address >= 'A' && **address <= 'Z'; i++)
		column = LETTERS * column + (size_t)(*(*address)++ - 'A' + 1);
	return column;
}

static void start_cell(struct xlsx *xlsx, const char **attributes)
{
	const char *address = xml_attribute(attributes, "r");
	size_t column = take_column(&address);
	size_t style = (size_t)xml_count(attributes, "s", 0);

	xlsx->cell = (struct stored_cell){column > 0 ? column - 1 : xlsx->next_column,
	                                  .type = type_named(xml_attribute(attributes, "t"))};
	if (style < xlsx->index.styles.count)
		xlsx->cell.style = xlsx->index.styles.items[style];
	xlsx->next_column = xlsx->cell.column + 1;
	xlsx->book.text.length = 0;
}

static void add_merge(struct book *book, const char *range)
{
	const char *last = strchr(range, ':');
	size_t column = take_column(&range);

	if (!last || column == 0)
		return;
	last++;
	take_column(&last);
	book_add_merge(book, (struct merged_cells){column - 1, strtol(range, NULL, 10),
	                                           strtol(last, NULL, 10)});
}

static void start_element(void *context, const char *name, const char **attributes)
{
	struct xlsx *xlsx = context;

	if (is_named(name, "c")) {
		start_cell(xlsx, attributes);
	} else if (is_named(name, "v") || is_named(name, "t")) {
		xlsx->in_value = !xlsx->in_pronunciation;
		xlsx->cell.has_value = true;
	} else if (is_named(name, "f")) {
		xlsx->cell.has_formula = true;
	} else if (is_named(name, "rPh")) {
		xlsx->in_pronunciation = true;
	} else if (is_named(name, "row")) {
		book_begin_row(&xlsx->book, xml_count(attributes, "r", xlsx->book.row.number + 1));
		xlsx->next_column = 0;
	} else if (is_named(name, "mergeCell")) {
		add_merge(&xlsx->book, xml_attribute(attributes, "ref"));
	}
}

static void look_up_string(struct xlsx *xlsx)
{
	struct text *text = &xlsx->book.text;
	char *end;
	unsigned long number = strtoul(text_string(text), &end, 10);

	if (*end || number >= xlsx->index.strings.count) {
		xml_part_fail(&xlsx->book.part, DAMAGED_WORKBOOK);
		return;
	}
	text->length = 0;
	text_add(text, xlsx->index.strings.text.bytes + xlsx->index.strings.items[number]);
}

/* Makes the book's text what a person would have typed. */
static enum cell_kind convert_value(struct xlsx *xlsx)
{
	const struct stored_cell *cell = &xlsx->cell;
	struct text *text = &xlsx->book.text;
	bool is_zero = is_named(text_string(text), "0");

	/* A formula may well give empty text, but never an empty number. */
	if (text->length == 0 && cell->has_formula &&
	    !(cell->has_value && cell->type == STORED_TEXT))
		return CELL_UNSAVED;
	if (text->length == 0)
		return CELL_TEXT;
	switch (cell->type) {
	case STORED_NUMBER:
		if (is_zero && cell->has_formula && xlsx->index.awaits_calculation)
			return CELL_STALE_ZERO;
		return respell_number(text, cell->style);
	case STORED_ERROR:
		return CELL_ERROR;
	case STORED_DATE:
		return CELL_DATE;
	case STORED_FLAG:
		is_zero |= is_named(text->bytes, "false");
		text->length = 0;
		text_add(text, is_zero ? "FALSE" : "TRUE");
		return CELL_TEXT;
	case STORED_SHARED:
		look_up_string(xlsx);
		break;
	case STORED_TEXT:
		break;
	}
	undo_escapes(text);
	return CELL_TEXT;
}

static void end_element(void *context, const char *name)
{
	struct xlsx *xlsx = context;

	xlsx->in_value = false;
	if (is_named(name, "c"))
		book_put_cell(&xlsx->book, xlsx->cell.column, convert_value(xlsx));
	else if (is_named(name, "rPh"))
		xlsx->in_pronunciation = false;
	else if (is_named(name, "row"))
		xml_part_pause(&xlsx->book.part);
}

static void take_text(void *context, const char *bytes, size_t length)
{
	struct xlsx *xlsx = context;

	if (xlsx->in_value)
		book_add_text(&xlsx->book, bytes, length);
}

static bool open_xlsx(struct book *book, struct diag *diag)
{
	return xlsx_index_read(&((struct xlsx *)book)->index, book, diag);
}

static bool rewind_xlsx(struct book *book, struct diag *diag)
{
	(void)diag;
	((struct xlsx *)book)->tabs_passed = 0;
	return true;
}

static enum read_status next_tab(struct book *book, struct diag *diag)
{
	struct xlsx *xlsx = (struct xlsx *)book;

	(void)diag;
	xml_part_close(&book->part);
	if (xlsx->tabs_passed == xlsx->index.tabs.count)
		return READ_END;
	const struct xlsx_tab *tab = &xlsx->index.tabs.items[xlsx->tabs_passed++];

	book->tab_name = tab->name;
	book->tab_is_hidden = tab->is_hidden;
	xlsx->in_value = xlsx->in_pronunciation = false;
	return READ_OK;
}

static enum read_status next_row(struct book *book, struct diag *diag)
{
	static const struct xml_handlers handlers = {start_element, end_element, take_text};
	struct xlsx *xlsx = (struct xlsx *)book;
	const char *name = xlsx->index.tabs.items[xlsx->tabs_passed - 1].part;

	if (!name)
		return READ_END;
	if (!book->part.parser &&
	    !xml_part_open(&book->part, book->zip, xml_part_find(book->zip, name), &handlers, xlsx,
	                   diag))
		return READ_FAILED;
	return xml_part_read(&book->part, diag);
}

static void close_xlsx(struct book *book)
{
	xlsx_index_free(&((struct xlsx *)book)->index);
}

const struct book_type xlsx_type = {sizeof(struct xlsx), open_xlsx, rewind_xlsx, next_tab, next_row,
                                    close_xlsx};
