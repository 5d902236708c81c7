/* The fast way to write plain CSV, for cells with nothing to quote or guard. */
#ifndef SHEET_CSV_FAST_WRITE_H
#define SHEET_CSV_FAST_WRITE_H

#include "sheet/sink.h"

/*
 * As sink_planned_cells(). A new row starts with the line that it was read from. The writing stops
 * at the first cell that needs the general way.
 */
bool csv_write_planned_cells(struct sink *sink, const struct row_plan *plan, const struct row *row,
                             const union value *values);

#endif
