/* A stage works out the whole hit itself, so it can tell when the pipe before it disagrees. */
#ifndef ANALYSIS_EARLIER_STAGES_H
#define ANALYSIS_EARLIER_STAGES_H

#include "batch/results.h"

/* Warns of each outcome in the row that playing it again does not give. */
void compare_with_earlier_stages(struct worker *worker, const struct layout *layout,
                                 const struct row *row);

#endif
