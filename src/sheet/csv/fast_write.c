#include "sheet/csv/fast_write.h"

#include "support/escape.h"
#include "support/number_fast_write.h"

enum { MOST_TEXT_BYTES = 96, MOST_CELL_BYTES = MOST_TEXT_BYTES + 2 };

static inline bool write_line(struct sink *sink, const struct row_plan *plan, const struct row *row)
{
	if (row->verbatim.length == 0 || row->verbatim_cells > plan->leading_cells)
		return false;
	/* A leading minus may open a formula, unless the cell was read as a number. */
	for (size_t i = 0; i < plan->unchecked_count; i++)
		if (row->cells[plan->unchecked[i]].text[0] == '-')
			return false;
	sink->row_start = sink->out->length;
	sink->column = row->verbatim_cells;
	text_append(sink->out, row->verbatim.text, row->verbatim.length);
	return true;
}

NEVER_INLINE static char *put_text(char *at, const char *text)
{
	size_t length = strcspn(text, ",\r\n" QUOTE_AND_BLANKS FORMULA_MARKS);

	if (RARELY(*text == '-' || text[length] != '\0' || length > MOST_TEXT_BYTES))
		return NULL;
	return mempcpy(at, text, length);
}

/* Returns where the cell ends, or NULL if it needs the general way. */
static inline char *put_value(char *at, const struct planned_cell *cell, union value value)
{
	if (cell->kind == PLAN_AMOUNT) {
		char *end = number_write_short(at, value.number);

		return RARELY(!end) && !has_value(value) ? at : end;
	}
	if (cell->kind == PLAN_WORD && !RARELY(!has_value(value))) {
		const struct padded_word *word = &cell->words[(int64_t)value.number];

		memcpy(at, word, sizeof(*word));
		return at + word->length;
	}
	if (cell->kind >= PLAN_OTHER)
		return NULL;
	return has_value(value) && *value.text ? put_text(at, value.text) : at;
}

static inline bool write_values(struct sink *sink, const struct row_plan *plan,
                                const union value *values)
{
	const struct planned_cell *cell = &plan->cells[sink->column];
	char *at = text_reserve(sink->out, plan->value_count * MOST_CELL_BYTES + 1);

	for (;; cell++) {
		char *end = put_value(at + 1, cell, values[cell->slot]);

		if (!end)
			break;
		*at = ',';
		at = end;
	}
	bool ended = cell->kind == PLAN_END;

	if (ended)
		*at++ = '\n';
	sink->out->length = (size_t)(at - sink->out->bytes);
	sink->column = ended ? 0 : (size_t)(cell - plan->cells);
	return ended;
}

bool csv_write_planned_cells(struct sink *sink, const struct row_plan *plan, const struct row *row,
                             const union value *values)
{
	if (sink->column == 0 && !write_line(sink, plan, row))
		return false;
	/* A lone cell may need quotes. */
	if (sink->precision != USUAL_PRECISION || sink->column < 2)
		return false;
	return write_values(sink, plan, values);
}
