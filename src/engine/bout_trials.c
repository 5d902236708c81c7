/* A bout played from start to end, once or many times. */
#include "engine/bout_results.h"
#include "support/memory.h"

enum {
	/* When the first trials all outlast the limit, the rest are taken to as well. */
	TRIALS_TO_GIVE_UP = 3,
	/* Under dice a repeat proves nothing, so after this many idle steps a search is made. */
	IDLE_STEPS_TO_SEARCH = 100,
};

struct trials {
	struct bout_results *results;
	struct encounter *row;
	bool has_searched;
	bool is_hopeless; /* so a trial need only go as far as kill_chance looks */
};

/* The damage and the time of one trial, in all and when its stalemate was first marked. */
struct trial {
	double dealt;
	double marked_dealt;
	double marked_seconds;
	bool has_broken;
};

static bool is_stalemate(struct trials *trials)
{
	struct stalemate *stalemate = &trials->results->stalemate;

	stalemate_see(stalemate, &trials->results->bout);
	bool repeats = stalemate_is_reached(stalemate, false);

	if (!trials->row->hit.dice.log->rolled)
		return repeats;
	if (trials->has_searched || stalemate->idle_steps < IDLE_STEPS_TO_SEARCH)
		return false;
	trials->has_searched = true;
	trials->is_hopeless |= bout_cannot_end(trials->results, trials->row);
	return trials->is_hopeless;
}

static void count_step(struct bout_results *results, struct trial *trial)
{
	const struct bout *bout = &results->bout;

	trial->dealt += bout->dealt;
	if (bout->was_first_hit && bout->is_watched)
		means_add(&results->first_hit, &bout->row->hit, 1);
	if (bout->broke_on > 0 && !trial->has_broken) {
		trial->has_broken = true;
		results->endings.break_weight++;
		results->endings.break_sum += bout->broke_on;
	}
}

/* What the whole limit of hits would give, with the rest going as the stalemate's last round did.
 */
static double dps_to_the_limit(const struct bout_results *results, const struct trial *trial)
{
	const struct bout *bout = &results->bout;
	double seconds = bout_seconds_spent(bout);
	double share_played = bout->paces[ATTACKER].strikes / (double)results->plan->hit_limit;

	if (seconds == trial->marked_seconds)
		return trial->dealt / seconds;
	double last_round =
		(trial->dealt - trial->marked_dealt) / (seconds - trial->marked_seconds);

	return share_played * trial->dealt / seconds + (1 - share_played) * last_round;
}

/* Returns whether it stopped in a stalemate. */
static bool play_steps(struct trials *trials, struct trial *trial)
{
	struct bout_results *results = trials->results;
	struct bout *bout = &results->bout;

	while (!trials->row->hit.diagnostics->failed) {
		long next_mark = results->stalemate.next_mark;

		bout_step(bout);
		count_step(results, trial);
		if (bout->is_over ||
		    (trials->is_hopeless && bout_is_past_kill_chance(results->plan, bout)))
			return false;
		if (bout->paces[ATTACKER].strikes >= (double)results->plan->hit_limit) {
			results->endings.met_limit = true;
			return false;
		}
		if (is_stalemate(trials))
			return true;
		if (results->stalemate.next_mark != next_mark) {
			trial->marked_dealt = trial->dealt;
			trial->marked_seconds = bout_seconds_spent(bout);
		}
	}
	return false;
}

static void play_trial(struct trials *trials, long number)
{
	struct bout_results *results = trials->results;
	struct bout *bout = &results->bout;
	struct trial trial = {0};

	bout->is_watched = number == 0;
	trials->row->hit.dice.trial = (uint64_t)number;
	bout_start(bout, trials->row);
	stalemate_restart(&results->stalemate);
	bool stalled = play_steps(trials, &trial);
	struct ending ending = bout->ending;

	ending.weight = 1;
	ending.dps = stalled ? dps_to_the_limit(results, &trial)
	                     : trial.dealt / bout_seconds_spent(bout);
	PUSH(&results->endings, ending);
	observer_count_trial(bout->observer);
}

void bout_play_trials(struct bout_results *results, struct encounter *row, long count)
{
	const struct plan *plan = results->plan;
	struct trials trials = {results, .row = row};
	long survivals = 0;

	for (long number = 0;; number++) {
		play_trial(&trials, number);
		survivals += results->bout.ending.time == NEVER;
		/* One is enough when it rolled no dice. */
		if (number + 1 >= count || !row->hit.dice.log->rolled ||
		    row->hit.diagnostics->failed)
			return;
		if (trials.is_hopeless && number == 0)
			return;
		trials.is_hopeless |= survivals == TRIALS_TO_GIVE_UP && survivals == number + 1;
		if (trials.is_hopeless && plan->within < 0 && plan->within_hits < 0)
			return;
	}
}
