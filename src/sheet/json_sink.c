/* JSON Lines: an object for each row, whose keys are the header's names. */
#include "sheet/formats.h"
#include "support/escape.h"

static void write_no_header(struct sink *sink, size_t count)
{
	(void)sink;
	(void)count;
}

static void write_key(struct sink *sink)
{
	text_put(sink->out, sink->column == 0 ? '{' : ',');
	escape_for_json(sink->out, sink->names[sink->column]);
	text_put(sink->out, ':');
}

static void write_text(struct sink *sink, const struct cell *cell)
{
	write_key(sink);
	if (cell->length == 0)
		text_add(sink->out, "null");
	else
		escape_for_json(sink->out, cell->text);
}

static void write_number(struct sink *sink, const struct cell *digits)
{
	write_key(sink);
	text_append(sink->out, digits->text, digits->length);
}

/* JSON has no percent sign and no ".5", so the number is written afresh. */
static bool write_typed_number(struct sink *sink, const struct cell *cell, enum decimal_mark mark)
{
	char digits[NUMBER_SIZE];
	struct diag ignored;
	double value;

	if (!number_read(cell->text, mark, PERCENT_REFUSED, &value, &ignored))
		return false;
	write_number(sink, &(struct cell){digits, number_write_exactly(digits, value)});
	return true;
}

static void end_row(struct sink *sink)
{
	text_add(sink->out, "}\n");
}

const struct sink_type json_sink = {
	.header = write_no_header,
	.text = write_text,
	.number = write_number,
	.typed_number = write_typed_number,
	.end_row = end_row,
};
