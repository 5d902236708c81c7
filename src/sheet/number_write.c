#include "sheet/number_short.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FINEST_PRECISION = 340 };

static size_t write_with_libc(char text[static NUMBER_SIZE], double value, int precision)
{
	size_t length = (size_t)snprintf(text, NUMBER_SIZE, "%.*f", precision, value);

	if (precision > 0 && isfinite(value)) {
		while (text[length - 1] == '0')
			length--;
		length -= text[length - 1] == '.';
	}
	text[length] = '\0';
	if (strcmp(text, "-0") == 0)
		return (size_t)snprintf(text, NUMBER_SIZE, "0");
	return length;
}

/* Whole and decimals apart, so that each is exact. */
static size_t write_long(char text[static NUMBER_SIZE], double value, int precision)
{
	static const int32_t powers[] = {1,      10,      100,      1000,     10000,
	                                 100000, 1000000, 10000000, 100000000};
	double size = fabs(value);

	if (precision > SPREAD_DIGITS || !(size < 99999999))
		return write_with_libc(text, value, precision);
	int32_t whole = (int32_t)size;
	int32_t decimals = (int32_t)((size - whole) * powers[precision]);
	/* A fused multiply-add rounds only once, so even a near tie falls on the right side. */
	double past_tie = fma(size - whole, powers[precision], -(decimals + 0.5));

	decimals += past_tie > 0 || (past_tie == 0 && (precision > 0 ? decimals : whole) % 2 != 0);
	if (decimals == powers[precision]) {
		whole++;
		decimals = 0;
	}
	size_t sign = value < 0 && (whole || decimals);

	text[0] = '-';
	return sign +
	       join_digits(text + sign, spread_digits((uint32_t)whole), SPREAD_DIGITS,
	                   spread_digits((uint32_t)(decimals * powers[SPREAD_DIGITS - precision])));
}

size_t number_write(char text[static NUMBER_SIZE], double value, int precision)
{
	size_t length = number_write_short(text, value, precision);

	return length > 0 ? length : write_long(text, value, precision);
}

size_t number_write_exactly(char text[static NUMBER_SIZE], double value)
{
	for (int precision = 0;; precision++) {
		size_t length = number_write(text, value, precision);

		if (precision == FINEST_PRECISION || !isfinite(value) ||
		    strtod(text, NULL) == value)
			return length;
	}
}

size_t number_write_chance(char text[static NUMBER_SIZE], double chance, int precision)
{
	size_t length = number_write(text, chance, precision);

	while (chance > 0 && chance < 1 && length == 1)
		length = number_write(text, chance, ++precision);
	return length;
}
