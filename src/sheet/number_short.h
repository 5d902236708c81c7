/* The quick ways to read and write everyday numbers, inline for the loops over cells. */
#ifndef SHEET_NUMBER_SHORT_H
#define SHEET_NUMBER_SHORT_H

#include "sheet/number.h"
#include "support/macros.h"

#include <endian.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

/* "0000" to "9999", unterminated. */
enum { GROUP_DIGITS = 4, GROUPS = 10000 };
extern const char digit_groups[GROUPS][GROUP_DIGITS];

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
	size_t negative = *text == '-';
	const double *signed_divisors = divisors[negative];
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
	*value = (double)(int64_t)digits / signed_divisors[decimals];
	return true;
}

/* The first digit is in the lowest byte. */
static inline uint32_t load_group(uint32_t number)
{
	uint32_t digits;

	memcpy(&digits, digit_groups[number], sizeof(digits));
	return le32toh(digits);
}

static inline void store_group(char *text, uint32_t digits)
{
	digits = htole32(digits);
	memcpy(text, &digits, sizeof(digits));
}

/* No branch depends on the digits: a mispredicted one costs more than all the arithmetic. */
static inline size_t write_ten_thousandths(char *text, uint32_t count)
{
	const uint32_t zeros = 0x30303030;
	uint32_t wholes = load_group(count / GROUPS);
	uint32_t decimals = load_group(count % GROUPS);
	/* The added bits keep the last zero before the point, and drop a point with none after. */
	unsigned leading_bits = (unsigned)__builtin_ctz((wholes ^ zeros) | 1U << 24) & ~7U;
	unsigned trailing_bits =
		(unsigned)__builtin_ctzll(__builtin_bswap32(decimals ^ zeros) | UINT64_C(1) << 40);
	size_t point = GROUP_DIGITS - leading_bits / 8;

	store_group(text, wholes >> leading_bits);
	text[point] = '.';
	store_group(text + point + 1, decimals);
	return point + 1 + GROUP_DIGITS - trailing_bits / 8;
}

/* The bits of positive doubles are in the order of their values, and below those of the rest. */
static inline uint64_t bits_of(double value)
{
	uint64_t bits;

	memcpy(&bits, &value, sizeof(bits));
	return bits;
}

/*
 * As number_write() at the usual precision, but unterminated. False unless the value is from 0 to
 * 9999 and clear of a tie.
 */
static inline bool number_write_short(char *text, double value, size_t *length)
{
	const uint64_t unit = 1 << 20;

	if (RARELY(bits_of(value) >= bits_of(GROUPS - 1)))
		return false;
	uint64_t fixed = (uint64_t)(int64_t)(value * (double)(GROUPS * unit)) + unit / 2;

	if (RARELY(fixed % unit == 0))
		return false;
	*length = write_ten_thousandths(text, (uint32_t)(fixed / unit));
	return true;
}

#endif
