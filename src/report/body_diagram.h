/* The small picture of the defender with which `explain` ends a hit. */
#ifndef REPORT_BODY_DIAGRAM_H
#define REPORT_BODY_DIAGRAM_H

#include "engine/hit.h"

void draw_body_diagram(const struct hit *hit, int precision, struct text *out);

#endif
