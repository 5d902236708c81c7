/* Kept fighters, and what happens to them between rows. It jumps from event to event. */
#ifndef ENGINE_TIMELINE_H
#define ENGINE_TIMELINE_H

#include "engine/encounter.h"
#include "engine/plan.h"

/* A later hit of a move, with everything that its row said. */
struct follow_up {
	double time;
	int blow;
	struct fighter *attacker;
	struct fighter *defender;
	struct dice dice;
	const struct values *inputs;
};

struct timeline {
	struct encounter events; /* events are played here; the caller sets its settings */
	const struct observer *observer;
	struct dice dice; /* from which each event gets its own; the caller sets them */
	struct {
		struct member {
			struct fighter *fighter;
			double next_event;
			double last_event;
			uint64_t events_at_once; /* how many have happened at that time */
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

/* Until when the fighter cannot strike, by any system; or 0. */
double timeline_stunned_until(struct timeline *timeline, struct fighter *fighter);
void timeline_close(struct timeline *timeline);

#endif
