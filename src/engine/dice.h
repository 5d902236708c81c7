/* Dice that are a pure function of the seed, the row, the trial, the hit and the roll's name. */
#ifndef ENGINE_DICE_H
#define ENGINE_DICE_H

#include <stdbool.h>
#include <stdint.h>

struct dice {
	bool seeded;
	uint64_t seed;
	uint64_t row;
	uint64_t trial;
	uint64_t hit;
	bool rolled; /* set by any roll whose result was in doubt */
};

/* Without a seed only a certainty comes up. */
bool dice_chance(struct dice *dice, const char *roll, double chance);

/* One of 0 to `count` - 1; without a seed, `otherwise`. */
int dice_pick(struct dice *dice, const char *roll, int count, int otherwise);

#endif
