/* The outcomes that differ between two sets of rules, and the changes that are responsible. */
#ifndef ANALYSIS_DIFF_H
#define ANALYSIS_DIFF_H

#include "analysis/diff_summary.h"
#include "batch/stream.h"

struct diff_options {
	const struct layout_options *layout; /* which outcomes are compared */
	const char *tolerance;               /* or NULL */
	bool hits_are_built_in;
	bool summary_only; /* write nothing, and keep the highlights */
};

/* Writes a row for each difference. Needs summary_free() whether or not it succeeds. */
bool diff_rows(const struct workload *work, const struct sides *sides,
               const struct diff_options *options, struct diff_summary *summary);

#endif
