#include "engine/dice.h"

#include "support/hash.h"

/* SplitMix64's finaliser. */
static uint64_t mix(uint64_t state, uint64_t more)
{
	state = (state ^ more) + UINT64_C(0x9e3779b97f4a7c15);
	state = (state ^ state >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	state = (state ^ state >> 27) * UINT64_C(0x94d049bb133111eb);
	return state ^ state >> 31;
}

static double draw(struct dice *dice, const char *roll)
{
	uint64_t state = mix(mix(mix(mix(0, dice->seed), dice->row), dice->trial), dice->hit);

	dice->rolled = true;
	return (double)(mix(state, hash_string(HASH_START, roll)) >> 11) * 0x1p-53;
}

bool dice_chance(struct dice *dice, const char *roll, double chance)
{
	if (chance >= 1)
		return true;
	if (chance > 0 && dice_are_on(dice))
		return draw(dice, roll) < chance;
	return false;
}

int dice_pick(struct dice *dice, const char *roll, int count, int otherwise)
{
	return dice_are_on(dice) ? (int)(draw(dice, roll) * count) : otherwise;
}

int dice_pick_weighted(struct dice *dice, const char *roll, const double *weights, int count,
                       int otherwise)
{
	double total = 0;
	int picked = otherwise;

	if (!dice_are_on(dice))
		return otherwise;
	for (int i = 0; i < count; i++)
		total += weights[i];
	double left = draw(dice, roll) * total;

	for (int i = 0; i < count; i++) {
		if (weights[i] <= 0)
			continue;
		picked = i;
		left -= weights[i];
		if (left < 0)
			break;
	}
	return picked;
}
