#include "analysis/findings.h"

#include "analysis/matchup_reading.h"
#include "support/memory.h"

#include <stdlib.h>

#define LOPSIDED_CHANCE 0.9

static size_t count_sure_wins(const struct reading *reading, size_t striker)
{
	size_t count = 0;

	for (size_t target = 0; target < reading->targets->count; target++)
		count += reading_value(reading, striker, target) >= LOPSIDED_CHANCE;
	return count;
}

static void find_in_duels(const struct reading *reading)
{
	struct strings winless = {0};
	size_t strongest = 0;
	size_t lopsided = 0;

	for (size_t striker = 0; striker < reading->strikers->count; striker++) {
		lopsided += count_sure_wins(reading, striker);
		if (count_sure_wins(reading, striker) > count_sure_wins(reading, strongest))
			strongest = striker;
		if (count_sure_wins(reading, striker) == 0)
			PUSH(&winless, striker_name(reading, striker));
	}
	if (lopsided == 0)
		add_sentence(reading->findings, "%s: no row wins a duel nine times in ten.",
		             reading->matchup->title);
	else
		add_sentence(reading->findings,
		             "%s: %zu %s lopsided, won at least nine times in ten. The most, %zu, "
		             "go to %s%s%s.",
		             reading->matchup->title, lopsided,
		             lopsided == 1 ? "pairing is" : "pairings are",
		             count_sure_wins(reading, strongest), striker_name(reading, strongest),
		             winless.count > 0 ? ", and none to " : "",
		             names_in_words(reading, &winless));
	free(winless.items);
}

static void find_immunities(const struct reading *reading)
{
	struct strings pairs = {0};

	for (size_t target = 0; target < reading->targets->count; target++)
		for (size_t striker = 0; striker < reading->strikers->count; striker++)
			if (reading_value(reading, striker, target) == 0)
				PUSH(&pairs,
				     pair_words(reading, striker, target_name(reading, target)));
	if (pairs.count > 0)
		add_sentence(reading->findings, "No damage at all is dealt by %s.",
		             names_in_words(reading, &pairs));
	free(pairs.items);
}

/* Where all cells are equal, none stands out. */
static void find_highest(const struct reading *reading)
{
	size_t best_striker = 0;
	size_t best_target = 0;
	double highest = -INFINITY;
	double lowest = INFINITY;

	for (size_t striker = 0; striker < reading->strikers->count; striker++) {
		for (size_t target = 0; target < reading->targets->count; target++) {
			double value = reading_value(reading, striker, target);

			lowest = fmin(lowest, value);
			if (value > highest) {
				highest = value;
				best_striker = striker;
				best_target = target;
			}
		}
	}
	if (highest > lowest)
		add_sentence(reading->findings, "The highest %s is %s, by %s.",
		             reading->matrix->outcome->slot == OUT_DEALT ? "damage"
		                                                         : reading->matrix->y_name,
		             cell_words(reading, best_striker, best_target),
		             pair_words(reading, best_striker, target_name(reading, best_target)));
}

void findings_add(struct findings *findings, const struct matchup *matchup,
                  const struct matrix *matrix, const struct matrix *reverse)
{
	const struct reading reading = reading_of(matchup, matrix, findings);

	if (!matrix->outcome || matrix->rows.count == 0)
		return;
	int slot = matrix->outcome->slot;

	if (slot == OUT_HITS_TO_KILL)
		find_in_hits_to_kill(&reading);
	else if (slot == OUT_WIN_CHANCE && reading.has_two_sides)
		find_in_duels(&reading);
	else
		find_highest(&reading);
	if (slot == OUT_DEALT)
		find_immunities(&reading);
	if (reverse && reverse->rows.count == matrix->rows.count &&
	    reverse->columns.count == matrix->columns.count)
		find_lopsided_pair(&reading, reverse);
}

void findings_add_ranking(struct findings *findings, const struct ranking *ranking,
                          const char *ranked_on, int precision)
{
	char swing[NUMBER_SIZE];

	if (ranking->count == 0)
		return;
	number_write(swing, ranking->items[0].swing, precision);
	const char *key = ranking->items[0].tunable->key;
	bool counts_hits = ranking->outcome->slot == OUT_HITS_TO_KILL;
	const char *outcome = counts_hits ? "the hits to kill" : ranking->outcome->name;
	bool is_tied = ranking->count > 1 && ranking->items[1].swing == ranking->items[0].swing;

	if (is_tied)
		add_sentence(findings, "For %s, nothing matters more than %s. It swings %s by %s.",
		             ranked_on, key, outcome, swing);
	else
		add_sentence(findings, "For %s, %s matters most. It swings %s by %s.", ranked_on,
		             key, outcome, swing);
}
