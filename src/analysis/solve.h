/* The lowest value of one input at which an outcome reaches a target. */
#ifndef ANALYSIS_SOLVE_H
#define ANALYSIS_SOLVE_H

#include "analysis/goal.h"

/* Writes each row with its answer, and counts the rows that have none. */
bool solve_rows(const struct workload *work, const struct goal *goal,
                const struct layout_options *options, long *unsolved);

#endif
