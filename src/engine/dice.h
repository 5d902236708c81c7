/* Every roll in every game goes through here. The rules never ask how the dice work. */
#ifndef ENGINE_DICE_H
#define ENGINE_DICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum dice_mode {
	DICE_OFF,     /* only a certainty comes up */
	DICE_SEEDED,  /* a roll is a pure function of the dice's numbers and the roll's name */
	DICE_SCRIPTED /* a script makes each roll fall every way in turn; see dice_script.h */
};

/* The roll that places a hit with no position. To one pool of health it makes no difference. */
#define LIMB_ROLL "limb"

/* What became of one row's rolls. All copies of its dice share it. */
struct roll_log {
	bool rolled;          /* a roll was made whose result was in doubt */
	const char *unrolled; /* the name of such a roll that was not made, other than the next */
	bool limb_unrolled;
	bool sampled; /* exact odds were asked for, but there were too many ways */
	struct dice_script *script;
	struct trace *trace; /* or NULL */
	char unrolled_name[32];
};

struct dice {
	enum dice_mode mode;
	uint64_t seed;
	uint64_t row;
	uint64_t trial;
	uint64_t hit;
	struct roll_log *log; /* may be NULL, unless the dice are scripted */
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
