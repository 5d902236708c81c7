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
	return chance >= 1 || (dice->seeded && chance > 0 && draw(dice, roll) < chance);
}

int dice_pick(struct dice *dice, const char *roll, int count, int otherwise)
{
	return dice->seeded ? (int)(draw(dice, roll) * count) : otherwise;
}
