/*
 * Makes the dice fall every possible way, one replay after another, as an odometer counts:
 *
 *	dice_script_start(script);
 *	do
 *		play from the same state, and weigh the result by script->chance;
 *	while (dice_script_next(script));
 */
#ifndef ENGINE_DICE_SCRIPT_H
#define ENGINE_DICE_SCRIPT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The ways that one roll can fall. */
struct ways {
	int count;
	const double *weights; /* NULL if each weighs 1 */
	double total;
};

/* Ready for use when zeroed. */
struct dice_script {
	/* The rolls of the replay, in order. Each stands for a draw that lies from `low` to `high`.
	 */
	struct scripted_roll {
		uint64_t name;
		int way;
		bool is_last_way;
		double low, high;
	} * items;
	size_t count;
	size_t capacity;
	size_t made;   /* how many rolls this replay has made */
	double chance; /* that they all fall as they have */
};

void dice_script_start(struct dice_script *script);

/* Sets up the next replay. Returns false once every way has been played. */
bool dice_script_next(struct dice_script *script);

/* Two rolls of one name see the same draw, as they do under a seed. */
int dice_script_roll(struct dice_script *script, uint64_t name, const struct ways *ways);
void dice_script_free(struct dice_script *script);

#endif
