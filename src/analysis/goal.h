/* What `solve` searches, and what it searches for. */
#ifndef ANALYSIS_GOAL_H
#define ANALYSIS_GOAL_H

#include "batch/input.h"

/* The candidates are whole numbers of `1 / scale`, so the value written is the value tried. */
struct candidates {
	int64_t low, high;
	int64_t stride; /* between those of the first, coarse scan */
	bool refine;    /* false if a step was given, and only its values may be the answer */
	double scale;
	int decimals;
	bool percent;
};

struct goal {
	size_t column;
	struct candidates candidates;
	const struct field *outcome;
	const char *condition; /* as an `expect.` cell, for all but a number to reach */
	double amount;
};

/* From --for and --target. It adds the searched column to the input. */
bool goal_read(struct goal *goal, struct input *input, const struct rules *rules,
               const struct options *options, struct diag *diag);

#endif
