/* A look over a sheet's header, before its rows are played. */
#ifndef BATCH_COLUMN_REVIEW_H
#define BATCH_COLUMN_REVIEW_H

#include "batch/columns.h"

#define UNREAD_COLUMN "no active system reads it"

/* Warns of columns that look meaningful and are not. `other` is a diff's second side, or NULL. */
void columns_review(struct columns *columns, const struct rules *rules, const struct rules *other,
                    struct warnings *warnings);

#endif
