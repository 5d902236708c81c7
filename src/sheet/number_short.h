/* The quick ways to read and write everyday numbers, inline for the loops over cells. */
#ifndef SHEET_NUMBER_SHORT_H
#define SHEET_NUMBER_SHORT_H

#include "sheet/number.h"
#include "support/macros.h"

#include <endian.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

/* Digits are handled eight at a time, one to a byte of a word, with the first in the lowest. */
#define IN_EVERY_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

enum { WORD_DIGITS = 8, GROUP_DIGITS = 4, GROUPS = 10000 };

/* Of a text of 1 to 7 bytes. Nothing past its terminator is touched. */
static inline uint64_t load_short_text(const char *text, size_t length)
{
	uint32_t head = 0;
	uint32_t tail;

	if (length < 3) {
		memcpy(&head, text, 2);
		return le32toh(head);
	}
	memcpy(&head, text, sizeof(head));
	memcpy(&tail, text + length - 3, sizeof(tail));
	return le32toh(head) | (uint64_t)le32toh(tail) << 8 * (length - 3);
}

/* Neighbours join into pairs, pairs into fours, and fours into the number. */
static inline uint32_t join_digits(uint64_t digits)
{
	uint64_t pairs = digits * (1 + (10 << 8)) >> 8 & UINT64_C(0x00ff00ff00ff00ff);
	uint64_t fours = pairs * (1 + (100 << 16)) >> 16 & UINT64_C(0x0000ffff0000ffff);

	return (uint32_t)(fours * (1 + (UINT64_C(10000) << 32)) >> 32);
}

/* The reverse, below 100,000,000. Each product and shift is a division, exact in its range. */
static inline uint64_t split_digits(uint32_t number)
{
	uint64_t fours = number / GROUPS | (uint64_t)(number % GROUPS) << 32;
	uint64_t hundreds = fours * 5243 >> 19 & UINT64_C(0x0000007f0000007f);
	uint64_t pairs = hundreds | (fours - 100 * hundreds) << 16;
	uint64_t tens = pairs * 103 >> 10 & UINT64_C(0x000f000f000f000f);

	return tens | (pairs - 10 * tens) << 8;
}

/*
 * Plain decimals of up to seven characters; false for anything else. The digits and the power of
 * ten are exact in a double, so one division rounds correctly.
 */
static inline bool number_read_short(const char *text, size_t length, enum decimal_mark mark,
                                     double *value)
{
	static const double divisors[2][WORD_DIGITS] = {
		{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7},
		{-1, -1e1, -1e2, -1e3, -1e4, -1e5, -1e6, -1e7},
	};
	const uint64_t last_byte = UINT64_C(1) << 56;

	if (RARELY(length - 1 >= WORD_DIGITS - 1 || text[length - 1] < '0'))
		return false;
	size_t negative = *text == '-';
	/* A minus becomes a leading zero, and the last digit moves to the last byte. */
	uint64_t digits =
		(load_short_text(text, length) ^ IN_EVERY_BYTE('0') ^ negative * ('-' ^ '0'))
		<< 8 * (WORD_DIGITS - length);
	/* The lowest bit of each byte that is no digit: there may be one, the point. */
	uint64_t point = ((digits + IN_EVERY_BYTE(0x80 - 10)) | digits) >> 7 & IN_EVERY_BYTE(1);
	size_t decimals = WORD_DIGITS - 1 - (size_t)__builtin_ctzll(point | last_byte) / 8;

	digits ^= point * ('.' ^ '0');
	if (RARELY((point & (point - 1)) | (digits & point * 0xff)) ||
	    RARELY(mark > MARK_POINT && decimals == 3))
		return false;
	uint64_t wholes = digits & (point - (point != 0));

	*value = join_digits(digits - wholes + (wholes << 8)) / divisors[negative][decimals];
	return true;
}

static inline void store_group(char *text, uint32_t digits)
{
	digits = htole32(digits);
	memcpy(text, &digits, sizeof(digits));
}

/* No branch depends on the digits: a mispredicted one costs more than all the arithmetic. */
static inline size_t write_ten_thousandths(char *text, uint32_t count)
{
	uint64_t digits = split_digits(count);
	uint64_t characters = digits | IN_EVERY_BYTE('0');
	/* The added bits keep the last zero before the point, and drop a point with none after. */
	unsigned leading_bits = (unsigned)__builtin_ctzll(digits | 1U << 24) & ~7U;
	unsigned last_bit = 63 ^ (unsigned)__builtin_clzll(digits >> 32 << 16 | 1);
	size_t point = GROUP_DIGITS - leading_bits / 8;

	store_group(text, (uint32_t)characters >> leading_bits);
	text[point] = '.';
	store_group(text + point + 1, (uint32_t)(characters >> 32));
	return point + last_bit / 8;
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
