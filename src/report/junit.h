/* A JUnit report, in which each expectation is a test. */
#ifndef REPORT_JUNIT_H
#define REPORT_JUNIT_H

#include "sheet/row.h"
#include "support/text.h"

/* Ready for use when zeroed. */
struct junit {
	struct text cases;
	long tests;
	long failures;
};

/* `actual` is NULL if the expectation held. */
void junit_add(struct junit *junit, const struct row *row, const char *id, const char *outcome,
               const char *expected, const char *actual);
bool junit_write(struct junit *junit, const char *path, struct diag *diag);

#endif
