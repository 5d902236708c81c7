#include "batch/layout.h"

static void write_spelt_out(struct writer *writer, const struct field *outcome, union value value)
{
	struct text text = {0};

	field_write(outcome, value, writer->precision, &text);
	write_string(writer, text_string(&text));
	text_free(&text);
}

void write_outcome(struct writer *writer, const struct field *outcome, union value value)
{
	if (!has_value(value))
		write_string(writer, "");
	else if (outcome->type == FIELD_WORD)
		write_string(writer, word_at(&outcome->words, (size_t)value.number));
	else if (outcome->type == FIELD_TEXT)
		write_string(writer, value.text);
	else if (outcome->type == FIELD_SET || value.number == NEVER)
		write_spelt_out(writer, outcome, value);
	else if (outcome->unit == UNIT_CHANCE)
		write_chance(writer, value.number);
	else
		write_number(writer, value.number);
}

static bool is_empty(const struct field *outcome, union value value)
{
	if (!has_value(value))
		return true;
	return outcome->type == FIELD_TEXT ? *value.text == '\0'
	                                   : outcome->type == FIELD_SET && value.number == 0;
}

static bool write_result(const struct layout *layout, struct writer *writer,
                         const struct field *outcome, const struct hit *hit)
{
	union value value = hit->out[outcome->slot];

	if (RARELY(!isfinite(value.number)) && has_value(value) && outcome->stage < HIT_STAGES) {
		hit_fail(hit, outcome->name, "the numbers overflow the game's arithmetic");
		return false;
	}
	if (layout->as_baseline && is_empty(outcome, value))
		write_string(writer, "none");
	else
		write_outcome(writer, outcome, value);
	return true;
}

static void write_other(struct writer *writer, const struct placed *placed, const struct row *row,
                        const char *error)
{
	if (placed->source == FROM_CELL || (placed->source == FROM_NUMBER_CELL && error))
		write_cell(writer, &row->cells[placed->column]);
	else if (placed->source == FROM_NUMBER_CELL)
		write_typed_number(writer, &row->cells[placed->column],
		                   placed->assigned ? MARK_ASSUMED_POINT : row->mark);
	else
		write_string(writer, placed->source == FROM_ERROR && error ? error : "");
}

NEVER_INLINE static bool write_cell_by_cell(const struct layout *layout, struct writer *writer,
                                            const struct row *row, const struct hit *hit,
                                            const char *error)
{
	while (writer->column < layout->count) {
		const struct placed *placed = &layout->items[writer->column];

		if (!placed->outcome || !hit)
			write_other(writer, placed, row, error);
		else if (!write_result(layout, writer, placed->outcome, hit))
			return false;
		if (hit && shortcut_write(&layout->shortcut, writer, row, hit->out))
			return true;
	}
	write_row_end(writer);
	return true;
}

bool layout_write(const struct layout *layout, struct writer *writer, const struct row *row,
                  const struct hit *hit, const char *error)
{
	return (hit && shortcut_write(&layout->shortcut, writer, row, hit->out)) ||
	       write_cell_by_cell(layout, writer, row, hit, error);
}
