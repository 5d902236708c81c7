/* A diff as a pull-request comment that fits on a screen. */
#ifndef REPORT_DIFF_COMMENT_H
#define REPORT_DIFF_COMMENT_H

#include "analysis/comparison.h"

enum { MOST_HIGHLIGHTS = 8 };

/* The best few lines of a table. Ties go to the earlier row, so threads do not matter. */
struct highlights {
	struct highlight {
		int rank;
		double size;
		long row;
		uint64_t likeness; /* lines that say the same of different hits share it */
		struct text line;
	} items[MOST_HIGHLIGHTS];
	size_t count;
	long offered;
};

/* Zero it and give it `rows_moved`, one for each change. */
struct summary {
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
void summary_note(struct summary *summary, const struct comparison *comparison,
                  const struct row *row);
void summary_merge(struct summary *into, struct summary *from, size_t change_count);

/* Whether we cannot say what the change does. */
bool is_unevaluated(const struct summary *summary, const struct changes *changes, size_t index);
void summary_write(const struct summary *summary, const struct sides *sides, struct text *out);
void summary_free(struct summary *summary);

#endif
