/* Time to kill: one row's hit, again and again on the same two fighters. */
#ifndef ENGINE_TTK_H
#define ENGINE_TTK_H

#include "engine/timeline.h"

enum { TTK_HIT_LIMIT = 100000 };

struct ttk_plan {
	long hit_limit;
	long trials;   /* 0 for a single run, which has no percentiles */
	double within; /* seconds, for `kill_chance`; negative for none */
};

struct trial {
	double hits; /* NEVER if the defender survived */
	double time;
	double dps;
	double dealt;
	double first_break; /* 0 for none */
	char killed_by[EFFECT_ID_SIZE];
};

struct ttk {
	const struct ttk_plan *plan;
	struct timeline timeline;
	const struct observer *observer; /* is shown the first trial */
	struct observer tally;           /* is shown every event */
	const struct fighter *target;
	struct trial *trials;
	struct trial *current;
	double hits_so_far;
	double misses;     /* swings that have touched nothing */
	bool swing_missed; /* the latest is one of them, so far */
	union value first_hit[OUTCOME_SLOTS];
	struct arena memory;
};

/* It may not be moved afterwards. */
void ttk_open(struct ttk *ttk, const struct ttk_plan *plan, const struct rules *rules,
              struct diagnostics *diagnostics, const struct observer *observer);

/* Leaves the first hit's outcomes and those of ttk in `encounter->hit`. False for a bad row. */
bool ttk_play(struct ttk *ttk, struct encounter *encounter);
void ttk_close(struct ttk *ttk);

#endif
