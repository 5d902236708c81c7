#include "sheet/number.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FAST_PRECISION = 9, FINEST_PRECISION = 340 };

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

static char *write_whole(char *text, uint32_t whole)
{
	size_t length = 1;

	for (uint32_t rest = whole; rest >= 10; rest /= 10)
		length++;
	for (size_t i = length; i-- > 0; whole /= 10)
		text[i] = (char)('0' + whole % 10);
	return text + length;
}

static char *write_decimals(char *text, uint32_t decimals, int precision)
{
	*text = '.';
	for (int i = precision; i > 0; i--, decimals /= 10)
		text[i] = (char)('0' + decimals % 10);
	text += precision;
	while (*text == '0')
		text--;
	return text + 1;
}

size_t number_write(char text[static NUMBER_SIZE], double value, int precision)
{
	static const uint32_t scales[FAST_PRECISION + 1] = {
		1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000, 1000000000};
	double size = fabs(value);

	if (precision > FAST_PRECISION || !(size < 1e9))
		return write_with_libc(text, value, precision);
	uint32_t whole = (uint32_t)size;
	double scaled = (size - whole) * scales[precision];
	uint32_t decimals = (uint32_t)(scaled + 0.5);

	/* The product was rounded, so only libc can tell on which side of a near tie it lies. */
	if (fabs(scaled - decimals) > 0.499999)
		return write_with_libc(text, value, precision);
	if (decimals == scales[precision]) {
		whole++;
		decimals = 0;
	}
	char *end = text;

	if (value < 0 && (whole || decimals))
		*end++ = '-';
	end = write_whole(end, whole);
	if (decimals)
		end = write_decimals(end, decimals, precision);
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
