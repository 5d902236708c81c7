#include "engine/duel.h"

/* Closer than this, two sides' weights are equal, and the attacker is named. */
#define TIE 1e-9

static void show_ending(const struct observer *observer, const struct ending *ending,
                        struct hit *hit)
{
	set_outcome(hit, OUT_WINNER, ending->winner);
	set_outcome(hit, OUT_WIN_CHANCE, ending->winner == WINNER_ATTACKER);
	set_outcome(hit, OUT_DUEL_TIME, ending->time);
	hit->out[OUT_WINNER_HEALTH] =
		ending->winner == WINNER_NONE ? NO_VALUE : (union value){ending->winner_health};
	observer->weigh(hit, ending->weight, observer->context);
}

static void report(const struct endings *endings, struct hit *hit)
{
	double weights[WINNER_NONE + 1] = {0};
	double time = 0;
	double health = 0;
	enum winner likeliest = WINNER_ATTACKER;

	for (size_t i = 0; i < endings->count; i++) {
		const struct ending *ending = &endings->items[i];

		weights[ending->winner] += ending->weight;
		time += ending->weight * ending->time;
		health += ending->weight * ending->winner_health;
	}
	double won = weights[WINNER_ATTACKER] + weights[WINNER_DEFENDER];
	double total = won + weights[WINNER_NONE];

	for (enum winner winner = WINNER_DEFENDER; winner <= WINNER_NONE; winner++)
		if (weights[winner] > weights[likeliest] + TIE * total)
			likeliest = winner;
	set_outcome(hit, OUT_WINNER, likeliest);
	set_outcome(hit, OUT_WIN_CHANCE, weights[WINNER_ATTACKER] / total);
	set_outcome(hit, OUT_DUEL_TIME, time / total);
	hit->out[OUT_WINNER_HEALTH] = won > 0 ? (union value){health / won} : NO_VALUE;
}

bool duel_play(struct bout_results *results, struct encounter *row)
{
	const struct observer *observer = results->bout.observer;
	struct hit *hit = &row->hit;

	if (!has_attacker(hit)) {
		hit_fail(hit, "attacker", "a duel needs an attacker");
		return false;
	}
	bout_results_find(results, row);
	if (hit->diagnostics->failed)
		return false;
	if (observer->weigh)
		for (size_t i = 0; i < results->endings.count; i++)
			show_ending(observer, &results->endings.items[i], hit);
	report(&results->endings, hit);
	if (results->endings.met_limit && results->plan->hit_limit == HIT_LIMIT)
		hit_warn(hit, NULL, "both sides outlast the limit of 100,000 hits");
	return !hit->diagnostics->failed;
}
