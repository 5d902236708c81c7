#include "sheet/sink.h"

static void begin_cell(struct sink *sink)
{
	if (sink->column == 0)
		sink->row_start = sink->out->length;
}

void sink_header(struct sink *sink, const char *const *names, size_t count)
{
	sink->names = names;
	sink->format->type->header(sink, count);
}

void sink_names_as_row(struct sink *sink, size_t count)
{
	for (size_t i = 0; i < count; i++)
		sink_string(sink, sink->names[i]);
	sink_end_row(sink);
}

void sink_cell(struct sink *sink, const struct cell *cell)
{
	begin_cell(sink);
	sink->format->type->text(sink, cell);
	sink->column++;
}

void sink_string(struct sink *sink, const char *string)
{
	sink_cell(sink, &(struct cell){string, strlen(string)});
}

static void write_digits(struct sink *sink, const char *digits, size_t length)
{
	begin_cell(sink);
	sink->format->type->number(sink, &(struct cell){digits, length});
	sink->column++;
}

void sink_number(struct sink *sink, double value)
{
	char digits[NUMBER_SIZE];

	write_digits(sink, digits, number_write(digits, value, sink->precision));
}

void sink_chance(struct sink *sink, double chance)
{
	char digits[NUMBER_SIZE];

	write_digits(sink, digits, number_write_chance(digits, chance, sink->precision));
}

static bool write_respelt(struct sink *sink, const struct cell *cell, enum decimal_mark mark)
{
	char digits[NUMBER_SIZE];

	if (!number_respell(cell->text, mark, digits))
		return false;
	sink->format->type->number(sink, &(struct cell){digits, strlen(digits)});
	return true;
}

void sink_typed_number(struct sink *sink, const struct cell *cell, enum decimal_mark mark)
{
	const struct sink_type *type = sink->format->type;

	begin_cell(sink);
	bool written = type->typed_number ? type->typed_number(sink, cell, mark)
	                                  : write_respelt(sink, cell, mark);

	if (!written)
		type->text(sink, cell);
	sink->column++;
}

void sink_end_row(struct sink *sink)
{
	sink->format->type->end_row(sink);
	sink->column = 0;
}

void sink_abandon_row(struct sink *sink)
{
	if (sink->column > 0)
		sink->out->length = sink->row_start;
	sink->column = 0;
}
