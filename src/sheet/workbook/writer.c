#include "sheet/workbook/writer.h"

#include "sheet/memory_table.h"
#include "sheet/workbook/cell_values.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/scratch_file.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <xlsxwriter.h>

enum {
	NARROWEST = 6,
	WIDEST = 60,
	WIDEST_PROSE = 110,
	MARGIN = 2,
	FILTER_BUTTON = 3,
	NAME_BYTES = 27, /* of the 31 that a tab's name may have; the rest is for a number */
	EXACT_DIGITS = 15,
	CREATED = 946684800 /* a fixed date, so that equal results are equal bytes */
};

enum { HEADER_FILL = 0xe7e9ed, RED = 0xf4a582, PALE = 0xfbf7ec, BLUE = 0x92c5de, GREY = 0xd9d9d9 };

struct workbook_writer {
	struct scratch_file file;
	lxw_workbook *workbook; /* NULL once it is finished */
	lxw_format *header, *heading_over_numbers, *percent, *sampled, *off_scale, *wrapped;
	lxw_worksheet *tab;
	struct tab_style style;
	lxw_row_t rows; /* written to the tab so far */
	struct {
		size_t *items;
		size_t count;
		size_t capacity;
	} widths;
	struct text clean;
};

static lxw_format *add_format(struct workbook_writer *writer)
{
	lxw_format *format = workbook_add_format(writer->workbook);

	if (!format)
		out_of_memory();
	return format;
}

static lxw_format *add_header_format(struct workbook_writer *writer)
{
	lxw_format *format = add_format(writer);

	format_set_bold(format);
	format_set_bg_color(format, HEADER_FILL);
	format_set_bottom(format, LXW_BORDER_THIN);
	return format;
}

static void add_formats(struct workbook_writer *writer)
{
	writer->header = add_header_format(writer);
	writer->heading_over_numbers = add_header_format(writer);
	format_set_align(writer->heading_over_numbers, LXW_ALIGN_CENTER);
	writer->percent = add_format(writer);
	format_set_num_format(writer->percent, "0.0###%");
	writer->sampled = add_format(writer);
	format_set_num_format(writer->sampled, "\"~\"General");
	writer->off_scale = add_format(writer);
	format_set_align(writer->off_scale, LXW_ALIGN_RIGHT);
	format_set_bg_color(writer->off_scale, GREY);
	writer->wrapped = add_format(writer);
	format_set_text_wrap(writer->wrapped);
	format_set_align(writer->wrapped, LXW_ALIGN_VERTICAL_TOP);
}

struct workbook_writer *writer_open(struct diag *diag)
{
	struct workbook_writer *writer = allocate(1, sizeof(*writer));

	if (!scratch_file_create(&writer->file)) {
		diag_set(diag, "cannot write in %s: %s", writer->file.folder, strerror(errno));
		free(writer);
		return NULL;
	}
	lxw_workbook_options options = {.constant_memory = LXW_TRUE, .tmpdir = writer->file.folder};

	writer->workbook = workbook_new_opt(writer->file.path, &options);
	if (!writer->workbook)
		out_of_memory();
	workbook_set_properties(writer->workbook, &(lxw_doc_properties){.created = CREATED});
	add_formats(writer);
	return writer;
}

static void add_colour_scale(const struct workbook_writer *writer, lxw_col_t last_column)
{
	bool low_is_red = writer->style.scale == LOW_IS_RED;
	lxw_conditional_format scale = {.type = LXW_CONDITIONAL_3_COLOR_SCALE,
	                                .min_color = low_is_red ? RED : BLUE,
	                                .mid_color = PALE,
	                                .max_color = low_is_red ? BLUE : RED};

	if (writer->rows > 1 && last_column > 0)
		worksheet_conditional_format_range(writer->tab, 1, 1, writer->rows - 1, last_column,
		                                   &scale);
}

static void finish_tab(struct workbook_writer *writer)
{
	const struct tab_style *style = &writer->style;
	size_t widest = style->is_prose ? WIDEST_PROSE : WIDEST;

	if (writer->widths.count == 0)
		return;
	lxw_col_t last_column = (lxw_col_t)(writer->widths.count - 1);

	for (lxw_col_t i = 0; i <= last_column; i++) {
		size_t width = writer->widths.items[i] < widest ? writer->widths.items[i] : widest;

		worksheet_set_column(writer->tab, i, i, (double)(width + MARGIN), NULL);
	}
	worksheet_freeze_panes(writer->tab, 1, style->scale != NO_SCALE);
	if (!style->is_prose)
		worksheet_autofilter(writer->tab, 0, 0, writer->rows - 1, last_column);
	if (style->scale != NO_SCALE)
		add_colour_scale(writer, last_column);
}

/* libxlsxwriter would let bytes that XML cannot hold corrupt the file, and _x0041_ become an A. */
static const char *clean_text(struct text *clean, const char *text)
{
	clean->length = 0;
	while (*text) {
		char character[5] = {*text++};

		for (size_t i = 1; i < 4 && character[0] & 0x80 && (*text & 0xc0) == 0x80; i++)
			character[i] = *text++;
		if (character[0] == '_' && starts_with_escape(text - 1))
			text_add(clean, "_x005F");
		if (!(character[0] & 0x80))
			text_put(clean, character[0]);
		else if (!is_utf8(character) || is_named(character, "\xef\xbf\xbe") ||
		         is_named(character, "\xef\xbf\xbf"))
			text_add(clean, "\ufffd");
		else
			text_add(clean, character);
	}
	return text_string(clean);
}

static const char *name_tab(struct workbook_writer *writer, const char *wanted)
{
	struct text *name = &writer->clean;

	clean_text(name, *wanted ? wanted : "table");
	if (name->length > NAME_BYTES) {
		name->length = NAME_BYTES;
		while ((name->bytes[name->length] & 0xc0) == 0x80)
			name->length--;
	}
	for (size_t i = 0; i < name->length; i++)
		if ((unsigned char)name->bytes[i] < ' ' || strchr("[]:*?/\\'", name->bytes[i]))
			name->bytes[i] = ' ';
	while (name->length > 1 && name->bytes[name->length - 1] == ' ')
		name->length--;
	size_t stem = name->length;

	for (int number = 2; workbook_get_worksheet_by_name(writer->workbook, text_string(name));
	     number++) {
		name->length = stem;
		text_printf(name, " %d", number);
	}
	return name->bytes;
}

bool writer_add_tab(struct workbook_writer *writer, const struct tab_style *style,
                    struct diag *diag)
{
	finish_tab(writer);
	writer->style = *style;
	writer->rows = 0;
	writer->widths.count = 0;
	writer->tab = workbook_add_worksheet(writer->workbook, name_tab(writer, style->name));
	return writer->tab || FAIL(diag, "cannot add the tab " QUOTED, style->name);
}

/* Whether the text reads back the same from a number: 5 and 2.5% do, and 007 and 1.10 do not. */
static bool is_plain_number(const char *text)
{
	const char *digits = text + (*text == '-');
	size_t wholes = strspn(digits, "0123456789");
	const char *end = digits + wholes;

	if (wholes == 0 || (*digits == '0' && wholes > 1) || is_named(text, "-0"))
		return false;
	if (*end == '.') {
		end += 1 + strspn(end + 1, "0123456789");
		if (end[-1] == '0' || end[-1] == '.')
			return false;
	}
	return end - digits <= EXACT_DIGITS && (*end == '\0' || is_named(end, "%"));
}

static lxw_error write_number(const struct workbook_writer *writer, lxw_col_t column,
                              const char *digits, lxw_format *format)
{
	char *end;
	double number = strtod(digits, &end);

	if (!isfinite(number))
		return worksheet_write_string(writer->tab, writer->rows, column, digits, NULL);
	if (*end == '%')
		return worksheet_write_number(writer->tab, writer->rows, column, number / 100,
		                              writer->percent);
	return worksheet_write_number(writer->tab, writer->rows, column, number, format);
}

static lxw_error write_cell(struct workbook_writer *writer, lxw_col_t column,
                            const struct typed_cell *cell)
{
	const char *text = cell->cell.text;
	bool is_on_scale = writer->style.scale != NO_SCALE && column > 0;
	lxw_format *format = NULL;

	if (writer->rows == 0)
		format = is_on_scale ? writer->heading_over_numbers : writer->header;
	else if (!*text)
		return LXW_NO_ERROR;
	else if (writer->style.is_prose)
		format = writer->wrapped;
	else if (cell->is_number || is_plain_number(text))
		return write_number(writer, column, text, NULL);
	else if (is_on_scale && *text == '~' && is_plain_number(text + 1))
		return write_number(writer, column, text + 1, writer->sampled);
	else if (is_on_scale)
		format = writer->off_scale;
	return worksheet_write_string(writer->tab, writer->rows, column,
	                              clean_text(&writer->clean, text), format);
}

static void widen(struct workbook_writer *writer, size_t column, const struct cell *cell)
{
	size_t room = writer->rows == 0 ? FILTER_BUTTON : 0;

	if (column == writer->widths.count)
		PUSH(&writer->widths, NARROWEST);
	if (cell->length + room <= writer->widths.items[column])
		return;
	size_t width = display_width(cell->text, cell->length) + room;

	if (width > writer->widths.items[column])
		writer->widths.items[column] = width;
}

static bool add_row(struct workbook_writer *writer, struct table_cursor *cursor, struct diag *diag)
{
	struct typed_cell cell;

	if (writer->rows == LXW_ROW_MAX)
		return FAIL(diag,
		            "more rows than the 1,048,576 that a tab holds; write CSV instead");
	for (lxw_col_t column = 0; table_next_cell(cursor, &cell); column++) {
		if (column == LXW_COL_MAX)
			return FAIL(
				diag,
				"more columns than the 16,384 that a tab holds; write CSV instead");
		lxw_error error = write_cell(writer, column, &cell);

		if (error == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
			return FAIL(diag,
			            "row %u has a cell longer than the 32,767 characters that a "
			            "workbook holds; write CSV instead",
			            writer->rows + 1);
		if (error != LXW_NO_ERROR)
			return FAIL(diag, "write failed: %s", lxw_strerror(error));
		widen(writer, column, &cell.cell);
	}
	writer->rows++;
	return true;
}

bool writer_add_rows(struct workbook_writer *writer, const struct text *rows, struct diag *diag)
{
	struct table_cursor cursor = table_cursor_at_start(rows);

	while (table_has_row(&cursor))
		if (!add_row(writer, &cursor, diag))
			return false;
	return true;
}

/* libxlsxwriter does not notice when a full disk cuts its own temporary files short. */
static bool is_whole(const char *path, struct diag *diag)
{
	static const struct xml_handlers none = {0};
	struct zip *zip = zip_open(path, &(struct zip_usage){0}, diag);
	struct xml_part part = {0};
	bool whole = true;

	if (!zip)
		return FAIL_AT(diag, "write failed: ");
	for (size_t i = 0; whole && i < zip_count(zip); i++)
		whole = xml_part_read_whole(&part, zip, i, &none, NULL, diag);
	xml_part_close(&part);
	zip_close(zip);
	return whole || FAIL(diag, "write failed: the folder for temporary files may be full");
}

const char *writer_finish(struct workbook_writer *writer, struct diag *diag)
{
	finish_tab(writer);
	lxw_error error = workbook_close(writer->workbook);

	writer->workbook = NULL;
	if (error != LXW_NO_ERROR) {
		diag_set(diag, "write failed: %s", lxw_strerror(error));
		return NULL;
	}
	return is_whole(writer->file.path, diag) ? writer->file.path : NULL;
}

void writer_close(struct workbook_writer *writer)
{
	if (!writer)
		return;
	if (writer->workbook)
		lxw_workbook_free(writer->workbook);
	scratch_file_remove(&writer->file);
	free(writer->widths.items);
	text_free(&writer->clean);
	free(writer);
}
