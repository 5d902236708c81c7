/* A model's animations, and the entries of the rules that hold them. */
#ifndef SYSTEMS_OPENBOR_ANIMATION_H
#define SYSTEMS_OPENBOR_ANIMATION_H

#include "systems/openbor/commands.h"
#include "systems/openbor/openbor.h"

/* Stands for the delay of a frame that never ends by itself. */
#define HELD_MS 1e6

enum { NO_FRAME = -1 };

struct frame {
	double start; /* milliseconds into the animation */
	double end;
	bool has_body; /* without a body box, nothing can touch it */
};

/* Consecutive frames with the same open attack box; or a shot; or a throw. */
struct span {
	double first_frame; /* NO_FRAME for a throw */
	double last_frame;
	double start;              /* milliseconds into the animation */
	double end;                /* equal to `start` if a landing skips these frames */
	bool starts_hit;           /* the frame before it has no box */
	bool flipped;              /* the attacker has turned its back by now */
	const char *projectile;    /* the model whose box this is, or NULL for its own */
	const char *offense_lines; /* the projectile's, or NULL if the attacker's count */
	struct box box;
};

/* The frame commands that launch a projectile, and the models that they choose from. */
enum launcher { THROW_FRAME, SHOOT_FRAME, TOSS_FRAME, LAUNCHERS };
enum projectile { KNIFE, STILL_SHOT, STAR, BOMB, PROJECTILES };

struct animation {
	const char *model;
	const char *name;
	const struct place *place;
	const struct frame *frames;
	size_t frame_count;
	double length; /* milliseconds */
	const struct span *spans;
	size_t span_count;
	const char *boxes; /* the value of its move entry, or NULL */

	bool loops;
	bool scripted;
	bool always_has_body;
	double flip_frame;
	double drop_frame; /* where it goes on at the top of a flight */
	double land_frame; /* and on touching the ground */
	double bounce_factor;
	struct jump {
		double frame;
		double x, y, z;
	} jump;

	double follow; /* the N of the followN that a hit or a counter leads to, or 0 */
	double follow_condition;
	struct counter {
		double first_frame;
		double last_frame;
		double condition;
		bool takes_damage;
	} counter;

	double launch_frames[LAUNCHERS];
	const char *projectiles[PROJECTILES]; /* custknife and its like, or NULL */
	bool shots_use_own_offense;
	const char *missing_projectile; /* one that it launches and that cannot be read */
};

/* The entry `move/Max/attack1` has its boxes, and `timing/Max/attack1` how it plays over time. */
#define MOVE_ENTRY "move/"
#define TIMING_ENTRY "timing/"

enum { ANIMATION_NAME_SIZE = LINE_BYTES + 2 };

/* One spelling for each animation: in lower case, `attack1` for `attack`, `pain` for `pain1`. */
void bor_spell_animation(const char *typed, char name[static ANIMATION_NAME_SIZE]);

const struct span *bor_span_at_frame(const struct animation *move, double frame);

/* Whether it says anything that an empty box does not. */
bool bor_box_states(const struct box *box, enum box_field field);

/* entries.c. The rules borrow the animation. */
void bor_enter_animation(struct rules *rules, struct animation *animation);
void bor_remove_animations(struct rules *rules, const char *model, const struct place *place);

/* lookup.c. NULL if the fighter's model has no such animation. */
const struct animation *bor_animation_of(const struct hit *hit, const struct fighter *fighter,
                                         const char *name);
const struct animation *bor_first_move_of(const struct hit *hit, const struct fighter *fighter);
const struct animation *bor_follow_of(const struct hit *hit, const struct fighter *fighter,
                                      double number);
const struct animation *bor_frames_of_pose(const struct hit *hit, struct pose pose);

/* contact.c: the frame that the defender shows at some time. */
struct shown_frame {
	const struct animation *animation; /* NULL where we have no frames */
	size_t index;
	double until;
};

struct shown_frame bor_frame_at(const struct hit *hit, double time);

#endif
