#include "analysis/comparison.h"

#include "support/memory.h"

#include <stdlib.h>

void comparison_open(struct comparison *comparison, struct mixed_rules *mixed,
                     const struct columns *columns, struct diagnostics *diagnostics)
{
	for (enum version at = OLD; at < VERSIONS; at++)
		evaluator_open(&comparison->evaluators[at], &comparison->play, columns,
		               mixed->sides->rules[at], diagnostics);
	cause_tests_open(&comparison->tests, mixed, &comparison->play, columns);
	comparison->differences =
		allocate(comparison->outcomes->count, sizeof(*comparison->differences));
}

/* A flag counts where it is a chance. */
static bool are_amounts(const struct field *outcome, union value from, union value to)
{
	if (!isfinite(from.number) || !isfinite(to.number))
		return false;
	if (outcome->type == FIELD_FLAG)
		return from.number != trunc(from.number) || to.number != trunc(to.number);
	return field_is_numeric(outcome);
}

bool values_differ(const struct field *outcome, union value from, union value to,
                   const struct tolerance *tolerance)
{
	if (!are_amounts(outcome, from, to))
		return !field_values_equal(outcome, from, to);
	double change = fabs(to.number - from.number);
	double allowed = tolerance->percent ? fabs(from.number) * tolerance->amount / 100
	                                    : tolerance->amount;

	/* The last bits of a float must not carry a change of just the tolerance over it. */
	return change >= tolerance->finest &&
	       change - allowed > (allowed > 0 ? 1e-6 * fabs(from.number) : 0);
}

bool comparison_play(struct comparison *comparison, const struct row *row)
{
	comparison->count = 0;
	if (!evaluate_row(&comparison->evaluators[OLD], row) ||
	    !evaluate_row(&comparison->evaluators[NEW], row))
		return false;
	for (size_t i = 0; i < comparison->outcomes->count; i++) {
		const struct field *outcome = comparison->outcomes->items[i];
		struct difference *difference = &comparison->differences[comparison->count];

		difference->outcome = outcome;
		difference->cause.length = 0;
		for (enum version at = OLD; at < VERSIONS; at++)
			difference->value[at] =
				comparison->evaluators[at].encounter.hit.out[outcome->slot];
		comparison->count += values_differ(outcome, difference->value[OLD],
		                                   difference->value[NEW], &comparison->tolerance);
	}
	return true;
}

static void add_cause(struct comparison *comparison, struct difference *difference, size_t change)
{
	text_join(&difference->cause, "|",
	          comparison->tests.mixed->sides->changes.items[change].name);
	PUSH(comparison->causes, change);
}

/* Tries each change on the differences that lack a cause; returns whether some still do. */
static bool try_each(struct comparison *comparison, const struct row *row, enum version base)
{
	const struct tolerance any = {.finest = comparison->tolerance.finest / 4};
	bool open[OUTCOME_SLOTS] = {false};
	bool unexplained = false;

	for (size_t i = 0; i < comparison->count; i++)
		open[i] = comparison->differences[i].cause.length == 0;
	cause_tests_list(&comparison->tests, base, row, &comparison->to_try);
	for (size_t next = 0; next < comparison->to_try.count; next++) {
		size_t change = comparison->to_try.items[next];
		const struct hit *alone = cause_tests_try(&comparison->tests, change, base, row);

		if (!alone)
			continue;
		for (size_t i = 0; i < comparison->count; i++) {
			struct difference *difference = &comparison->differences[i];

			if (open[i] && values_differ(difference->outcome, difference->value[base],
			                             alone->out[difference->outcome->slot], &any))
				add_cause(comparison, difference, change);
		}
	}
	for (size_t i = 0; i < comparison->count; i++)
		unexplained |= comparison->differences[i].cause.length == 0;
	return unexplained;
}

static void add_remaining_causes(struct comparison *comparison, struct difference *difference)
{
	const struct changes *changes = &comparison->tests.mixed->sides->changes;

	for (size_t change = 0; change < changes->count; change++)
		if (changes->count == 1 || changes->items[change].kind == CHANGED_SYSTEM)
			add_cause(comparison, difference, change);
	if (difference->cause.length == 0)
		text_add(&difference->cause, "several changes together");
}

/* Changes that act only together show when each is taken back out of the new rules. */
void comparison_find_causes(struct comparison *comparison, const struct row *row)
{
	bool several = comparison->tests.mixed->sides->changes.count > 1;

	if (comparison->count == 0)
		return;
	if (several && !try_each(comparison, row, OLD))
		return;
	if (several && !try_each(comparison, row, NEW))
		return;
	for (size_t i = 0; i < comparison->count; i++)
		if (comparison->differences[i].cause.length == 0)
			add_remaining_causes(comparison, &comparison->differences[i]);
}

void comparison_close(struct comparison *comparison)
{
	for (size_t i = 0; comparison->differences && i < comparison->outcomes->count; i++)
		text_free(&comparison->differences[i].cause);
	free(comparison->differences);
	free(comparison->to_try.items);
	cause_tests_close(&comparison->tests);
	for (enum version at = OLD; at < VERSIONS; at++)
		evaluator_close(&comparison->evaluators[at]);
}

union value difference_change(const struct difference *difference)
{
	const union value *value = difference->value;

	if (!are_amounts(difference->outcome, value[OLD], value[NEW]))
		return NO_VALUE;
	return (union value){value[NEW].number - value[OLD].number};
}

union value difference_percent(const struct difference *difference)
{
	union value change = difference_change(difference);
	double from = difference->value[OLD].number;

	return has_value(change) && fabs(from) > 1e-9
	               ? (union value){100 * change.number / fabs(from)}
	               : NO_VALUE;
}
