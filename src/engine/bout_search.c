/*
 * Exact odds of a bout. Each state is replayed under every way that the dice of its next step can
 * fall, and the states that result are merged where they are equal.
 */
#include "engine/bout_results.h"
#include "engine/hindrances.h"
#include "support/memory.h"

/* No more than this is dropped in all. */
#define TAIL 1e-9

enum { STEP_BYTES_LIMIT = 60 << 20, REPLAYS_BETWEEN_PROGRESS = 4096 };

struct search {
	struct bout_results *results;
	struct step_states *from;
	struct step_states *to;
	long budget;
	long replays;
	double dropped;
	bool drops_hindrances;
	bool may_still_count; /* a state of the step at hand can yet add to kill_chance */
	bool anyone_died;     /* in the step at hand */
};

static void add_ending(struct bout_results *results, const struct state_share *share)
{
	struct ending ending = results->bout.ending;

	ending.weight = share->chance;
	ending.dps = share->dealt / share->chance / bout_seconds_spent(&results->bout);
	PUSH(&results->endings, ending);
}

static void add_state(struct search *search, const struct state_share *share)
{
	struct bout_results *results = search->results;
	struct step_states *to = search->to;

	if (search->drops_hindrances)
		hindrances_remove(&results->bout.timeline, &results->bout.row->fighters[DEFENDER]);
	results->state.length = 0;
	bout_save(&results->bout, &results->state);
	size_t index = byte_map_add(&to->states, results->state.bytes, results->state.length);

	if (index == to->count) {
		PUSH(to, *share);
		search->may_still_count |= !bout_is_past_kill_chance(results->plan, &results->bout);
		stalemate_see(&results->stalemate, &results->bout);
		return;
	}
	to->items[index].chance += share->chance;
	to->items[index].dealt += share->dealt;
	to->items[index].unbroken += share->unbroken;
}

static void weigh_replay(struct search *search, const struct state_share *before)
{
	struct bout_results *results = search->results;
	const struct bout *bout = &results->bout;
	double chance = results->script.chance;
	struct state_share after = {before->chance * chance,
	                            (before->dealt + before->chance * bout->dealt) * chance,
	                            before->unbroken * chance};

	if (!(after.chance > 0))
		return;
	if (bout->was_first_hit)
		means_add(&results->first_hit, &bout->row->hit, after.chance);
	if (bout->broke_on > 0) {
		results->endings.break_weight += after.unbroken;
		results->endings.break_sum += after.unbroken * bout->broke_on;
		after.unbroken = 0;
	}
	bool at_limit = bout->paces[ATTACKER].strikes >= (double)results->plan->hit_limit;

	search->anyone_died |= bout->is_over;
	results->endings.met_limit |= at_limit && !bout->is_over;
	if (bout->is_over || at_limit)
		add_ending(results, &after);
	else
		add_state(search, &after);
}

static bool replay_state(struct search *search, size_t index)
{
	struct bout_results *results = search->results;
	struct bout *bout = &results->bout;

	dice_script_start(&results->script);
	do {
		if (++search->replays > search->budget)
			return false;
		if (search->replays % REPLAYS_BETWEEN_PROGRESS == 0)
			observer_count_trial(bout->observer);
		bout_load(bout, byte_map_key(&search->from->states, index));
		bout_step(bout);
		if (bout->row->hit.diagnostics->failed)
			return true;
		weigh_replay(search, &search->from->items[index]);
	} while (dice_script_next(&results->script));
	return true;
}

/* The states that are waiting will take about as many replays each as this step's have so far. */
static bool will_pass_budget(const struct search *search, size_t done, long replays_before)
{
	double each = (double)(search->replays - replays_before) / (double)done;
	double waiting = (double)(search->from->count - done + search->to->count);

	if (search->to->states.keys.length > STEP_BYTES_LIMIT)
		return true;
	return (double)search->replays + 0.8 * each * waiting > (double)search->budget;
}

static bool take_step(struct search *search)
{
	const struct diagnostics *diagnostics = search->results->bout.row->hit.diagnostics;
	long replays_before = search->replays;

	byte_map_empty(&search->to->states);
	search->to->count = 0;
	search->anyone_died = false;
	search->may_still_count = false;
	for (size_t i = 0; i < search->from->count && !diagnostics->failed; i++) {
		double chance = search->from->items[i].chance;

		/* Even a budget's worth of such states stays within half of the tail. */
		if (chance < TAIL / 2 / (double)search->budget &&
		    search->dropped + chance < TAIL / 2)
			search->dropped += chance;
		else if (!replay_state(search, i) ||
		         will_pass_budget(search, i + 1, replays_before))
			return false;
	}
	return true;
}

static double chance_left(const struct step_states *step)
{
	double chance = 0;

	for (size_t i = 0; i < step->count; i++)
		chance += step->items[i].chance;
	return chance;
}

static double kill_chance_so_far(const struct bout_results *results)
{
	double chance = 0;

	for (size_t i = 0; i < results->endings.count; i++)
		if (ending_counts_as_kill(results->plan, &results->endings.items[i]))
			chance += results->endings.items[i].weight;
	return chance;
}

static void end_in_stalemate(struct search *search)
{
	struct bout *bout = &search->results->bout;

	bout->ending = (struct ending){
		.hits = NEVER, .time = NEVER, .killed_by = "", .winner = WINNER_NONE};
	for (size_t i = 0; i < search->to->count; i++) {
		bout_load(bout, byte_map_key(&search->to->states, i));
		add_ending(search->results, &search->to->items[i]);
	}
}

bool bout_search(struct bout_results *results, struct encounter *row, long budget)
{
	struct search search = {results, &results->steps[0], &results->steps[1], .budget = budget};

	results->bout.is_watched = false;
	row->hit.dice.log->script = &results->script;
	bout_start(&results->bout, row);
	search.drops_hindrances = !results->bout.is_duel && hindrances_are_idle(&row->hit);
	stalemate_restart(&results->stalemate);
	byte_map_empty(&search.to->states);
	search.to->count = 0;
	add_state(&search, &(struct state_share){.chance = 1, .unbroken = 1});
	while (chance_left(search.to) > TAIL / 2 && !row->hit.diagnostics->failed) {
		struct step_states *spent = search.from;

		if (stalemate_is_reached(&results->stalemate, search.anyone_died)) {
			end_in_stalemate(&search);
			break;
		}
		search.from = search.to;
		search.to = spent;
		if (!take_step(&search))
			return false;
		if (!search.may_still_count && isnan(results->exact_kill_chance))
			results->exact_kill_chance = kill_chance_so_far(results);
	}
	return true;
}
