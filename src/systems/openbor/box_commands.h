/* The commands that edit an attack box, in their legacy and their dotted forms. */
#ifndef SYSTEMS_OPENBOR_BOX_COMMANDS_H
#define SYSTEMS_OPENBOR_BOX_COMMANDS_H

#include "systems/openbor/animation.h"

enum { SHAPE_SIDES = 4 };

struct pending_box {
	double index;
	double shape[SHAPE_SIDES]; /* x, y, width and height; open unless all are 0 */
	struct box box;
};

/* False if the line is not about a box. */
bool bor_edit_box(struct pending_box *pending, const struct command_line *line);
bool bor_shape_is_open(const double shape[static SHAPE_SIDES]);

#endif
