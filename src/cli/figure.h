/* The small picture of the defender with which `explain` ends a hit. */
#ifndef CLI_FIGURE_H
#define CLI_FIGURE_H

#include "engine/hit.h"

void draw_defender(const struct hit *hit, int precision, struct text *out);

#endif
