#include "cli/layout.h"

void write_outcome(struct writer *writer, const struct field *outcome, union value value)
{
	struct text text = {0};

	if (!has_value(value)) {
		write_cell(writer, &EMPTY_CELL);
	} else if (outcome->type == FIELD_WORD) {
		write_string(writer, word_at(&outcome->words, (size_t)value.number));
	} else if (outcome->type == FIELD_TEXT) {
		write_string(writer, value.text);
	} else if (outcome->type == FIELD_SET || value.number == NEVER) {
		field_write(outcome, value, writer->precision, &text);
		write_string(writer, text_string(&text));
		text_free(&text);
	} else if (outcome->unit == UNIT_CHANCE) {
		write_chance(writer, value.number);
	} else {
		write_number(writer, value.number);
	}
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

bool layout_write(const struct layout *layout, struct writer *writer, const struct row *row,
                  const struct hit *hit, const char *error)
{
	for (const struct placed *placed = layout->items; placed < layout->items + layout->count;
	     placed++) {
		if (placed->source == FROM_CELL)
			write_cell(writer, &row->cells[placed->column]);
		else if (placed->source == FROM_NUMBER_CELL)
			write_typed_number(writer, &row->cells[placed->column],
			                   placed->assigned ? MARK_ASSUMED_POINT : row->mark);
		else if (placed->source == FROM_ERROR || !hit)
			write_string(writer, placed->source == FROM_ERROR && error ? error : "");
		else if (!write_result(layout, writer, placed->outcome, hit))
			return false;
	}
	write_row_end(writer);
	return true;
}
