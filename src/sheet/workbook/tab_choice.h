/* Finding the tab that is meant, and the header in it. */
#ifndef SHEET_WORKBOOK_TAB_CHOICE_H
#define SHEET_WORKBOOK_TAB_CHOICE_H

#include "sheet/workbook/book.h"

extern const char *const tab_names[TAB_KINDS];

/*
 * Leaves the book with the header as its row. `tab` is the name that the user gave, or NULL.
 * Sets the sheet's `skipped_line` and `skipped_tabs`.
 */
bool go_to_header(struct book *book, const char *tab, const struct header_search *search,
                  struct sheet *sheet, struct diag *diag);

#endif
