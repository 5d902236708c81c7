/* Holding each row to its `expect.` cells. */
#ifndef ANALYSIS_CHECK_H
#define ANALYSIS_CHECK_H

#include "batch/stream.h"

struct checked_cell {
	const struct row *row;
	const char *id;
	const char *outcome;
	const char *expected;
	const char *actual; /* NULL if the expectation held */
};

struct check_tally {
	long checked;
	long failed;
	/* Optional: is told of each expectation. */
	void (*record)(const struct checked_cell *cell, void *context);
	void *context;
};

/* Writes a row for each expectation that does not hold. */
bool check_rows(const struct workload *work, struct check_tally *tally);

#endif
