/* A totals row has numbers where hits have them, so only its label gives it away. */
#ifndef SHEET_TOTALS_H
#define SHEET_TOTALS_H

#include "sheet/reader.h"

/* In the record just read, the index of a label like "Total" that is its only word; or -1. */
long find_totals_label(const struct sheet *sheet);

#endif
