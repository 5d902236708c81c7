/* The commands between one `anim` line and the next: frames, delays and boxes. */
#ifndef SYSTEMS_OPENBOR_FRAMES_H
#define SYSTEMS_OPENBOR_FRAMES_H

#include "systems/openbor/box_commands.h"

enum { PENDING_LIMIT = 64 };

/* What the animation being read needs to know of its model's header. */
struct jumper {
	const char *type;
	double jump_height;
	double antigravity;
};

/* Ready for use when zeroed. */
struct frames {
	struct animation *animation; /* NULL before the first */
	double delay;                /* milliseconds for each frame to come */
	double chosen_index;
	double body[SHAPE_SIDES];
	bool jump_lacks_x;
	/* Each frame takes the first of these that is open. They last until the next `anim`. */
	struct pending_box pending[PENDING_LIMIT];
	size_t pending_count;
	struct {
		struct read_frame {
			double delay;
			bool has_body;
			bool has_box;
			bool skipped; /* a landing jumps past it */
			struct box box;
		} * items;
		size_t count;
		size_t capacity;
	} read;
};

/* An animation with no frames yet. */
struct animation bor_new_animation(const char *name, const struct place *place);

/* Completes the animation being read, from `memory`, and turns to the next, which may be NULL. */
void bor_frames_turn_to(struct frames *frames, struct animation *next, const struct jumper *jumper,
                        struct arena *memory);

/* Passes over any other command. False if a frame has more boxes than the limit. */
bool bor_frames_read(struct frames *frames, const struct command_line *line, struct arena *memory);

/* schedule.c: gives the animation its frames and spans, with their times. */
void bor_schedule(struct frames *frames, const struct jumper *jumper, struct arena *memory);

#endif
