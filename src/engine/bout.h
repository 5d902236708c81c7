/*
 * Two fighters, of whom one or both strike again and again until one dies. It goes one strike at a
 * time, and between strikes its whole state can be saved and put back.
 */
#ifndef ENGINE_BOUT_H
#define ENGINE_BOUT_H

#include "engine/timeline.h"
#include "support/byte_map.h"

/* When one side strikes. */
struct pace {
	double strikes;
	double hits;     /* those of the strikes that have touched the other side */
	double interval; /* in seconds */
	double waited;   /* how far it has fallen behind that interval */
	double last_strike;
	double is_missing; /* 1 while its latest strike has touched nothing */
};

/* One way that a bout ends. */
struct ending {
	double weight;
	double hits; /* the attacker's; NEVER, like the time, if nobody dies */
	double time; /* in seconds */
	double dps;
	const char *killed_by;
	enum winner winner;
	double winner_health;
};

struct bout {
	bool is_duel;
	struct timeline timeline;
	const struct observer *observer;
	bool is_watched;       /* the observer is shown this play of it */
	struct observer tally; /* is shown every event */
	struct encounter *row;
	struct encounter reply; /* its hit is the defender's; the fighters are the row's */
	struct pace paces[ROLES];
	/* What the last step brought. */
	bool was_first_hit; /* the attacker's */
	double dealt;       /* to the defender */
	double broke_on;    /* the hit on which a guard or a limb broke, or 0 */
	bool is_over;
	struct ending ending; /* its weight and dps are left to the caller */
	struct byte_map causes;
	struct strings cause_names;
	struct arena memory;
};

/* It may not be moved afterwards. */
void bout_open(struct bout *bout, bool is_duel, const struct rules *rules,
               struct diagnostics *diagnostics, const struct observer *observer);
void bout_close(struct bout *bout);

/* Spawns the row's fighters afresh, under the row's dice as they are now. */
void bout_start(struct bout *bout, struct encounter *row);

/* Plays the next strike, and all that happens before the one after it. */
void bout_step(struct bout *bout);

/* Of the next strike, in milliseconds. */
double bout_time(const struct bout *bout);

/* The seconds that the attacker's strikes have taken, each counting for one interval. */
double bout_seconds_spent(const struct bout *bout);

/* Appends the state. Two plays of one row go on alike if their bytes are equal. */
void bout_save(const struct bout *bout, struct text *out);
void bout_load(struct bout *bout, const char *bytes);

#endif
