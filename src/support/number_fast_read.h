/* The quick way to read everyday numbers, inline for the loop over cells. */
#ifndef SUPPORT_NUMBER_FAST_READ_H
#define SUPPORT_NUMBER_FAST_READ_H

#include "support/number.h"

#include <endian.h>
#include <stdint.h>
#include <string.h>

/* Digits are read as a word of eight bytes, from 0 to 9 each, with the last in the highest. */
enum { WORD_DIGITS = 8 };

#define IN_EVERY_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* What reading needs to know when the point is at some byte of the word. */
extern const struct point_place {
	uint64_t point;     /* what that byte must hold */
	uint64_t overflows; /* when added, sets the top bit of each byte that is too large */
	uint64_t wholes;    /* the bytes before it */
	double divisors[2]; /* for a positive number, and for a negative */
} point_places[WORD_DIGITS];

/* The highest byte stands for no point at all. */
enum { NO_POINT = WORD_DIGITS - 1, THREE_DECIMALS = NO_POINT - 3 };

static inline uint64_t load_digits(const char *text, size_t count)
{
	uint32_t bytes = 0;

	memcpy(&bytes, text, count);
	return le32toh(bytes) ^ (uint32_t)IN_EVERY_BYTE('0');
}

/* Of a text of 1 to 7 bytes. Its terminator may be loaded, but is shifted out. */
static inline uint64_t load_word(const char *text, size_t length)
{
	size_t shift = 8 * (WORD_DIGITS - length);

	if (length < 3)
		return load_digits(text, 2) << shift;
	return load_digits(text, 4) << shift | load_digits(text + length - 3, 4) << 40;
}

/* Neighbours join into pairs, pairs into fours, and fours into the number. */
static inline uint32_t join_digits(uint64_t digits)
{
	uint64_t pairs = (10 * digits + (digits >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
	uint64_t fours = pairs * (1 + (100 << 16)) >> 16 & UINT64_C(0x0000ffff0000ffff);

	return (uint32_t)(fours * (1 + (UINT64_C(10000) << 32)) >> 32);
}

/*
 * Decimals with the sheet's own mark, of up to seven characters and a minus; false for all else.
 * The digits and the power of ten are exact in a double, so one division rounds correctly.
 */
static inline bool number_read_short(const char *text, size_t length, enum decimal_mark mark,
                                     double *value)
{
	size_t negative = *text == '-';

	if (RARELY(length - negative - 1 >= WORD_DIGITS - 1))
		return false;
	uint64_t word = load_word(text + negative, length - negative);
	/* This bit tells a point from a digit. Any other byte fails the next test. */
	uint64_t marks = (word & IN_EVERY_BYTE(0x10)) | UINT64_C(1) << 63;
	const struct point_place *place = &point_places[(unsigned)__builtin_ctzll(marks) / 8];
	/* A comma is a point less one bit. */
	uint64_t mark_bits = comma_is_decimal(mark) ? ~IN_EVERY_BYTE('.' ^ ',') : UINT64_MAX;
	uint64_t digits = word ^ (place->point & mark_bits);
	uint64_t wholes = digits & place->wholes;

	if (RARELY(((digits + place->overflows) | digits) & IN_EVERY_BYTE(0x80)) ||
	    (RARELY(!point_is_decimal(mark)) && place == &point_places[THREE_DECIMALS]))
		return false;
	*value = join_digits((digits ^ wholes) | wholes << 8) / place->divisors[negative];
	return true;
}

#endif
