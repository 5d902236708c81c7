#include "engine/dice.h"

#include "engine/dice_script.h"
#include "engine/trace.h"
#include "support/hash.h"

#include <stdio.h>

/* SplitMix64's finaliser. */
static uint64_t mix(uint64_t state, uint64_t more)
{
	state = (state ^ more) + UINT64_C(0x9e3779b97f4a7c15);
	state = (state ^ state >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	state = (state ^ state >> 27) * UINT64_C(0x94d049bb133111eb);
	return state ^ state >> 31;
}

/* From 0 up to, but not including, 1. */
static double draw(const struct dice *dice, const char *roll)
{
	uint64_t state = mix(mix(mix(mix(0, dice->seed), dice->row), dice->trial), dice->hit);

	return (double)(mix(state, hash_string(HASH_START, roll)) >> 11) * 0x1p-53;
}

static int follow_script(const struct dice *dice, const char *roll, const struct ways *ways)
{
	return dice_script_roll(dice->log->script, mix(hash_string(dice->row, roll), dice->hit),
	                        ways);
}

static void log_unrolled(const struct dice *dice, const char *roll)
{
	struct roll_log *log = dice->log;

	if (!log || log->unrolled)
		return;
	if (strcmp(roll, LIMB_ROLL) == 0) {
		log->limb_unrolled = true;
		return;
	}
	/* A copy, since the name may have been made for this one roll. */
	snprintf(log->unrolled_name, sizeof(log->unrolled_name), "%s", roll);
	log->unrolled = log->unrolled_name;
}

static void log_roll(const struct dice *dice, const char *roll, double chance)
{
	struct roll_log *log = dice->log;

	if (!log)
		return;
	log->rolled = true;
	if (log->trace)
		trace_step(log->trace, trace_last_stage(log->trace),
		           "the roll \"%s\" falls a way that has the chance %g", roll, chance);
}

bool dice_chance(struct dice *dice, const char *roll, double chance)
{
	const double weights[] = {chance, 1 - chance};
	bool happens;

	if (chance >= 1)
		return true;
	if (!(chance > 0))
		return false;
	if (dice->mode == DICE_OFF) {
		log_unrolled(dice, roll);
		return false;
	}
	if (dice->mode == DICE_SEEDED)
		happens = draw(dice, roll) < chance;
	else
		happens = follow_script(dice, roll, &(struct ways){2, weights, 1}) == 0;
	log_roll(dice, roll, weights[happens ? 0 : 1]);
	return happens;
}

int dice_pick(struct dice *dice, const char *roll, int count, int otherwise)
{
	if (count <= 1)
		return dice_are_on(dice) ? 0 : otherwise;
	if (dice->mode == DICE_OFF) {
		log_unrolled(dice, roll);
		return otherwise;
	}
	log_roll(dice, roll, 1.0 / count);
	if (dice->mode == DICE_SEEDED)
		return (int)(draw(dice, roll) * count);
	return follow_script(dice, roll, &(struct ways){count, NULL, count});
}

/* The way within whose weight `place` falls. */
static int way_at(const struct ways *ways, double place)
{
	int found = 0;

	for (int i = 0; i < ways->count; i++) {
		if (ways->weights[i] <= 0)
			continue;
		found = i;
		place -= ways->weights[i];
		if (place < 0)
			break;
	}
	return found;
}

int dice_pick_weighted(struct dice *dice, const char *roll, const double *weights, int count,
                       int otherwise)
{
	struct ways ways = {count, weights, 0};
	int possible = 0;
	int picked;

	for (int i = 0; i < count; i++) {
		ways.total += weights[i];
		possible += weights[i] > 0;
	}
	if (possible > 1 && dice->mode == DICE_OFF)
		log_unrolled(dice, roll);
	if (possible == 0 || dice->mode == DICE_OFF)
		return otherwise;
	if (possible == 1)
		return way_at(&ways, 0);
	if (dice->mode == DICE_SEEDED)
		picked = way_at(&ways, draw(dice, roll) * ways.total);
	else
		picked = follow_script(dice, roll, &ways);
	log_roll(dice, roll, weights[picked] / ways.total);
	return picked;
}
