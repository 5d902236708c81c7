/* Rows as a timeline: each name is a fighter that is kept from row to row. */
#ifndef ENGINE_FIGHT_H
#define ENGINE_FIGHT_H

#include "engine/timeline.h"

enum { FIGHTER_LIMIT = 10000 };

struct fight {
	struct timeline timeline;
	struct name_map fighters;
	struct fighter copy; /* a `wait` row looks at a copy, so that it can change nothing */
	double time;
	bool begun;
	struct arena memory;
};

/* The fight may not be moved. */
void fight_open(struct fight *fight, const struct rules *rules, struct diagnostics *diagnostics,
                const struct observer *observer);
void fight_restart(struct fight *fight);

/*
 * Logs what happens up to the time of the row in `encounter`, and then plays that row
 * on `encounter->hit`, with the kept fighters. False if the row is in error.
 */
bool fight_play(struct fight *fight, struct encounter *encounter);
void fight_close(struct fight *fight);

#endif
