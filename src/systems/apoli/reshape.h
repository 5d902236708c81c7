/* modify_model_parts: turning, stretching and moving limbs before a hit is traced. */
#ifndef SYSTEMS_APOLI_RESHAPE_H
#define SYSTEMS_APOLI_RESHAPE_H

#include "systems/apoli/reader.h"

struct reshaping {
	struct transformation *items;
	size_t count;
	unsigned overridden_poses; /* a bit for each in which the limbs stay as when standing */
	long skipped_line;         /* of a transformation that we cannot follow, or 0 */
};

struct reshaping reshaping_read(struct reader *reader, const struct node *object);

/* False if the figure has grown beyond what can be traced. */
bool reshaping_apply(const struct reshaping *reshaping, struct figure *figure);

#endif
