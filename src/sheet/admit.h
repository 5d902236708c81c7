/* What becomes of a record: it is dropped, or made a row, with a fault if it cannot be trusted. */
#ifndef SHEET_ADMIT_H
#define SHEET_ADMIT_H

#include "sheet/plain_run.h"
#include "sheet/reader.h"

/* The record in hand, whose text must be in the batch's memory. NULL if it is dropped. */
struct row *admit_record(struct sheet *sheet, struct batch *batch);

/* The same for each line of a run. */
void admit_run(struct sheet *sheet, struct batch *batch, const struct plain_run *run);

#endif
