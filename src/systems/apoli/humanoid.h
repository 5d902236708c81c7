/*
 * The humanoid model: six boxes in a pose. Model space is in pixels from the neck, with +x to its
 * left, +y down and +z behind it. Every tie goes to the limb listed first.
 */
#ifndef SYSTEMS_APOLI_HUMANOID_H
#define SYSTEMS_APOLI_HUMANOID_H

#include "systems/apoli/geometry.h"

enum limb { HEAD, BODY, RIGHT_ARM, LEFT_ARM, RIGHT_LEG, LEFT_LEG, LIMB_COUNT };
enum pose { STANDING, CROUCHING, SWIMMING, RIDING, GLIDING, SHIELD, BOW, POSE_COUNT };

static inline bool pose_is_flat(enum pose pose)
{
	return pose == SWIMMING || pose == GLIDING;
}

struct posed_limb {
	struct point pivot;
	struct point angles;
	struct point scale;
	struct rotation rotation; /* from the angles, by figure_settle() */
};

/* A point for each limb, axis by axis, so that a loop over the limbs can take two at a time. */
struct limb_points {
	_Alignas(2 * sizeof(double)) double x[LIMB_COUNT];
	double y[LIMB_COUNT], z[LIMB_COUNT];
};

struct figure {
	struct posed_limb limbs[LIMB_COUNT];
	/* From those, by figure_settle(). */
	struct limb_points pivots, rotation_rows[3], inverse_scales, lows, highs;
};

/* A place on the figure, in one limb's own coordinates. */
struct spot {
	enum limb limb;
	struct point local;
	double miss; /* how far the trace or the point was from the limb */
};

extern const struct box limb_boxes[LIMB_COUNT];
extern const char *const limb_names[LIMB_COUNT];
extern const char *const pose_names[POSE_COUNT];

/* All angles zero: the frame in which bodies without limbs are cut into bands. */
struct figure figure_at_rest(void);
struct figure figure_in_pose(enum pose pose);
void figure_settle(struct figure *figure);

struct point figure_model_point(const struct figure *figure, const struct spot *spot);
void figure_nearest(const struct figure *figure, struct point model_point, struct spot *spot);

/* Where the segment first touches a limb, or else the limb that it passes nearest. */
struct spot figure_trace(const struct figure *figure, const struct segment *segment);

#endif
