/* How often a row is played, and who is told of it. */
#ifndef ENGINE_PLAN_H
#define ENGINE_PLAN_H

#include "engine/hit.h"
#include "support/progress.h"

enum {
	HIT_LIMIT = 100000,
	LONG_BOUT = 10000,
	USUAL_REPLAY_BUDGET = 500000,
	USUAL_FALLBACK_TRIALS = 10000,
};

struct plan {
	long hit_limit;
	long trials;      /* 0 for a single run, which has no percentiles */
	double within;    /* seconds, for `kill_chance`; negative for none */
	long within_hits; /* likewise */
	bool exact;
	long replay_budget; /* past it, an exact row is sampled instead */
};

#define USUAL_PLAN                                                                                 \
	((struct plan){.hit_limit = HIT_LIMIT,                                                     \
	               .within = -1,                                                               \
	               .within_hits = -1,                                                          \
	               .replay_budget = USUAL_REPLAY_BUDGET})

/* A smaller budget takes fewer trials too, down to a floor. */
long plan_fallback_trials(const struct plan *plan);

/* Marks the row as sampled, says so, and sets its dice for the trials. */
void plan_fall_back(const struct plan *plan, struct hit *hit);

/* Who is told of the hits and events. Any member may be NULL. */
struct observer {
	void (*see)(const struct hit *hit, void *context);
	/* Is shown each way that the row can end, with a weight in proportion to its chance. */
	void (*weigh)(const struct hit *hit, double weight, void *context);
	/* Is told to forget those, because the row starts again. */
	void (*forget)(void *context);
	void *context;
	struct trace *trace;
	struct progress *progress;
};

static inline void observer_show(const struct observer *observer, const struct hit *hit)
{
	if (observer->see)
		observer->see(hit, observer->context);
}

static inline void observer_count_trial(const struct observer *observer)
{
	if (observer->progress)
		progress_add(observer->progress, 0, 1);
}

#endif
