/* What becomes of a record: it is dropped, or made a row, with a fault if it cannot be trusted. */
#ifndef SHEET_CSV_ROWS_H
#define SHEET_CSV_ROWS_H

#include "sheet/csv/plain_lines.h"
#include "sheet/csv/reader.h"

/* The record in hand, whose text must be in the batch's memory. NULL if it is dropped. */
struct row *add_record(struct csv_sheet *csv, struct batch *batch);

/* The same for each line of a run. */
void add_plain_lines(struct csv_sheet *csv, struct batch *batch, const struct plain_lines *run);

#endif
