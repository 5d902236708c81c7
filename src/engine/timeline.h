/* Kept fighters, and what happens to them between rows. It jumps from event to event. */
#ifndef ENGINE_TIMELINE_H
#define ENGINE_TIMELINE_H

#include "engine/encounter.h"
#include "support/progress.h"

/* A later hit of a move, with everything that its row said. */
struct follow_up {
	double time;
	int blow;
	struct fighter *attacker;
	struct fighter *defender;
	struct dice dice;
	const struct values *inputs;
};

/* Who is told of the hits and events. Any member may be NULL. */
struct observer {
	void (*see)(const struct hit *hit, void *context);
	void *context;
	struct trace *trace;
	struct progress *progress;
};

static inline void observer_show(const struct observer *observer, const struct hit *hit)
{
	if (observer->see)
		observer->see(hit, observer->context);
}

struct timeline {
	struct encounter events; /* events are played here; the caller sets its settings */
	const struct observer *observer;
	struct {
		struct member {
			struct fighter *fighter;
			double next_event;
		} * items;
		size_t count;
		size_t capacity;
	} members;
	struct {
		struct follow_up *items;
		size_t count;
		size_t capacity;
	} follow_ups;
};

/* It borrows the observer, and may not be moved. */
void timeline_open(struct timeline *timeline, const struct rules *rules,
                   struct diagnostics *diagnostics, const struct observer *observer);

/* Forgets its fighters, and what was to come. */
void timeline_clear(struct timeline *timeline);

/* Plays and logs every event up to and including `time`. */
void timeline_run_until(struct timeline *timeline, double time);

/* Makes the changes that get no row, up to `time`. Play the events until then first. */
void timeline_catch_up(struct timeline *timeline, struct fighter *fighter, double time);

/* Plays one row, whose fighters have caught up, and plans what follows from it. */
void timeline_play(struct timeline *timeline, struct hit *hit);

/* Plans the rest of a move that timeline_play() began. `inputs` must outlast the move. */
void timeline_continue(struct timeline *timeline, const struct hit *hit,
                       const struct values *inputs);

/* Works out every fighter's next event again, after a change of settings. */
void timeline_replan(struct timeline *timeline);
void timeline_close(struct timeline *timeline);

#endif
