#include "sheet/number_short.h"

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

#define ZEROS(a, b, c) ((a) ? 0 : (b) ? 1 : (c) ? 2 : 3)
#define GROUP(a, b, c, d) \
	{{'0' + (a), '0' + (b), '0' + (c), '0' + (d)}, ZEROS(a, b, c), 4 - ZEROS(a, b, c), \
	 (a) + (b) + (c) + (d) ? 5 - ZEROS(d, c, b) : 0, 0}

/* A macro cannot call itself, so there is one for each digit. */
#define FOURTH(...) \
	GROUP(__VA_ARGS__, 0), GROUP(__VA_ARGS__, 1), GROUP(__VA_ARGS__, 2), GROUP(__VA_ARGS__, 3), \
	GROUP(__VA_ARGS__, 4), GROUP(__VA_ARGS__, 5), GROUP(__VA_ARGS__, 6), GROUP(__VA_ARGS__, 7), \
	GROUP(__VA_ARGS__, 8), GROUP(__VA_ARGS__, 9)
#define THIRD(a, b) \
	FOURTH(a, b, 0), FOURTH(a, b, 1), FOURTH(a, b, 2), FOURTH(a, b, 3), FOURTH(a, b, 4), \
	FOURTH(a, b, 5), FOURTH(a, b, 6), FOURTH(a, b, 7), FOURTH(a, b, 8), FOURTH(a, b, 9)
#define SECOND(a) \
	THIRD(a, 0), THIRD(a, 1), THIRD(a, 2), THIRD(a, 3), THIRD(a, 4), \
	THIRD(a, 5), THIRD(a, 6), THIRD(a, 7), THIRD(a, 8), THIRD(a, 9)

const struct digit_group digit_groups[GROUPS] = {
	SECOND(0), SECOND(1), SECOND(2), SECOND(3), SECOND(4),
	SECOND(5), SECOND(6), SECOND(7), SECOND(8), SECOND(9),
};
/* clang-format on */
