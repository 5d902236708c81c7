/* A row named for people, by what it holds. */
#ifndef BATCH_ROW_LABEL_H
#define BATCH_ROW_LABEL_H

#include "batch/columns.h"

/* Appends its id, or else its inputs, as in "zombie, head, damage 5". */
void row_label_write(const struct columns *columns, const struct row *row, struct text *out);

#endif
