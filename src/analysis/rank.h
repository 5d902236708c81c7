/* Which settings and stats move an outcome most, over the given rows. */
#ifndef ANALYSIS_RANK_H
#define ANALYSIS_RANK_H

#include "analysis/tunables.h"
#include "batch/layout.h"

#define USUAL_STEP 0.1

struct ranked {
	const struct tunable *tunable;
	double means[TRIED_VALUES]; /* NAN where no row has a number */
	double swing;
	bool changes_nevers; /* the rows that never kill are not the same in number */
};

struct ranking {
	const struct field *outcome;
	struct tunables tunables;
	struct ranked *items; /* the largest swing first, without what moves nothing */
	size_t count;
};

/* `y` may be NULL. Needs ranking_free() whether or not it succeeds. */
bool ranking_compute(struct ranking *ranking, const struct workload *work, const char *y,
                     double step, const struct layout_options *layout);
void ranking_write(const struct ranking *ranking, size_t most_rows, struct sink *sink);
void ranking_free(struct ranking *ranking);

#endif
