/* Which changes account for a difference: each is tried alone on the row. */
#ifndef ANALYSIS_CAUSES_H
#define ANALYSIS_CAUSES_H

#include "analysis/sides.h"
#include "batch/evaluator.h"

#include <pthread.h>

/* The rules with one change alone, made when first needed and shared by all threads. */
struct hybrids {
	const struct sides *sides;
	struct hybrid {
		struct rules *rules[VERSIONS];
		bool made[VERSIONS];
	} * items; /* by change */
	pthread_mutex_t lock;
};

void hybrids_open(struct hybrids *hybrids, const struct sides *sides);
void hybrids_close(struct hybrids *hybrids);

/* One thread's players for those rules. */
struct experiments {
	struct hybrids *hybrids;
	const struct options *options;
	const struct columns *columns;
	struct complaints unheard;
	struct player **players; /* by change, then version; the last pair plays unchanged rules */
};

void experiments_open(struct experiments *experiments, struct hybrids *hybrids,
                      const struct options *options, const struct columns *columns);

/* The row under one version with that change alone, valid until the next call; or NULL. */
const struct hit *experiments_try(struct experiments *experiments, size_t change, enum version base,
                                  const struct row *row);
void experiments_close(struct experiments *experiments);

#endif
