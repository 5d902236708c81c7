/* One row under both sets of rules: the outcomes that differ, and why. */
#ifndef ANALYSIS_COMPARISON_H
#define ANALYSIS_COMPARISON_H

#include "analysis/causes.h"
#include "analysis/compared_outcomes.h"

struct difference {
	const struct field *outcome;
	union value value[VERSIONS];
	struct text cause; /* joined by a vertical bar */
};

/* What differs in one row. */
struct changed_row {
	long number;
	const char *id;
	const char *label; /* the id, or else what the row holds */
	struct difference *differences;
	size_t count;
};

/* One thread's. Zero it and set the first four members, then call comparison_open(). */
struct comparison {
	struct play_options play;
	const struct outcome_list *outcomes;
	struct tolerance tolerance;
	struct change_numbers *causes; /* each that is found is added, perhaps more than once */
	struct evaluator evaluators[VERSIONS];
	struct cause_tests tests;
	struct change_numbers to_try;
	struct difference *differences;
	size_t count;
};

void comparison_open(struct comparison *comparison, struct mixed_rules *mixed,
                     const struct columns *columns, struct diagnostics *diagnostics);

/* Finds the differences; false if the row is in error on either side. */
bool comparison_play(struct comparison *comparison, const struct row *row);
void comparison_find_causes(struct comparison *comparison, const struct row *row);
void comparison_close(struct comparison *comparison);

bool values_differ(const struct field *outcome, union value from, union value to,
                   const struct tolerance *tolerance);

/* Both are NO_VALUE where they mean nothing. */
union value difference_change(const struct difference *difference);
union value difference_percent(const struct difference *difference);

#endif
