/* The quick ways to read and write everyday numbers, inline for the loops over cells. */
#ifndef SHEET_NUMBER_SHORT_H
#define SHEET_NUMBER_SHORT_H

#include "sheet/number.h"

#include <endian.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

enum { SPREAD_DIGITS = 8 };

/*
 * Plain decimals; false for anything else. Up to 15 digits are exact in a
 * double, as is the power of ten, so one division rounds correctly.
 */
static inline bool number_read_short(const char *text, enum decimal_mark mark, double *value)
{
	static const double divisors[2][16] = {
		{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14,
	         1e15},
		{-1, -1e1, -1e2, -1e3, -1e4, -1e5, -1e6, -1e7, -1e8, -1e9, -1e10, -1e11, -1e12,
	         -1e13, -1e14, -1e15},
	};
	bool negative = *text == '-';
	const char *start = text + negative;
	const char *at = start;
	uint64_t digits = 0;
	unsigned digit;

	for (; (digit = (unsigned)(*at - '0')) <= 9; at++)
		digits = 10 * digits + digit;
	size_t wholes = (size_t)(at - start);

	at += *at == '.';
	for (start = at; (digit = (unsigned)(*at - '0')) <= 9; at++)
		digits = 10 * digits + digit;
	size_t decimals = (size_t)(at - start);

	if (*at != '\0' || wholes - 1 >= 12 || wholes + decimals > 15 ||
	    (mark > MARK_POINT && decimals == 3))
		return false;
	*value = (double)(int64_t)digits / divisors[negative][decimals];
	return true;
}

/* Eight decimal digits, one to a byte, with the first in the lowest: halved three times at once. */
static inline uint64_t spread_digits(uint32_t number)
{
	uint64_t fours = number / 10000 | (uint64_t)(number % 10000) << 32;
	uint64_t hundreds = (fours * 10486 >> 20) & UINT64_C(0x7f0000007f);
	uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
	uint64_t tens = (twos * 103 >> 10) & UINT64_C(0x000f000f000f000f);

	return tens | (twos - 10 * tens) << 8;
}

static inline void store_digits(char *text, uint64_t digits)
{
	digits = htole64(digits | UINT64_C(0x3030303030303030));
	memcpy(text, &digits, sizeof(digits));
}

/* No branch depends on the digits: a mispredicted one costs more than all the arithmetic. */
static inline size_t join_digits(char *text, uint64_t wholes, unsigned whole_count,
                                 uint64_t decimals)
{
	unsigned leading_zeros =
		(unsigned)__builtin_ctzll(wholes | UINT64_C(1) << 8 * (whole_count - 1)) / 8;
	unsigned trailing_zeros = (unsigned)__builtin_clzll(decimals | 1) / 8;
	size_t length = whole_count - leading_zeros;

	store_digits(text, wholes >> 8 * leading_zeros);
	text[length] = '.';
	store_digits(text + length + 1, decimals);
	length += (size_t)(SPREAD_DIGITS + 1 - trailing_zeros) * (decimals != 0);
	text[length] = '\0';
	return length;
}

/* As number_write(), from 0 to 9999 at the usual precision and clear of a tie; else 0. */
static inline size_t number_write_short(char *text, double value, int precision)
{
	double scaled = value * 10000;

	if (precision != USUAL_PRECISION || !(scaled >= 0 && scaled < 99990000))
		return 0;
	int32_t rounded = (int32_t)(scaled + 0.5);
	uint64_t digits = spread_digits((uint32_t)rounded);

	return fabs(scaled - rounded) > 0.499999 ? 0 : join_digits(text, digits, 4, digits >> 32);
}

#endif
