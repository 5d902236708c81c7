/* A position that is a roll, as in `head:20|chest:80`. */
#ifndef ENGINE_WEIGHTED_POSITION_H
#define ENGINE_WEIGHTED_POSITION_H

#include "engine/hit.h"

static inline bool position_is_weighted(const char *position)
{
	return strchr(position, ':') != NULL;
}

/* Draws one of the row's positions, and has the locating system place the hit there. */
void locate_by_weights(struct hit *hit);

#endif
