/* What `solve` searches, and what it searches for. */
#ifndef ANALYSIS_GOAL_H
#define ANALYSIS_GOAL_H

#include "batch/layout.h"
#include "batch/stream.h"

/* The candidates are whole numbers of `1 / scale`, so the value written is the value tried. */
struct candidates {
	int64_t low, high;
	int64_t stride; /* between those of the first, coarse scan */
	bool refine;    /* false if a step was given, and only its values may be the answer */
	double scale;
	int decimals;
	bool percent;
};

/* Set the first two members, and then call goal_read(). */
struct goal {
	const char *searched; /* COLUMN=LOW..HIGH */
	const char *target;   /* OUTCOME=VALUE */
	size_t column;
	struct candidates candidates;
	const struct field *outcome;
	const char *condition; /* as an `expect.` cell, for all but a number to reach */
	double amount;
};

/* It adds the searched column to the input. */
bool goal_read(struct goal *goal, const struct workload *work,
               const struct layout_options *options);

#endif
