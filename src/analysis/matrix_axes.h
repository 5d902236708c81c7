/* Which columns a matrix is laid out by, and which outcome fills it. */
#ifndef ANALYSIS_MATRIX_AXES_H
#define ANALYSIS_MATRIX_AXES_H

#include "analysis/matrix.h"

enum matrix_axis { AXIS_BY, AXIS_X, AXIS_Y, MATRIX_AXES };

/* It may add the columns attacker and defender to the input. */
bool matrix_find_axes(struct output_column axes[MATRIX_AXES], const struct workload *work,
                      const struct axis_names *names, const struct layout_options *layout);

/* Whether it names the defender, or one of the defender's stats. */
bool axis_is_defenders(const struct output_column *axis, const struct input *input);

#endif
