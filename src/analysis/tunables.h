/* The settings and stats that `rank` tries, each with a lower and a higher value. */
#ifndef ANALYSIS_TUNABLES_H
#define ANALYSIS_TUNABLES_H

#include "analysis/tuning.h"
#include "batch/stream.h"

struct tunables {
	struct tunable *items;
	size_t count;
	size_t capacity;
	struct arena memory;
};

/* From the input's kept rows, of which it plays none that `is_endless`. False for one in error. */
bool tunables_find(struct tunables *tunables, const struct workload *work, const bool *is_endless,
                   double step);
void tunables_free(struct tunables *tunables);

#endif
