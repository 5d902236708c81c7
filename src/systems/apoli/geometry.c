#include "systems/apoli/geometry.h"

#define PARALLEL 1e-9

struct rotation rotation_from(struct point angles)
{
	double sin_x = sin(angles.x);
	double cos_x = cos(angles.x);
	double sin_y = sin(angles.y);
	double cos_y = cos(angles.y);
	double sin_z = sin(angles.z);
	double cos_z = cos(angles.z);

	return (struct rotation){{
		{cos_z * cos_y, cos_z * sin_y * sin_x - sin_z * cos_x,
	         cos_z * sin_y * cos_x + sin_z * sin_x},
		{sin_z * cos_y, sin_z * sin_y * sin_x + cos_z * cos_x,
	         sin_z * sin_y * cos_x - cos_z * sin_x},
		{-sin_y, cos_y * sin_x, cos_y * cos_x},
	}};
}

struct point angles_after(const struct rotation *turn, struct point angles)
{
	const struct rotation first = rotation_from(angles);
	const struct point top = rotated_back(&first, turn->rows[0]);
	const struct point middle = rotated_back(&first, turn->rows[1]);
	const struct point bottom = rotated_back(&first, turn->rows[2]);

	return (struct point){atan2(bottom.y, bottom.z), asin(clamp(-bottom.x, -1, 1)),
	                      atan2(middle.x, top.x)};
}

/* Narrows [*enter, *leave] to where the segment is between two planes. */
static bool clip(double origin, double reach, double low, double high, double *enter, double *leave)
{
	if (fabs(reach) < PARALLEL)
		return origin >= low && origin <= high;
	double at_low = (low - origin) / reach;
	double at_high = (high - origin) / reach;

	*enter = most(*enter, least(at_low, at_high));
	*leave = least(*leave, most(at_low, at_high));
	return *enter <= *leave;
}

bool segment_enters(const struct segment *segment, const struct box *box, double *t)
{
	const struct point origin = segment->origin;
	const struct point reach = segment->reach;
	double leave = 1;

	*t = 0;
	return clip(origin.x, reach.x, box->low.x, box->high.x, t, &leave) &&
	       clip(origin.y, reach.y, box->low.y, box->high.y, t, &leave) &&
	       clip(origin.z, reach.z, box->low.z, box->high.z, t, &leave);
}

struct point segment_nearest(const struct segment *segment, struct point target)
{
	double span = dot(segment->reach, segment->reach);
	double t = span > 0 ? dot(minus(target, segment->origin), segment->reach) / span : 0;

	return point_along(segment, clamp(t, 0, 1));
}
