/* What a row says about where its hit is aimed. */
#ifndef SYSTEMS_APOLI_AIM_H
#define SYSTEMS_APOLI_AIM_H

#include "systems/apoli/apoli.h"

struct aim {
	enum { AIM_NOWHERE, AIM_NAME, AIM_POINT, AIM_RAY } kind;
	const struct body_part *named;
	struct point point; /* normalised, or where a ray starts */
	struct point direction;
	enum ray_source source;
	double bearing; /* degrees toward the defender's left, from -180 to 180 */
};

/* Fails the hit, and aims nowhere, if the row contradicts itself. */
void aim_read(const struct hit *hit, struct aim *aim);

#endif
