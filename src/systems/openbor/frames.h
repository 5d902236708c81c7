/* The commands between one `anim` line and the next: frames, delays and attack boxes. */
#ifndef SYSTEMS_OPENBOR_FRAMES_H
#define SYSTEMS_OPENBOR_FRAMES_H

#include "systems/openbor/animation.h"

enum { PENDING_LIMIT = 64, SHAPE_SIDES = 4 };

/* Ready for use when zeroed. */
struct frames {
	struct animation *animation; /* NULL before the first */
	double delay;                /* milliseconds for each frame to come */
	double chosen_index;
	/* Each frame takes the first of these that is open. They last until the next `anim`. */
	struct pending_box {
		double index;
		double shape[SHAPE_SIDES]; /* x, y, width and height; open unless all are 0 */
		struct box box;
	} pending[PENDING_LIMIT];
	size_t pending_count;
	struct {
		struct span *items;
		size_t count;
		size_t capacity;
	} spans;
};

/* Completes the animation being read, from `memory`, and turns to the next, which may be NULL. */
void bor_frames_turn_to(struct frames *frames, struct animation *next, struct arena *memory);

/* Passes over any other command. False if a frame has more boxes than the limit. */
bool bor_frames_read(struct frames *frames, const struct command_line *line);

#endif
