/* A JUnit report, in which each expectation is a test. */
#ifndef REPORT_JUNIT_H
#define REPORT_JUNIT_H

#include "analysis/check.h"

/* Ready for use when zeroed. */
struct junit {
	struct text cases;
	long tests;
	long failures;
};

/* A `record` for struct check_tally, whose context is the report. */
void junit_add(const struct checked_cell *cell, void *context);
bool junit_write(struct junit *junit, const char *path, struct diag *diag);
void junit_free(struct junit *junit);

#endif
