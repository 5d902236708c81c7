/* Comparing, by the built-in fights, the changes that act only over time. */
#ifndef ANALYSIS_FIGHT_COMPARISON_H
#define ANALYSIS_FIGHT_COMPARISON_H

#include "analysis/diff_summary.h"

struct fight_comparison {
	const struct sides *sides;
	const struct outcome_list *outcomes;
	struct tolerance tolerance;
	struct diff_summary *summary;
	void (*report)(const struct changed_row *row, void *context);
	void *context;
};

/* It tries only the changes that have moved no row so far, and adds to the summary's counts. */
void compare_by_fights(const struct fight_comparison *comparison);

#endif
