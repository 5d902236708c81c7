/* Lists and ranges in assignments, and the ranges of `expect.` cells. */
#include "analysis/expectation.h"
#include "batch/assignment.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	static const struct field outcome = {AMOUNT(UNIT_CHANCE)};
	const struct column column = {.role = COLUMN_RULE, .field = &outcome};
	struct arena memory = {0};
	const char *text = arena_copy(&memory, (const char *)bytes, length);
	struct assignment assignment;
	struct diag why;

	if (assignment_read(&assignment, &column, text, NULL, &memory, &why)) {
		struct cell last = assignment_value(&assignment, assignment.count - 1, &memory);

		REQUIRE(strlen(last.text) == last.length);
	}
	expectation_judge(&outcome, (union value){1}, text, MARK_UNKNOWN, &why);
	arena_free(&memory);
	return 0;
}
