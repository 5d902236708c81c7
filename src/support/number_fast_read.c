#include "support/number_fast_read.h"

#define AT_BYTE(place, byte) ((uint64_t)(byte) << 8 * (place))
#define DIGIT_OVERFLOWS IN_EVERY_BYTE(0x7f - 9)

/* clang-format off */
#define POINT_AT(place, divisor) \
	{AT_BYTE(place, '.' ^ '0'), DIGIT_OVERFLOWS + AT_BYTE(place, 9), AT_BYTE(place, 1) - 1, \
	 {(divisor), -(divisor)}}

const struct point_place point_places[WORD_DIGITS] = {
	POINT_AT(0, 1e7), POINT_AT(1, 1e6), POINT_AT(2, 1e5), POINT_AT(3, 1e4),
	POINT_AT(4, 1e3), POINT_AT(5, 1e2), POINT_AT(6, 1e1),
	[NO_POINT] = {.overflows = DIGIT_OVERFLOWS, .divisors = {1, -1}},
};
/* clang-format on */
