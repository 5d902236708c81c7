/* Which changes account for a difference: each is tried alone on the row. */
#ifndef ANALYSIS_CAUSES_H
#define ANALYSIS_CAUSES_H

#include "analysis/change_index.h"
#include "analysis/sides.h"
#include "batch/evaluator.h"

#include <pthread.h>

/* The rules with one change alone, made when first needed and shared by all threads. */
struct mixed_rules {
	const struct sides *sides;
	struct change_index index;
	struct mixture {
		struct rules *rules[VERSIONS];
		bool made[VERSIONS];
	} * items; /* by change */
	pthread_mutex_t lock;
};

void mixed_rules_open(struct mixed_rules *mixed, const struct sides *sides);
void mixed_rules_close(struct mixed_rules *mixed);

/* One thread's evaluators for those rules. */
struct cause_tests {
	struct mixed_rules *mixed;
	const struct play_options *play;
	const struct columns *columns;
	struct diagnostics ignored;
	struct entry_reads reads;
	struct entry_setting_log settings_read;
	struct entry_setting_swap swap;
	struct evaluator *
		*evaluators; /* by change, then version; the last pair plays unchanged rules */
};

void cause_tests_open(struct cause_tests *tests, struct mixed_rules *mixed,
                      const struct play_options *play, const struct columns *columns);

/* Sets `found` to the changes that could matter to the row under that version, in order. */
void cause_tests_list(struct cause_tests *tests, enum version base, const struct row *row,
                      struct change_numbers *found);

/* The row under one version with that change alone, valid until the next call; or NULL. */
const struct hit *cause_tests_try(struct cause_tests *tests, size_t change, enum version base,
                                  const struct row *row);
void cause_tests_close(struct cause_tests *tests);

#endif
