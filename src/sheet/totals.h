/* A totals row has numbers where hits have them, so only its label gives it away. */
#ifndef SHEET_TOTALS_H
#define SHEET_TOTALS_H

#include "sheet/sheet.h"

enum totals { TOTALS_NONE, TOTALS_LIKELY, TOTALS_CERTAIN };

/* Whether a row that is not blank has a label like "Total" as its only word, and at what index. */
enum totals find_totals(const struct sheet *sheet, const struct cell *cells, size_t count,
                        size_t *label);

static inline bool starts_with_letter(const char *text)
{
	return *text >= 'A' && *text <= '~';
}

/* Most rows take no call: their second cell is a word, and not the last. */
static inline bool may_be_totals(const struct sheet *sheet, const struct cell *cells, size_t count)
{
	size_t label;

	return RARELY(count < 3 || cells[0].length == 0 || !starts_with_letter(cells[1].text)) &&
	       find_totals(sheet, cells, count, &label) != TOTALS_NONE;
}

#endif
