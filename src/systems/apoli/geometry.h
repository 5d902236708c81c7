/* Points and rotations in three dimensions. */
#ifndef SYSTEMS_APOLI_GEOMETRY_H
#define SYSTEMS_APOLI_GEOMETRY_H

#include "support/arithmetic.h"

#include <math.h>
#include <stdbool.h>

struct point {
	double x, y, z;
};

struct rotation {
	struct point rows[3];
};

struct box {
	struct point low, high;
};

/* The points `origin + t * reach` for t from 0 to 1. */
struct segment {
	struct point origin, reach;
};

/* 0 is x, 1 is y and 2 is z. */
static inline double *axis_of(struct point *point, int axis)
{
	if (axis == 0)
		return &point->x;
	return axis == 1 ? &point->y : &point->z;
}

static inline struct point plus(struct point a, struct point b)
{
	return (struct point){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline struct point minus(struct point a, struct point b)
{
	return (struct point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline struct point scaled(struct point a, double factor)
{
	return (struct point){a.x * factor, a.y * factor, a.z * factor};
}

static inline struct point stretched(struct point a, struct point factors)
{
	return (struct point){a.x * factors.x, a.y * factors.y, a.z * factors.z};
}

static inline double dot(struct point a, struct point b)
{
	return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline double length_of(struct point a)
{
	return sqrt(dot(a, a));
}

static inline struct point rotated(const struct rotation *by, struct point a)
{
	return (struct point){dot(by->rows[0], a), dot(by->rows[1], a), dot(by->rows[2], a)};
}

static inline struct point rotated_back(const struct rotation *by, struct point a)
{
	return plus(plus(scaled(by->rows[0], a.x), scaled(by->rows[1], a.y)),
	            scaled(by->rows[2], a.z));
}

static inline struct point clamped_to(const struct box *box, struct point a)
{
	return (struct point){clamp(a.x, box->low.x, box->high.x),
	                      clamp(a.y, box->low.y, box->high.y),
	                      clamp(a.z, box->low.z, box->high.z)};
}

static inline struct point centre_of(const struct box *box)
{
	return scaled(plus(box->low, box->high), 0.5);
}

static inline struct point point_along(const struct segment *segment, double t)
{
	return plus(segment->origin, scaled(segment->reach, t));
}

/* Pitch about x first, then yaw about y, then roll about z; in radians. */
struct rotation rotation_from(struct point angles);

/* The angles that do the same as `angles` and then `turn`. */
struct point angles_after(const struct rotation *turn, struct point angles);

/* Whether the segment touches the box, and the least t at which it does. */
bool segment_enters(const struct segment *segment, const struct box *box, double *t);
struct point segment_nearest(const struct segment *segment, struct point target);

#endif
