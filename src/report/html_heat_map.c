#include "report/html_heat_map.h"

#include "report/heat_scale.h"
#include "report/matrix_table.h"
#include "support/escape.h"

enum { MOST_ODDS = 24 };

/* Rarer results are left out of a cell's odds. */
#define RAREST_SHOWN 0.0005

void html_add_name(struct text *out, const char *name)
{
	struct text piece = {0};

	while (*name) {
		size_t length = strcspn(name, "_/@:");

		length += name[length] != '\0';
		piece.length = 0;
		text_append(&piece, name, length);
		escape_for_xml(out, text_string(&piece));
		name += length;
		if (*name)
			text_add(out, "<wbr>");
	}
	text_free(&piece);
}

static void write_key(const struct matrix *matrix, const struct heat_scale *scale, struct text *out)
{
	bool has_never = false;

	text_add(out, "<p class=\"key\">");
	for (int i = 0; i < HEAT_STEPS; i++) {
		int step = scale->high_is_deadly ? HEAT_STEPS - 1 - i : i;

		text_printf(out, "<span class=\"heat%d\">", step);
		heat_step_describe(scale, step, out);
		text_add(out, "</span>");
	}
	for (size_t i = 0; i < matrix->rows.count * matrix->columns.count; i++)
		has_never |= matrix->cells[i].value == NEVER;
	if (has_never)
		text_printf(out, "<span class=\"heat%d\">never</span>", HEAT_NEVER);
	if (matrix_has_sampled(matrix))
		text_add(out, " <em>" SAMPLED_MARK " sampled, so only close</em>");
	text_add(out, "</p>\n");
}

/* As "value:chance" pairs, which the page's script draws. */
static void write_odds(const struct passage *passage, const struct matrix_cell *cell,
                       struct text *out)
{
	char digits[NUMBER_SIZE];
	size_t shown = 0;

	text_add(out, " data-odds=\"");
	for (size_t i = 0; i < cell->odds_count && shown < MOST_ODDS; i++) {
		if (cell->odds[i].chance < RAREST_SHOWN)
			continue;
		if (shown++ > 0)
			text_put(out, ' ');
		field_write(passage->matrix->outcome, (union value){cell->odds[i].value}, 2, out);
		number_write_chance(digits, cell->odds[i].chance, 3);
		text_printf(out, ":%s", digits);
	}
	text_put(out, '"');
}

static void write_lines(const char *text, struct text *out)
{
	struct text line = {0};

	while (*text) {
		size_t length = strcspn(text, "\n");

		line.length = 0;
		text_append(&line, text, length);
		escape_for_xml(out, text_string(&line));
		text_put(out, '\n');
		text += length + (text[length] == '\n');
	}
	text_free(&line);
}

static void write_cell(const struct passage *passage, const struct matrix_cell *cell, int step,
                       size_t *room, struct text *out)
{
	bool is_explained =
		cell->rows > 0 && (size_t)cell->first_row <= passage->explanations.count;
	const char *explanation =
		is_explained ? passage->explanations.items[cell->first_row - 1] : "";
	size_t start = out->length;
	struct text text = {0};

	text_printf(out, "<td class=\"heat%d\"", step);
	if (cell->odds_count > 0 && *room > 0)
		write_odds(passage, cell, out);
	text_put(out, '>');
	matrix_cell_write(passage->matrix, cell, passage->precision, &text);
	escape_for_xml(out, text_string(&text));
	text_free(&text);
	if (*explanation && *room > 0) {
		text_add(out, "<template><pre>");
		write_lines(explanation, out);
		text_add(out, "</pre></template>");
	}
	text_add(out, "</td>");
	*room -= out->length - start < *room ? out->length - start : *room;
}

static void write_header(const struct matrix *matrix, struct text *out)
{
	text_add(out, "<thead><tr><th scope=\"col\">");
	html_add_name(out, matrix->by_name);
	text_add(out, "</th>");
	for (size_t column = 0; column < matrix->columns.count; column++) {
		text_add(out, "<th scope=\"col\">");
		html_add_name(out, *matrix->columns.items[column] ? matrix->columns.items[column]
		                                                  : "(empty)");
		text_add(out, "</th>");
	}
	text_add(out, "</tr></thead>\n");
}

void html_heat_map_write(const struct passage *passage, size_t room, struct text *out)
{
	const struct matrix *matrix = passage->matrix;
	const struct heat_scale scale = heat_scale_for(matrix);

	write_key(matrix, &scale, out);
	text_add(out, "<div class=\"scroll\"><table class=\"heat\" data-outcome=\"");
	escape_for_xml(out, matrix->y_name);
	text_add(out, "\">\n");
	write_header(matrix, out);
	text_add(out, "<tbody>\n");
	for (size_t row = 0; row < matrix->rows.count; row++) {
		text_add(out, "<tr><th scope=\"row\">");
		html_add_name(out, *matrix->rows.items[row] ? matrix->rows.items[row] : "(empty)");
		text_add(out, "</th>");
		for (size_t column = 0; column < matrix->columns.count; column++) {
			const struct matrix_cell *cell = matrix_at(matrix, row, column);

			write_cell(passage, cell, heat_step(&scale, cell->value), &room, out);
		}
		text_add(out, "</tr>\n");
	}
	text_add(out, "</tbody></table></div>\n");
}
