#include "batch/layout.h"

static void write_spelt_out(struct sink *sink, const struct field *outcome, union value value)
{
	struct text text = {0};

	field_write(outcome, value, sink->precision, &text);
	sink_string(sink, text_string(&text));
	text_free(&text);
}

void write_outcome(struct sink *sink, const struct field *outcome, union value value)
{
	if (!has_value(value))
		sink_string(sink, "");
	else if (outcome->type == FIELD_WORD)
		sink_string(sink, word_at(&outcome->words, (size_t)value.number));
	else if (outcome->type == FIELD_TEXT)
		sink_string(sink, value.text);
	else if (outcome->type == FIELD_SET || value.number == NEVER)
		write_spelt_out(sink, outcome, value);
	else if (field_is_chance(outcome))
		sink_chance(sink, value.number);
	else
		sink_number(sink, value.number);
}

static bool is_empty(const struct field *outcome, union value value)
{
	if (!has_value(value))
		return true;
	return outcome->type == FIELD_TEXT ? *value.text == '\0'
	                                   : outcome->type == FIELD_SET && value.number == 0;
}

static bool write_result(const struct layout *layout, struct sink *sink,
                         const struct field *outcome, const struct hit *hit)
{
	union value value = hit->out[outcome->slot];

	if (RARELY(!isfinite(value.number)) && has_value(value) && outcome->stage < HIT_STAGES) {
		hit_fail(hit, outcome->name, "the numbers overflow the game's arithmetic");
		return false;
	}
	if (layout->as_baseline && is_empty(outcome, value))
		sink_string(sink, "none");
	else
		write_outcome(sink, outcome, value);
	return true;
}

static void write_other(struct sink *sink, const struct output_column *output,
                        const struct row *row, const char *error)
{
	if (output->source == FROM_CELL || (output->source == FROM_NUMBER_CELL && error))
		sink_cell(sink, &row->cells[output->column]);
	else if (output->source == FROM_NUMBER_CELL)
		sink_typed_number(sink, &row->cells[output->column],
		                  output->assigned ? MARK_ASSUMED_POINT : row->mark);
	else
		sink_string(sink, output->source == FROM_ERROR && error ? error : "");
}

NEVER_INLINE static bool write_cell_by_cell(const struct layout *layout, struct sink *sink,
                                            const struct row *row, const struct hit *hit,
                                            const char *error)
{
	while (sink->column < layout->count) {
		const struct output_column *output = &layout->items[sink->column];

		if (!output->outcome || !hit)
			write_other(sink, output, row, error);
		else if (!write_result(layout, sink, output->outcome, hit))
			return false;
		if (hit && sink_planned_cells(sink, &layout->plan, row, hit->out))
			return true;
	}
	sink_end_row(sink);
	return true;
}

bool layout_write(const struct layout *layout, struct sink *sink, const struct row *row,
                  const struct hit *hit, const char *error)
{
	if (hit && sink_planned_cells(sink, &layout->plan, row, hit->out))
		return true;
	return write_cell_by_cell(layout, sink, row, hit, error);
}
