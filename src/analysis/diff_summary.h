/* What a diff found, in a few counts and its most notable rows. */
#ifndef ANALYSIS_DIFF_SUMMARY_H
#define ANALYSIS_DIFF_SUMMARY_H

#include "analysis/comparison.h"

enum { MOST_HIGHLIGHTS = 8 };

/* One changed outcome of one row. */
struct highlight {
	int rank;
	double size;
	long row;
	uint64_t likeness; /* highlights that say the same of different hits share it */
	const struct field *outcome;
	union value percent;
	bool now_true; /* for a flag */
	struct text label;
	struct text values[VERSIONS];
	struct text cause;
};

/* The best few. Ties go to the earlier row, so threads do not matter. */
struct highlights {
	struct highlight items[MOST_HIGHLIGHTS];
	size_t count;
	long offered;
};

/* Zero it and give it `rows_moved`, one for each change. */
struct diff_summary {
	long rows;
	long changed_rows;
	long changed_outcomes;
	long *rows_moved;
	/* The hits are ours, so a change that shows in none may be our oversight. */
	bool unmoved_is_unknown;
	struct highlights lethal;
	struct highlights shifts;
};

/* Notes the highlights of one row's differences. */
void summary_note(struct diff_summary *summary, const struct changed_row *row, int precision);
void summary_merge(struct diff_summary *into, struct diff_summary *from, size_t change_count);

/* Whether we cannot say what the change does. */
bool is_unevaluated(const struct diff_summary *summary, const struct changes *changes,
                    size_t index);

/* Whether anything differs, or might. */
bool summary_has_differences(const struct diff_summary *summary, const struct changes *changes);
void summary_free(struct diff_summary *summary);

#endif
