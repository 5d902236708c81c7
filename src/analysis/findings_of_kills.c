/* What stands out in a matrix of hits to kill. */
#include "analysis/matchup_reading.h"
#include "support/memory.h"

#include <stdlib.h>

/* A chance of death by one hit that is worth a sentence, and a gain too small to count. */
#define NOTABLE_CHANCE 0.05
#define NO_GAIN 0.001
#define LOPSIDED_RATIO 3

static void list_targets_at(const struct reading *reading, size_t striker, double hits,
                            struct strings *names)
{
	names->count = 0;
	for (size_t target = 0; target < reading->targets->count; target++)
		if (reading_value(reading, striker, target) == hits)
			PUSH(names, target_name(reading, target));
}

static const char *targets_in_words(const struct reading *reading, const struct strings *names)
{
	struct arena *memory = reading->findings->memory;
	const char *noun = targets_noun(reading);

	if (names->count <= 2)
		return names_in_words(reading, names);
	if (names->count == reading->targets->count)
		return arena_printf(memory, "all %zu %s", names->count, noun);
	return arena_printf(memory, "%zu of the %zu %s", names->count, reading->targets->count,
	                    noun);
}

/* Names the striker with the most such cells, and then the others that have any. */
static void find_hits(const struct reading *reading, double hits, const char *opening)
{
	struct strings targets = {0};
	struct strings others = {0};
	size_t first = 0;
	size_t most = 0;

	for (size_t striker = 0; striker < reading->strikers->count; striker++) {
		list_targets_at(reading, striker, hits, &targets);
		if (targets.count > most) {
			most = targets.count;
			first = striker;
		}
	}
	for (size_t striker = 0; striker < reading->strikers->count; striker++) {
		list_targets_at(reading, striker, hits, &targets);
		if (targets.count > 0 && striker != first)
			PUSH(&others, striker_name(reading, striker));
	}
	list_targets_at(reading, first, hits, &targets);
	const char *pair = pair_words(reading, first, targets_in_words(reading, &targets));

	if (most > 0 && others.count == 0)
		add_sentence(reading->findings, "%s for %s.", opening, pair);
	else if (most > 0)
		add_sentence(reading->findings,
		             "%s for %s. The same goes for %s in at least one matchup.", opening,
		             pair, names_in_words(reading, &others));
	free(targets.items);
	free(others.items);
}

static double chance_of_one_hit(const struct matrix_cell *cell)
{
	bool is_in_doubt = cell->odds_count > 1 && cell->rows == 1;

	return is_in_doubt && cell->odds[0].value == 1 ? cell->odds[0].chance : 0;
}

static void find_lucky_kills(const struct reading *reading)
{
	for (size_t target = 0; target < reading->targets->count; target++) {
		size_t likeliest = 0;
		size_t count = 0;

		for (size_t striker = 0; striker < reading->strikers->count; striker++) {
			double chance = chance_of_one_hit(reading_cell(reading, striker, target));

			count += chance >= NOTABLE_CHANCE;
			if (chance > chance_of_one_hit(reading_cell(reading, likeliest, target)))
				likeliest = striker;
		}
		if (count == 0)
			continue;
		double percent = 100 * chance_of_one_hit(reading_cell(reading, likeliest, target));

		add_sentence(reading->findings,
		             "Against %s, luck decides whether the first hit of %zu %s kills. For "
		             "%s it does about %.0f%% of the time.",
		             target_name(reading, target), count,
		             count == 1 ? "attacker" : "attackers",
		             striker_name(reading, likeliest), fmin(percent, 99));
		return;
	}
}

static double gain(const struct reading *reading, size_t striker, size_t set)
{
	double ratio =
		reading_value(reading, striker, set) / reading_value(reading, striker, set - 1);

	return isfinite(ratio) ? ratio : 1;
}

static void find_doubling(const struct reading *reading)
{
	size_t best_striker = 0;
	size_t best_set = 0;
	double best = 2;

	for (size_t set = 1; set < reading->targets->count; set++) {
		for (size_t striker = 0; striker < reading->strikers->count; striker++) {
			if (gain(reading, striker, set) > best) {
				best = gain(reading, striker, set);
				best_striker = striker;
				best_set = set;
			}
		}
	}
	if (best_set > 0)
		add_sentence(reading->findings,
		             "The step from %s to %s more than doubles survival against %s, from "
		             "%s hits to %s.",
		             target_name(reading, best_set - 1), target_name(reading, best_set),
		             striker_name(reading, best_striker),
		             cell_words(reading, best_striker, best_set - 1),
		             cell_words(reading, best_striker, best_set));
}

/* A sampled cell is too rough to show that there is no gain. */
static bool gains_nothing(const struct reading *reading, size_t striker, size_t from, size_t to)
{
	const struct matrix_cell *before = reading_cell(reading, striker, from);
	const struct matrix_cell *after = reading_cell(reading, striker, to);

	if (before->is_sampled || after->is_sampled || !isfinite(before->value))
		return false;
	return after->value <= before->value * (1 + NO_GAIN);
}

static size_t count_idle(const struct reading *reading, size_t set)
{
	size_t count = 0;

	for (size_t striker = 0; striker < reading->strikers->count; striker++)
		count += gains_nothing(reading, striker, set - 1, set);
	return count;
}

static void find_idle_gear(const struct reading *reading)
{
	size_t last = reading->targets->count - 1;
	struct strings piercing = {0};
	size_t idlest = 1;

	for (size_t set = 2; set <= last; set++)
		if (count_idle(reading, set) > count_idle(reading, idlest))
			idlest = set;
	if (count_idle(reading, idlest) > 0)
		add_sentence(reading->findings,
		             "The step from %s to %s does not improve survival against %zu of the "
		             "%zu attackers.",
		             target_name(reading, idlest - 1), target_name(reading, idlest),
		             count_idle(reading, idlest), reading->strikers->count);
	for (size_t striker = 0; striker < reading->strikers->count; striker++)
		if (gains_nothing(reading, striker, 0, last))
			PUSH(&piercing, striker_name(reading, striker));
	if (piercing.count > 0)
		add_sentence(reading->findings, "Even %s is no better than %s against %s.",
		             target_name(reading, last), target_name(reading, 0),
		             names_in_words(reading, &piercing));
	free(piercing.items);
}

static void find_longest(const struct reading *reading)
{
	size_t slowest = 0;
	size_t toughest = 0;
	double most = 1;

	for (size_t striker = 0; striker < reading->strikers->count; striker++) {
		for (size_t target = 0; target < reading->targets->count; target++) {
			double hits = reading_value(reading, striker, target);

			if (hits > most && hits != NEVER) {
				most = hits;
				slowest = striker;
				toughest = target;
			}
		}
	}
	if (most > 1)
		add_sentence(reading->findings, "%s: the longest kill is that of %s, with %s hits.",
		             reading->matchup->title,
		             pair_words(reading, slowest, target_name(reading, toughest)),
		             cell_words(reading, slowest, toughest));
}

/* Sets that begin with none are taken to rise, as those of @all do. */
static bool has_steps_of_gear(const struct reading *reading)
{
	if (!reading->targets_are_armor || reading->targets->count < 2)
		return false;
	return same_name(reading->targets->items[0], "none");
}

void find_in_hits_to_kill(const struct reading *reading)
{
	find_hits(reading, 1, "One hit is always enough");
	if (reading->has_two_sides)
		find_lucky_kills(reading);
	find_hits(reading, NEVER, "No number of hits is sure to be enough");
	if (!has_steps_of_gear(reading)) {
		find_longest(reading);
		return;
	}
	find_doubling(reading);
	find_idle_gear(reading);
}

/* Both matrices have the same rows and columns, so the same cell is the same pair. */
void find_lopsided_pair(const struct reading *reading, const struct matrix *reverse)
{
	struct reading answer = *reading;
	size_t worst_striker = 0;
	size_t worst_target = 0;
	double worst = LOPSIDED_RATIO;

	answer.matrix = reverse;
	for (size_t striker = 0; striker < reading->strikers->count; striker++) {
		for (size_t target = 0; target < reading->targets->count; target++) {
			double ratio = reading_value(reading, striker, target) /
			               reading_value(&answer, striker, target);
			double lead = ratio < 1 ? 1 / ratio : ratio;

			if (isfinite(lead) && lead > worst) {
				worst = lead;
				worst_striker = striker;
				worst_target = target;
			}
		}
	}
	if (worst > LOPSIDED_RATIO)
		add_sentence(reading->findings,
		             "The most lopsided pair is %s and %s. The hits to kill are %s for the "
		             "first, and %s for the second.",
		             striker_name(reading, worst_striker),
		             target_name(reading, worst_target),
		             cell_words(reading, worst_striker, worst_target),
		             cell_words(&answer, worst_striker, worst_target));
}
