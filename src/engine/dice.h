/* Every roll in every game goes through here. The rules never ask how the dice work. */
#ifndef ENGINE_DICE_H
#define ENGINE_DICE_H

#include <stdbool.h>
#include <stdint.h>

enum dice_mode {
	DICE_OFF,   /* only a certainty comes up */
	DICE_SEEDED /* a roll is a pure function of the numbers below and the roll's name */
};

struct dice {
	enum dice_mode mode;
	uint64_t seed;
	uint64_t row;
	uint64_t trial;
	uint64_t hit;
	bool rolled; /* set by any roll whose result was in doubt */
};

static inline bool dice_are_on(const struct dice *dice)
{
	return dice->mode != DICE_OFF;
}

/* Whether something with that chance happens. */
bool dice_chance(struct dice *dice, const char *roll, double chance);

/* One of 0 to `count` - 1, each as likely as the next. With the dice off, `otherwise`. */
int dice_pick(struct dice *dice, const char *roll, int count, int otherwise);

/* The same, each as likely as its weight. The weights need not sum to 1, and some may be 0. */
int dice_pick_weighted(struct dice *dice, const char *roll, const double *weights, int count,
                       int otherwise);

#endif
