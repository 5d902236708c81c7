/* Turns a line with semicolons or decimal commas into plain CSV, so that it too can be copied. */
#ifndef SHEET_CSV_PLAIN_SPELLING_H
#define SHEET_CSV_PLAIN_SPELLING_H

#include "sheet/sheet.h"

/*
 * `line` is the text that was cut into `cells`, one for each column. False if a cell would need
 * quotes or more than a point for its comma; the line is then spoilt.
 */
bool respell_as_plain_csv(char *line, const struct sheet *sheet, const struct cell *cells,
                          enum decimal_mark mark);

#endif
