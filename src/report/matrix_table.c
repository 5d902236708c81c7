#include "report/matrix_table.h"

#include "report/heat_scale.h"
#include "support/escape.h"
#include "support/memory.h"

#include <stdlib.h>

/* Of a terminal's 256 colours: from red through pale to blue, and grey for `never`. */
static const struct {
	int text, background;
} colours[HEAT_NEVER + 1] = {{231, 124}, {16, 209}, {16, 216}, {16, 230},
                             {16, 153},  {16, 111}, {231, 25}, {231, 240}};

static const struct field *field_of(const struct matrix *matrix)
{
	static const struct field amount = {AMOUNT(UNIT_NONE)};

	return matrix->outcome ? matrix->outcome : &amount;
}

void matrix_cell_write(const struct matrix *matrix, const struct matrix_cell *cell, int precision,
                       struct text *out)
{
	if (cell->is_sampled)
		text_add(out, SAMPLED_MARK);
	if (cell->text)
		text_add(out, cell->text);
	else if (!isnan(cell->value))
		field_write(field_of(matrix), (union value){cell->value}, precision, out);
}

static void write_cell(const struct matrix *matrix, const struct matrix_cell *cell,
                       struct sink *sink)
{
	struct text text = {0};

	if (cell->text || (cell->is_sampled && sink->format->is_for_people)) {
		matrix_cell_write(matrix,
		                  &(struct matrix_cell){cell->value, cell->text,
		                                        .is_sampled = cell->is_sampled &&
		                                                      sink->format->is_for_people},
		                  sink->precision, &text);
		sink_string(sink, text_string(&text));
		text_free(&text);
	} else {
		write_outcome(sink, field_of(matrix),
		              isnan(cell->value) ? NO_VALUE : (union value){cell->value});
	}
}

/* A header is text, so no sink respells it; and to a German spreadsheet 1.5 is a day in May. */
static const char *column_label(struct matrix *matrix, size_t column, const struct format *format)
{
	const char *label = matrix->columns.items[column];
	const char *point = strchr(label, '.');

	if (!point || !format->decimal_comma || !matrix->x_is_numeric)
		return label;
	if (number_spelling(label) == SPELT_AS_TEXT)
		return label;
	return arena_printf(&matrix->memory, "%.*s,%s", (int)(point - label), label, point + 1);
}

void matrix_write(struct matrix *matrix, struct sink *sink)
{
	const char **header =
		arena_allocate(&matrix->memory, matrix->columns.count + 1, sizeof(*header));

	header[0] = matrix->by_name;
	for (size_t i = 0; i < matrix->columns.count; i++)
		header[i + 1] = column_label(matrix, i, sink->format);
	sink_header(sink, header, matrix->columns.count + 1);
	for (size_t row = 0; row < matrix->rows.count; row++) {
		const char *label = matrix->rows.items[row];

		if (matrix->by_is_numeric)
			sink_typed_number(sink, &(struct cell){label, strlen(label)}, MARK_POINT);
		else
			sink_string(sink, label);
		for (size_t column = 0; column < matrix->columns.count; column++)
			write_cell(matrix, matrix_at(matrix, row, column), sink);
		sink_end_row(sink);
	}
}

/* Row 0 and column 0 are the labels. Returns the width of the text. */
static size_t show_place(const struct matrix *matrix, size_t row, size_t column, int precision,
                         struct text *shown)
{
	struct text text = {0};

	if (row == 0)
		text_add(&text, column == 0 ? matrix->by_name : matrix->columns.items[column - 1]);
	else if (column == 0)
		text_add(&text, matrix->rows.items[row - 1]);
	else
		matrix_cell_write(matrix, matrix_at(matrix, row - 1, column - 1), precision, &text);
	shown->length = 0;
	escape_for_terminal(shown, text_string(&text));
	text_free(&text);
	return display_width(text_string(shown), shown->length);
}

static void write_coloured_row(const struct matrix *matrix, size_t row, const size_t *widths,
                               const struct heat_scale *scale, int precision, struct text *out)
{
	struct text shown = {0};
	size_t gap = widths[0] - show_place(matrix, row, 0, precision, &shown);

	text_add(out, text_string(&shown));
	text_repeat(out, ' ', gap + 1);
	for (size_t column = 1; column <= matrix->columns.count; column++) {
		int step = row > 0 ? heat_step(scale, matrix_at(matrix, row - 1, column - 1)->value)
		                   : NO_HEAT;

		if (step != NO_HEAT)
			text_printf(out, "\033[38;5;%d;48;5;%dm", colours[step].text,
			            colours[step].background);
		text_repeat(out, ' ',
		            widths[column] - show_place(matrix, row, column, precision, &shown) +
		                    1);
		text_printf(out, "%s %s", text_string(&shown), step != NO_HEAT ? "\033[0m" : "");
	}
	text_put(out, '\n');
	text_free(&shown);
}

void matrix_write_in_colour(const struct matrix *matrix, int precision, struct text *out)
{
	const struct heat_scale scale = heat_scale_for(matrix);
	size_t *widths = allocate(matrix->columns.count + 1, sizeof(*widths));
	struct text shown = {0};

	for (size_t row = 0; row <= matrix->rows.count; row++) {
		for (size_t column = 0; column <= matrix->columns.count; column++) {
			size_t width = show_place(matrix, row, column, precision, &shown);

			widths[column] = width > widths[column] ? width : widths[column];
		}
	}
	for (size_t row = 0; row <= matrix->rows.count; row++)
		write_coloured_row(matrix, row, widths, &scale, precision, out);
	text_free(&shown);
	free(widths);
}
