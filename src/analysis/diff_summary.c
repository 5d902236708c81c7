#include "analysis/diff_summary.h"

#include "support/arithmetic.h"
#include "support/hash.h"

#include <stdlib.h>

static void highlight_free(struct highlight *highlight)
{
	text_free(&highlight->label);
	text_free(&highlight->values[OLD]);
	text_free(&highlight->values[NEW]);
	text_free(&highlight->cause);
}

static bool outranks(const struct highlight *a, const struct highlight *b)
{
	if (a->rank != b->rank)
		return a->rank > b->rank;
	return a->size != b->size ? a->size > b->size : a->row < b->row;
}

/* Takes over the offer's texts. */
static void keep_if_notable(struct highlights *highlights, struct highlight offer)
{
	const uint64_t likeness = offer.likeness;

	for (size_t i = 0; i < highlights->count; i++) {
		bool alike = likeness != 0 && highlights->items[i].likeness == likeness;

		if (outranks(&offer, &highlights->items[i])) {
			const struct highlight displaced = highlights->items[i];

			highlights->items[i] = offer;
			offer = displaced;
		}
		if (alike) {
			highlight_free(&offer);
			return;
		}
	}
	if (highlights->count < MOST_HIGHLIGHTS)
		highlights->items[highlights->count++] = offer;
	else
		highlight_free(&offer);
}

static void describe(struct highlight *highlight, const struct changed_row *row,
                     struct difference *difference, int precision)
{

	highlight->outcome = difference->outcome;
	highlight->percent = difference_percent(difference);
	highlight->now_true = difference->value[NEW].number > difference->value[OLD].number;
	text_add(&highlight->label, row->label);
	for (enum version at = OLD; at < VERSIONS; at++)
		field_write(difference->outcome, difference->value[at], precision,
		            &highlight->values[at]);
	text_add(&highlight->cause, text_string(&difference->cause));
}

/* Damage and time to kill matter most, then the main outcomes; among equals, the larger share. */
static struct highlight weigh(const struct difference *difference, const struct changed_row *row)
{
	int slot = difference->outcome->slot;
	union value percent = difference_percent(difference);
	int rank = slot == OUT_DEALT || slot == OUT_WIN_CHANCE || slot == OUT_HITS_TO_KILL ||
	                           slot == OUT_TIME_TO_KILL
	                   ? 2
	                   : slot < MAIN_OUTCOMES;

	return (struct highlight){rank, has_value(percent) ? fabs(percent.number) : 100,
	                          .row = row->number};
}

void summary_note(struct diff_summary *summary, const struct changed_row *row, int precision)
{
	struct difference *largest = NULL;
	struct highlight best = {.rank = -1};

	for (size_t i = 0; i < row->count; i++) {
		struct difference *difference = &row->differences[i];
		struct highlight highlight = weigh(difference, row);

		if (difference->outcome->slot == OUT_DEAD) {
			describe(&highlight, row, difference, precision);
			summary->lethal.offered++;
			keep_if_notable(&summary->lethal, highlight);
		} else if (outranks(&highlight, &best)) {
			best = highlight;
			largest = difference;
		}
	}
	if (!largest)
		return;
	describe(&best, row, largest, precision);
	best.likeness =
		hash_string(hash_string(HASH_START, largest->outcome->name),
	                    text_string(&largest->cause)) ^
		(has_value(difference_percent(largest)) ? (uint64_t)least(round(best.size), 1e9)
	                                                : 0);
	keep_if_notable(&summary->shifts, best);
}

static void merge_highlights(struct highlights *into, struct highlights *from)
{
	for (size_t i = 0; i < from->count; i++)
		keep_if_notable(into, from->items[i]);
	into->offered += from->offered;
	from->count = 0;
}

void summary_merge(struct diff_summary *into, struct diff_summary *from, size_t change_count)
{
	into->rows += from->rows;
	into->changed_rows += from->changed_rows;
	into->changed_outcomes += from->changed_outcomes;
	for (size_t i = 0; i < change_count; i++)
		into->rows_moved[i] += from->rows_moved[i];
	merge_highlights(&into->lethal, &from->lethal);
	merge_highlights(&into->shifts, &from->shifts);
}

bool is_unevaluated(const struct diff_summary *summary, const struct changes *changes, size_t index)
{
	const struct change *change = &changes->items[index];

	if (change->use == USE_UNKNOWN)
		return true;
	if (summary->rows_moved[index] > 0)
		return false;
	if (change->use == USE_TIME || change_adds_or_removes(change))
		return true;
	return change->use == USE_HIT && summary->unmoved_is_unknown;
}

bool summary_has_differences(const struct diff_summary *summary, const struct changes *changes)
{
	for (size_t i = 0; i < changes->count; i++)
		if (is_unevaluated(summary, changes, i))
			return true;
	return summary->changed_outcomes > 0;
}

void summary_free(struct diff_summary *summary)
{
	for (size_t i = 0; i < summary->lethal.count; i++)
		highlight_free(&summary->lethal.items[i]);
	for (size_t i = 0; i < summary->shifts.count; i++)
		highlight_free(&summary->shifts.items[i]);
	free(summary->rows_moved);
}
