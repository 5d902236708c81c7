/* Finding a sheet's header and delimiter under whatever was saved above it. */
#ifndef SHEET_CSV_HEADER_H
#define SHEET_CSV_HEADER_H

#include "sheet/csv/records.h"

struct header_search {
	bool (*is_known)(const char *name, const void *context);
	const void *context;
	const char *expected; /* some known names, for the message when there is none */
	char delimiter;       /* one to try first, or 0; the answer comes back here */
};

/* Leaves `records` with the right delimiter, about to read the header. */
bool header_find(struct records *records, struct header_search *search, struct diag *diag);

#endif
