/* Finding a sheet's header and delimiter under whatever was saved above it. */
#ifndef SHEET_CSV_HEADER_H
#define SHEET_CSV_HEADER_H

#include "sheet/csv/records.h"

/*
 * `*delimiter` is one to try first, or 0, and is set to the one that was found. `*skipped_line` is
 * as in struct sheet. Leaves `records` about to read the header.
 */
bool header_find(struct records *records, const struct header_search *search, char *delimiter,
                 long *skipped_line, struct diag *diag);

#endif
