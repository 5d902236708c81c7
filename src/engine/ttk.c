#include "engine/ttk.h"

#include <stdlib.h>

/* So that rounding cannot keep a sum of chances just short of a percentile. */
#define SHARE_NOISE 1e-9

static const char *commonest_cause(struct hit *hit, const struct endings *endings)
{
	struct name_map weights = {0};
	const char *commonest = "";
	double highest = 0;

	for (size_t i = 0; i < endings->count; i++) {
		const struct ending *ending = &endings->items[i];
		double *weight = name_map_get(&weights, ending->killed_by);

		if (!weight) {
			weight = arena_allocate(&hit->memory, 1, sizeof(*weight));
			name_map_put(&weights, ending->killed_by, weight);
		}
		*weight += ending->weight;
		if (ending->hits != NEVER && *weight > highest) {
			highest = *weight;
			commonest = ending->killed_by;
		}
	}
	name_map_free(&weights);
	return commonest;
}

/* Returns the weight of all the endings. */
static double report_means(const struct bout_results *results, struct hit *hit)
{
	const struct endings *endings = &results->endings;
	struct ending sum = {0};
	double kills = 0;

	for (size_t i = 0; i < endings->count; i++) {
		const struct ending *ending = &endings->items[i];

		sum.weight += ending->weight;
		sum.hits += ending->weight * ending->hits;
		sum.time += ending->weight * ending->time;
		sum.dps += ending->weight * ending->dps;
		if (ending_counts_as_kill(results->plan, ending))
			kills += ending->weight;
	}
	set_outcome(hit, OUT_HITS_TO_KILL, sum.hits / sum.weight);
	set_outcome(hit, OUT_TIME_TO_KILL, sum.time / sum.weight);
	set_outcome(hit, OUT_DPS, sum.dps / sum.weight);
	bool kill_chance_is_known = !results->is_exact && !isnan(results->exact_kill_chance);

	set_outcome(hit, OUT_KILL_CHANCE,
	            kill_chance_is_known ? results->exact_kill_chance : kills / sum.weight);
	if (endings->break_weight > 0)
		set_outcome(hit, OUT_FIRST_BREAK, endings->break_sum / endings->break_weight);
	set_outcome_text(hit, OUT_KILLED_BY, commonest_cause(hit, endings));
	return sum.weight;
}

static int compare_hits(const void *left, const void *right)
{
	const struct ending *a = left;
	const struct ending *b = right;

	return (a->hits > b->hits) - (a->hits < b->hits);
}

/* The fewest hits by which that weight of the sorted endings has come. */
static double percentile(const struct endings *endings, double weight)
{
	double so_far = 0;

	for (size_t i = 0; i < endings->count; i++) {
		so_far += endings->items[i].weight;
		if (so_far >= weight * (1 - SHARE_NOISE))
			return endings->items[i].hits;
	}
	return NEVER;
}

static double standard_error(const struct endings *trials, double mean)
{
	double count = (double)trials->count;
	double squares = 0;

	for (size_t i = 0; i < trials->count; i++)
		squares += (trials->items[i].hits - mean) * (trials->items[i].hits - mean);
	return count > 1 ? sqrt(squares / (count * (count - 1))) : 0;
}

static void report_spread(struct bout_results *results, struct hit *hit, double weight)
{
	struct endings *endings = &results->endings;
	double mean = outcome_of(hit, OUT_HITS_TO_KILL);

	qsort(endings->items, endings->count, sizeof(*endings->items), compare_hits);
	set_outcome(hit, OUT_HITS_P5, percentile(endings, weight * 0.05));
	set_outcome(hit, OUT_HITS_P50, percentile(endings, weight * 0.5));
	set_outcome(hit, OUT_HITS_P95, percentile(endings, weight * 0.95));
	if (results->is_exact)
		set_outcome(hit, OUT_HITS_SE, 0);
	else if (mean != NEVER)
		set_outcome(hit, OUT_HITS_SE, standard_error(endings, mean));
}

static void show_endings(const struct bout_results *results, struct hit *hit)
{
	const struct observer *observer = results->bout.observer;

	if (!observer->weigh)
		return;
	for (size_t i = 0; i < results->endings.count; i++) {
		const struct ending *ending = &results->endings.items[i];

		set_outcome(hit, OUT_HITS_TO_KILL, ending->hits);
		set_outcome(hit, OUT_TIME_TO_KILL, ending->time);
		set_outcome(hit, OUT_DPS, ending->dps);
		set_outcome_text(hit, OUT_KILLED_BY, ending->killed_by);
		observer->weigh(hit, ending->weight, observer->context);
	}
}

static void tell_doubts(const struct bout_results *results, const struct hit *hit)
{
	const struct plan *plan = results->plan;
	bool has_kill_chance = plan->within >= 0 || plan->within_hits >= 0;

	if (results->endings.met_limit && outcome_of(hit, OUT_DPS) > 0 &&
	    plan->hit_limit == HIT_LIMIT)
		hit_warn(hit, NULL,
		         "the hits do damage, but the defender outlasts the limit of 100,000");
	if (has_kill_chance && plan->trials == 0 && !plan->exact)
		hit_warn(hit, NULL,
		         "without --trials or --exact, kill_chance comes from one run, so it is 0 "
		         "or 1");
}

bool ttk_play(struct bout_results *results, struct encounter *row)
{
	struct hit *hit = &row->hit;

	bout_results_find(results, row);
	if (hit->diagnostics->failed)
		return false;
	show_endings(results, hit);
	report_spread(results, hit, report_means(results, hit));
	tell_doubts(results, hit);
	return !hit->diagnostics->failed;
}
