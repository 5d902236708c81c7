#include "support/number_fast_write.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONG_DIGITS = 2 * GROUP_DIGITS, FINEST_PRECISION = 340 };

/* Drops the zeros that end a number with a point in it, and the point if nothing follows it. */
static size_t trim_decimals(char *text, size_t length)
{
	while (text[length - 1] == '0')
		length--;
	length -= text[length - 1] == '.';
	text[length] = '\0';
	return length;
}

static char *put_long_digits(char *text, int32_t number)
{
	return mempcpy(mempcpy(text, digit_groups[number / GROUPS].digits, GROUP_DIGITS),
	               digit_groups[number % GROUPS].digits, GROUP_DIGITS);
}

static size_t put_around_point(char *text, int32_t whole, int32_t decimals)
{
	char padded[LONG_DIGITS];
	size_t zeros = 0;

	put_long_digits(padded, whole);
	while (zeros < LONG_DIGITS - 1 && padded[zeros] == '0')
		zeros++;
	char *point = mempcpy(text, padded + zeros, LONG_DIGITS - zeros);

	*point = '.';
	return trim_decimals(text, (size_t)(put_long_digits(point + 1, decimals) - text));
}

static size_t write_with_libc(char text[static NUMBER_SIZE], double value, int precision)
{
	size_t length = (size_t)snprintf(text, NUMBER_SIZE, "%.*f", precision, value);

	if (precision > 0 && isfinite(value))
		length = trim_decimals(text, length);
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

	if (precision < 0 || precision > LONG_DIGITS || !(size < 99999999))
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
	       put_around_point(text + sign, whole, decimals * powers[LONG_DIGITS - precision]);
}

size_t number_write(char text[static NUMBER_SIZE], double value, int precision)
{
	char *end = precision == USUAL_PRECISION ? number_write_short(text, value) : NULL;

	if (!end)
		return write_long(text, value, precision);
	*end = '\0';
	return (size_t)(end - text);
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
