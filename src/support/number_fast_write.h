/* The quick way to write everyday numbers, inline for the loop over outcomes. */
#ifndef SUPPORT_NUMBER_FAST_WRITE_H
#define SUPPORT_NUMBER_FAST_WRITE_H

#include "support/number.h"

#include <stdint.h>
#include <string.h>

/* Numbers are written in groups of four digits, "0000" to "9999". */
enum { GROUP_DIGITS = 4, GROUPS = 10000 };

extern const struct digit_group {
	char digits[GROUP_DIGITS];
	uint8_t leading_zeros;
	uint8_t whole_length;    /* without those */
	uint8_t fraction_length; /* with its point and without trailing zeros; 0 for "0000" */
	uint8_t pair_length;     /* the same for its last two digits as the first two decimals */
} digit_groups[GROUPS];

/*
 * No branch depends on the digits: a mispredicted one costs more than all the arithmetic. Decimals
 * go in pairs, so that everyday numbers keep to the start of the table, and it stays in the cache.
 */
static inline char *put_digits(char *at, const struct digit_group *whole,
                               const struct digit_group *first, const struct digit_group *second)
{
	char *point = at + whole->whole_length;
	size_t length = second->fraction_length > first->pair_length ? second->fraction_length
	                                                             : first->pair_length;

	memcpy(at, (const char *)whole + whole->leading_zeros, GROUP_DIGITS);
	*point = '.';
	memcpy(point + 1, first->digits + 2, 2);
	memcpy(point + 3, second->digits + 2, 2);
	return point + length;
}

/* The bits of positive doubles are in the order of their values, and below those of the rest. */
static inline uint64_t bits_of(double value)
{
	uint64_t bits;

	memcpy(&bits, &value, sizeof(bits));
	return bits;
}

/*
 * As number_write() at the usual precision, but unterminated. Returns the end; or NULL, unless the
 * value is from 0 to 9999 and clear of a tie.
 */
static inline char *number_write_short(char *text, double value)
{
	/* In fixed point with 32 bits of fraction, which fall short by less than 2 / `one`. */
	const uint64_t one = UINT64_C(1) << 32;
	const uint64_t half_a_step = one / GROUPS / 2;

	if (RARELY(bits_of(value) >= bits_of(GROUPS - 1)))
		return NULL;
	uint64_t fixed = (uint64_t)(int64_t)(value * (double)one) + half_a_step;
	uint64_t hundredths = fixed % one * 100;
	uint64_t ten_thousandths = hundredths % one * 100;

	if (RARELY((uint32_t)ten_thousandths >= one - UINT64_C(2) * GROUPS))
		return NULL;
	return put_digits(text, &digit_groups[fixed / one], &digit_groups[hundredths / one],
	                  &digit_groups[ten_thousandths / one]);
}

#endif
