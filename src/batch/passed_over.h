/* Notes on what the sheets hold that has no part in any result. */
#ifndef BATCH_PASSED_OVER_H
#define BATCH_PASSED_OVER_H

#include "batch/input.h"

/* Columns that only pass through, and lines above a header that hold a column's name. */
void note_passed_over(const struct input *input, struct warnings *warnings);

#endif
