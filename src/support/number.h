/* The one way from a cell's text to a number, and the one way back. */
#ifndef SUPPORT_NUMBER_H
#define SUPPORT_NUMBER_H

#include "support/diag.h"

#include <stdbool.h>
#include <stddef.h>

#define NUMBER_LIMIT 1e12

enum {
	NUMBER_SIZE = 360, /* holds any double written without an exponent */
	USUAL_PRECISION = 4,
	PRECISION_LIMIT = 17,
};

/* What is known of a sheet's decimal mark. It decides only `1.234` and `1,234`. */
enum decimal_mark {
	MARK_ASSUMED_POINT, /* 1.234 is a decimal; 1,234 is refused */
	MARK_POINT,         /* 1.234 is a decimal; 1,234 is a thousand and more */
	MARK_COMMA,         /* the other way round */
	MARK_SEEN_COMMA,    /* 1,234 is a decimal; 1.234 is refused */
	MARK_UNKNOWN,       /* both are refused */
};

/* Whether 1.234 is a decimal. */
static inline bool point_is_decimal(enum decimal_mark mark)
{
	return mark == MARK_ASSUMED_POINT || mark == MARK_POINT;
}

/* Whether 1,234 is a decimal. */
static inline bool comma_is_decimal(enum decimal_mark mark)
{
	return mark == MARK_COMMA || mark == MARK_SEEN_COMMA;
}

/* What a cell's spelling says about the decimal mark. */
enum spelling {
	SPELT_AS_TEXT,
	SPELT_WITHOUT_MARK,
	SPELT_WITH_POINT,
	SPELT_WITH_COMMA,
	SPELT_DOUBTFUL_POINT, /* 1.234 */
	SPELT_DOUBTFUL_COMMA, /* 1,234 */
};

enum percent_reading { PERCENT_REFUSED, PERCENT_AS_WRITTEN, PERCENT_AS_FRACTION };

enum spelling number_spelling(const char *text);

/* On failure the message names the text, the cause and the cure. */
bool number_read(const char *text, enum decimal_mark mark, enum percent_reading percent,
                 double *value, struct diag *diag);

/*
 * The same digits with a decimal point, no grouping and an ASCII sign, keeping any exponent and
 * percent sign. False if the text is no number under `mark`.
 */
bool number_respell(const char *text, enum decimal_mark mark, char plain[static NUMBER_SIZE]);

/* At most `precision` decimals, with no trailing zeros, exponent or -0. Returns the length. */
size_t number_write(char text[static NUMBER_SIZE], double value, int precision);

/* The fewest decimals that read back as the same value. */
size_t number_write_exactly(char text[static NUMBER_SIZE], double value);

/* As number_write(), with more decimals where the chance would be rounded to 0 or 1. */
size_t number_write_chance(char text[static NUMBER_SIZE], double chance, int precision);

#endif
