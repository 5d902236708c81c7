/* Reading the commonest cells without a call. What is declined here goes to field_read(). */
#ifndef ENGINE_FIELD_FAST_READ_H
#define ENGINE_FIELD_FAST_READ_H

#include "engine/field.h"
#include "sheet/row.h"
#include "support/number_fast_read.h"

/* All that this needs of a field. When zeroed, it declines every cell. */
struct fast_reading {
	enum { FAST_NEVER, FAST_NUMBER, FAST_TEXT, FAST_FLAG } kind;
	double low, high;
};

static inline struct fast_reading field_fast_reading(const struct field *field)
{
	bool bounded = field->bounds != UNBOUNDED;

	if (field->type == FIELD_NUMBER)
		return (struct fast_reading){FAST_NUMBER, bounded ? field->low : -INFINITY,
		                             bounded ? field->high : INFINITY};
	if (field->type == FIELD_TEXT)
		return (struct fast_reading){.kind = FAST_TEXT};
	return (struct fast_reading){.kind = field->type == FIELD_FLAG ? FAST_FLAG : FAST_NEVER};
}

/* A blank cell is always declined. */
static inline bool read_fast(const struct fast_reading *reading, const struct cell *cell,
                             enum decimal_mark mark, union value *value)
{
	const char *text = cell->text;

	if (reading->kind == FAST_NUMBER)
		return number_read_short(text, cell->length, mark, &value->number) &&
		       value->number >= reading->low && value->number <= reading->high;
	if (reading->kind == FAST_TEXT) {
		value->text = text;
		return (unsigned char)text[0] > ' ';
	}
	value->number = text[0] - '0';
	return reading->kind == FAST_FLAG && (text[0] | 1) == '1' && cell->length == 1;
}

#endif
