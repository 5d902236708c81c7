/* A totals row has numbers where hits have them, so only its label gives it away. */
#ifndef SHEET_TOTALS_H
#define SHEET_TOTALS_H

#include "sheet/reader.h"

/* In a row that is not blank, the index of a label like "Total" that is its only word; or -1. */
long find_totals_label(const struct sheet *sheet, const struct cell *cells, size_t count);

/* The same answer for most rows without a call: their second cell is a word, and not the last. */
static inline bool is_totals_row(const struct sheet *sheet, const struct cell *cells, size_t count)
{
	return RARELY(count < 3 || cells[0].length == 0 || cells[1].text[0] < 'A') &&
	       find_totals_label(sheet, cells, count) >= 0;
}

#endif
