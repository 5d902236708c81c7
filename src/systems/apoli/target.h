/*
 * A defender's body in the world. Its frame is in blocks from the ground under its middle, with
 * +x to its left, +y up and +z behind it.
 */
#ifndef SYSTEMS_APOLI_TARGET_H
#define SYSTEMS_APOLI_TARGET_H

#include "systems/apoli/humanoid.h"

struct target {
	double height, width, eye_height;
	bool humanoid; /* else it has bands for limbs, and `figure` is at rest */
	bool player;
	enum pose pose;
	const struct figure *figure;
};

struct landing {
	struct spot spot;
	struct point normalised; /* x and z from -1 to 1; y from 0 to 1, with the eyes at 0.88 */
	bool guessed;
};

struct point target_centre(const struct target *target);
struct segment target_ray_along(const struct target *target, struct point origin,
                                struct point direction);
struct segment target_ray_towards(const struct target *target, struct point origin,
                                  struct point aim);

struct landing target_trace(const struct target *target, const struct segment *ray);
void target_at_point(const struct target *target, struct point normalised, struct landing *landing);
struct landing target_at_spot(const struct target *target, struct spot spot);

#endif
