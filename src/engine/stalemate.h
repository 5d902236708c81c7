/*
 * Seeing that a bout will never end. It has come round again when each number of its state is
 * what it was a while ago, or is a time that has moved on with the clock. Under exact odds a step
 * has many states, and the lowest and highest of each number are compared.
 */
#ifndef ENGINE_STALEMATE_H
#define ENGINE_STALEMATE_H

#include "engine/bout.h"

struct number_ranges {
	struct number_range {
		double low, high;
	} * items;
	size_t count;
	size_t capacity;
};

/* Ready for stalemate_restart() when zeroed. */
struct stalemate {
	double lowest_health[ROLES];
	long idle_steps; /* since either fighter's health was lower than ever before */
	long next_mark;  /* how many idle steps there will be when `marked` is next replaced */
	struct number_ranges marked;
	struct number_ranges seen; /* in the step at hand */
	bool has_new_low;
};

void stalemate_restart(struct stalemate *stalemate);

/* Shows it one of the states in which a step can end. */
void stalemate_see(struct stalemate *stalemate, const struct bout *bout);

/* After all of those: whether the bout has come round again. A death counts as progress. */
bool stalemate_is_reached(struct stalemate *stalemate, bool anyone_died);
void stalemate_free(struct stalemate *stalemate);

#endif
