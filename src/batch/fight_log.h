/* A fight's rows as they are written: the user's with their time, and the events between them. */
#ifndef BATCH_FIGHT_LOG_H
#define BATCH_FIGHT_LOG_H

#include "batch/input.h"

/* Adds the columns that tell when an event happened, and to whom. */
void fight_log_add_columns(struct input *input, const struct rules *rules);

/*
 * `row` with what `hit` adds to it: an event keeps only its fight and its assigned cells.
 * The result is the only row in `scratch`.
 */
const struct row *fight_log_row(struct batch *scratch, const char *label,
                                const struct columns *columns, const struct row *row,
                                const struct hit *hit);

#endif
