/* A totals row or a comment has numbers where hits have them, so only its label gives it away. */
#ifndef SHEET_TOTALS_H
#define SHEET_TOTALS_H

#include "sheet/sheet.h"

enum totals { TOTALS_NONE, TOTALS_LIKELY, TOTALS_CERTAIN, COMMENT_LIKELY };

/* Whether a row that is not blank has a label like "Total" as its only word, and at what index. */
enum totals find_totals(const struct sheet *sheet, const struct cell *cells, size_t count,
                        size_t *label);

/* What a note says of a row that may be no hit; NULL for the other answers. */
const char *totals_doubt(enum totals totals);

static inline bool starts_with_letter(const char *text)
{
	return *text >= 'A' && *text <= '~';
}

/* Most rows take no call: they begin like no label, and their second cell is a word. */
static inline bool may_be_totals(const struct sheet *sheet, const struct cell *cells, size_t count)
{
	size_t label;

	char first = cells[0].text[0];
	bool may_be_label = first == 'T' || first == '#' || first == '/';

	return RARELY(may_be_label || count < 3 || cells[0].length == 0 ||
	              !starts_with_letter(cells[1].text)) &&
	       find_totals(sheet, cells, count, &label) != TOTALS_NONE;
}

#endif
