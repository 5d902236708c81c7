#include "engine/bout_results.h"

#include "engine/fighter_state.h"
#include "support/memory.h"

#include <stdlib.h>

enum { STALEMATE_BUDGET = 20000 };

void bout_results_open(struct bout_results *results, const struct plan *plan, bool is_duel,
                       const struct rules *rules, struct diagnostics *diagnostics,
                       const struct observer *observer)
{
	*results = (struct bout_results){.plan = plan};
	bout_open(&results->bout, is_duel, rules, diagnostics, observer);
	means_open(&results->first_hit, rules);
}

void bout_results_close(struct bout_results *results)
{
	bout_close(&results->bout);
	free(results->endings.items);
	means_close(&results->first_hit);
	stalemate_free(&results->stalemate);
	for (size_t i = 0; i < COUNT_OF(results->steps); i++) {
		byte_map_free(&results->steps[i].states);
		free(results->steps[i].items);
	}
	dice_script_free(&results->script);
	text_free(&results->state);
}

bool ending_counts_as_kill(const struct plan *plan, const struct ending *ending)
{
	if (plan->within >= 0 && ending->time > plan->within)
		return false;
	return plan->within_hits < 0 || ending->hits <= (double)plan->within_hits;
}

bool bout_is_past_kill_chance(const struct plan *plan, const struct bout *bout)
{
	if (plan->within >= 0 && bout_time(bout) > plan->within * SECOND_MS)
		return true;
	if (plan->within_hits >= 0)
		return bout->paces[ATTACKER].hits > (double)plan->within_hits;
	return plan->within < 0;
}

static void forget(struct bout_results *results)
{
	struct endings *endings = &results->endings;

	*endings = (struct endings){endings->items, .capacity = endings->capacity};
	means_empty(&results->first_hit);
}

void bout_results_find(struct bout_results *results, struct encounter *row)
{
	const struct plan *plan = results->plan;

	forget(results);
	results->exact_kill_chance = NAN;
	results->is_exact = plan->exact && bout_search(results, row, plan->replay_budget);
	if (!plan->exact) {
		bout_play_trials(results, row, plan->trials);
	} else if (!results->is_exact) {
		forget(results);
		plan_fall_back(plan, &row->hit);
		bout_play_trials(results, row, plan_fallback_trials(plan));
	}
	pipeline_begin_single(&row->hit);
	means_report(&results->first_hit, &row->hit);
	row->hit.notes.was_long = results->bout.paces[ATTACKER].strikes >= LONG_BOUT;
}

static bool search_finds_no_death(struct bout_results *search, struct encounter *row)
{
	if (!bout_search(search, row, STALEMATE_BUDGET) || search->endings.met_limit)
		return false;
	for (size_t i = 0; i < search->endings.count; i++)
		if (search->endings.items[i].time != NEVER)
			return false;
	return true;
}

bool bout_cannot_end(const struct bout_results *results, struct encounter *row)
{
	static const struct observer nobody = {0};
	struct hit *hit = &row->hit;
	const struct hit before = *hit;
	const struct roll_log log = *hit->dice.log;
	struct bout_results *search = allocate(1, sizeof(*search));
	struct text saved = {0};

	for (enum role role = ATTACKER; role < ROLES; role++)
		fighter_state_save(&row->fighters[role], hit->rules, &saved);
	bout_results_open(search, results->plan, results->bout.is_duel, hit->rules,
	                  hit->diagnostics, &nobody);
	hit->dice.mode = DICE_SCRIPTED;
	bool cannot_end = search_finds_no_death(search, row);
	const char *bytes = saved.bytes;

	for (enum role role = ATTACKER; role < ROLES; role++)
		bytes = fighter_state_load(&row->fighters[role], hit->rules, bytes);
	hit->dice = before.dice;
	hit->trace = before.trace;
	*hit->dice.log = log;
	bout_results_close(search);
	free(search);
	text_free(&saved);
	return cannot_end;
}
