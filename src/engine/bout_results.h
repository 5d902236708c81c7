/* The ways that a row's bout ends: from one play, from many trials, or from every way. */
#ifndef ENGINE_BOUT_RESULTS_H
#define ENGINE_BOUT_RESULTS_H

#include "engine/dice_script.h"
#include "engine/outcome_means.h"
#include "engine/stalemate.h"

struct endings {
	struct ending *items;
	size_t count;
	size_t capacity;
	double break_weight; /* of the plays in which a guard or a limb broke */
	double break_sum;    /* of the hit on which it first did, times that weight */
	bool met_limit;      /* some play was cut off by the limit of hits */
};

/* The states in which one step of the exact search can end. */
struct step_states {
	struct byte_map states;
	struct state_share {
		double chance;
		double dealt;    /* so far, times the chance */
		double unbroken; /* the part of the chance in which nothing has broken yet */
	} * items;
	size_t count;
	size_t capacity;
};

struct bout_results {
	const struct plan *plan;
	struct bout bout;
	struct endings endings;
	struct outcome_means first_hit;
	bool is_exact;
	/* The search may have seen all that kill_chance looks at before it gave up. Else this is
	 * NAN. */
	double exact_kill_chance;
	struct stalemate stalemate;
	/* For the exact search. */
	struct step_states steps[2];
	struct dice_script script;
	struct text state;
};

/* It may not be moved afterwards. */
void bout_results_open(struct bout_results *results, const struct plan *plan, bool is_duel,
                       const struct rules *rules, struct diagnostics *diagnostics,
                       const struct observer *observer);
void bout_results_close(struct bout_results *results);

/* Fills the endings, and leaves the outcomes of the attacker's first hit in `row->hit`. */
void bout_results_find(struct bout_results *results, struct encounter *row);

/* By --within and --within-hits. */
bool ending_counts_as_kill(const struct plan *plan, const struct ending *ending);
bool bout_is_past_kill_chance(const struct plan *plan, const struct bout *bout);

/* The two ways in which it does that. The search returns false if it would pass the budget. */
void bout_play_trials(struct bout_results *results, struct encounter *row, long count);
bool bout_search(struct bout_results *results, struct encounter *row, long budget);

/* Whether a small search shows that no way of the dice ends the bout. It disturbs nothing. */
bool bout_cannot_end(const struct bout_results *results, struct encounter *row);

#endif
