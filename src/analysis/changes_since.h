/* A diff of the built-in hits, from an old side to the last config of a run. */
#ifndef ANALYSIS_CHANGES_SINCE_H
#define ANALYSIS_CHANGES_SINCE_H

#include "analysis/diff.h"

struct changes_since {
	struct sides sides;
	struct diff_summary summary;
};

/* Needs changes_since_free() whether or not it succeeds. */
bool changes_since_find(struct changes_since *found, const char *old,
                        const struct load_options *load, const struct workload *work);
void changes_since_free(struct changes_since *found);

#endif
