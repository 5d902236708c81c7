#include "support/number_fast_write.h"

/* clang-format off */
#define ZEROS(a, b, c) ((a) ? 0 : (b) ? 1 : (c) ? 2 : 3)
#define GROUP(a, b, c, d) \
	{{'0' + (a), '0' + (b), '0' + (c), '0' + (d)}, ZEROS(a, b, c), 4 - ZEROS(a, b, c), \
	 (a) + (b) + (c) + (d) ? 5 - ZEROS(d, c, b) : 0, (d) ? 3 : (c) ? 2 : 0}

/* A macro cannot call itself, so there is one for each digit. */
#define FOURTH(a, b, c) \
	GROUP(a, b, c, 0), GROUP(a, b, c, 1), GROUP(a, b, c, 2), GROUP(a, b, c, 3), \
	GROUP(a, b, c, 4), GROUP(a, b, c, 5), GROUP(a, b, c, 6), GROUP(a, b, c, 7), \
	GROUP(a, b, c, 8), GROUP(a, b, c, 9)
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
