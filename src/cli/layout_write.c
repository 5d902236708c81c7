#include "cli/layout.h"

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

/* A minus at the start of a cell needs a guard, unless the cell has been read as a number. */
static bool can_copy_line(const struct layout *layout, const struct writer *writer,
                          const struct row *row)
{
	if (!writer->plain || row->verbatim.length == 0 ||
	    row->verbatim_cells > layout->leading_cells)
		return false;
	for (size_t i = 0; i < row->verbatim_cells; i++)
		if (!layout->items[i].checked && row->cells[i].text[0] == '-')
			return false;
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

/* Everyday outcomes in plain CSV, with nothing to quote. Returns the first other column. */
static const struct placed *write_plain_run(struct writer *writer, const struct placed *first,
                                            const struct placed *end, const union value *out)
{
	enum { MOST_CELL_BYTES = 32 };
	char *start = text_reserve(writer->out, (size_t)(end - first) * MOST_CELL_BYTES);
	const struct placed *placed = first;
	char *at = start;

	for (; placed < end && placed->outcome; placed++) {
		union value value = out[placed->outcome->slot];
		size_t length;

		*at = ',';
		if (placed->is_amount && number_write_short(at + 1, value.number, &length)) {
			at += length + 1;
		} else if (placed->words && has_value(value)) {
			const struct padded_word *word = &placed->words[(int)value.number];

			memcpy(at, word, sizeof(*word));
			at += word->length;
		} else if (!has_value(value)) {
			at++;
		} else {
			break;
		}
	}
	writer->out->length += (size_t)(at - start);
	writer->column += (size_t)(placed - first);
	return placed;
}

bool layout_write(const struct layout *layout, struct writer *writer, const struct row *row,
                  const struct hit *hit, const char *error)
{
	const struct placed *placed = layout->items;
	const struct placed *end = placed + layout->count;
	bool plain = hit && writer->plain && writer->precision == USUAL_PRECISION &&
	             !layout->as_baseline;

	if (hit && can_copy_line(layout, writer, row)) {
		write_verbatim(writer, &row->verbatim, row->verbatim_cells);
		placed += row->verbatim_cells;
	}
	for (; placed < end; placed++) {
		if (plain && placed->outcome && writer->column > 0 &&
		    (placed = write_plain_run(writer, placed, end, hit->out)) == end)
			break;
		if (!placed->outcome || !hit)
			write_other(writer, placed, row, error);
		else if (!write_result(layout, writer, placed->outcome, hit))
			return false;
	}
	write_row_end(writer);
	return true;
}
