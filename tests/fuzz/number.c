/* A number that is read is within the limit, and means the same when it is spelt plainly. */
#include "support/number.h"

#include "support/arena.h"
#include "target.h"

#include <math.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	struct arena memory = {0};
	const char *text = arena_copy(&memory, (const char *)bytes, length);

	for (enum decimal_mark mark = MARK_ASSUMED_POINT; mark <= MARK_UNKNOWN; mark++) {
		char plain[NUMBER_SIZE];
		struct diag why;
		double value;
		double again;

		if (!number_read(text, mark, PERCENT_AS_FRACTION, &value, &why))
			continue;
		REQUIRE(fabs(value) <= NUMBER_LIMIT && number_respell(text, mark, plain));
		REQUIRE(number_read(plain, MARK_POINT, PERCENT_AS_FRACTION, &again, &why) &&
		        again == value);
		number_write_exactly(plain, value);
		REQUIRE(strtod(plain, NULL) == value);
	}
	arena_free(&memory);
	return 0;
}
