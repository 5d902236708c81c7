/* Each row of the input, and then some of its outcomes. */
#ifndef BATCH_RESULTS_H
#define BATCH_RESULTS_H

#include "batch/layout.h"
#include "batch/stream.h"

/* Looks over a row that has just been played. It may warn, or fail the hit. */
typedef void row_review(struct worker *worker, const struct layout *layout, const struct row *row);

/* `review` may be NULL. */
bool results_write(const struct workload *work, const struct layout_options *options,
                   row_review *review);

#endif
