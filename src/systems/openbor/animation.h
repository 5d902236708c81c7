/* A model's animations, and the entries of the rules that hold them. */
#ifndef SYSTEMS_OPENBOR_ANIMATION_H
#define SYSTEMS_OPENBOR_ANIMATION_H

#include "systems/openbor/commands.h"
#include "systems/openbor/openbor.h"

/* Consecutive frames with the same open attack box. */
struct span {
	double first_frame;
	double last_frame;
	double start;    /* milliseconds into the animation */
	bool starts_hit; /* the frame before it has no box */
	struct box box;
};

struct animation {
	const char *model;
	const char *name;
	const struct place *place;
	double frames;
	double length; /* milliseconds */
	const struct span *spans;
	size_t span_count;
};

/* The entry `move/Max/attack1` has its boxes, and `timing/Max/attack1` how long it all takes. */
#define MOVE_ENTRY "move/"
#define TIMING_ENTRY "timing/"

enum { ANIMATION_NAME_SIZE = LINE_BYTES + 2 };

/* One spelling for each animation: in lower case, `attack1` for `attack`, `pain` for `pain1`. */
void bor_spell_animation(const char *typed, char name[static ANIMATION_NAME_SIZE]);

/* Borrows the animation, which is of no interest unless it is a move or a reaction. */
void bor_enter_animation(struct rules *rules, const struct animation *animation);
void bor_remove_animations(struct rules *rules, const char *model, const struct place *place);

/* NULL if there is none. */
const struct animation *bor_find_animation(const struct rules *rules, const char *entry_kind,
                                           const char *model, const char *name);
const struct span *bor_span_at_frame(const struct animation *move, double frame);
const struct span *bor_span_of_hit(const struct animation *move, int hit_from_0);

/* Whether it says anything that an empty box does not. */
bool bor_box_states(const struct box *box, enum box_field field);

#endif
