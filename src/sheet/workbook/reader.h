/* A tab of an .xlsx or .ods workbook as a sheet. A name is FILE, or FILE:TAB. */
#ifndef SHEET_WORKBOOK_READER_H
#define SHEET_WORKBOOK_READER_H

#include "sheet/sheet.h"

bool names_tab(const char *name);

/* The FILE of FILE:TAB. Any other name is returned as it is. */
const char *workbook_file(const char *name, struct arena *memory);

/* By the file's first bytes, whatever it is called. A pipe is none. */
bool is_workbook(const char *name);

/* As sheet_open(). If `bytes` is not NULL, it is the file, and is borrowed. */
struct sheet *workbook_sheet_open(const char *name, const struct cell *bytes,
                                  const struct sheet_hints *hints,
                                  const struct header_search *search, struct diag *diag);

/* For each kind, FILE:TAB if the workbook has a tab of that kind's name with rows; else NULL. */
bool workbook_find_tabs(const char *name, const char *tabs[static TAB_KINDS], struct arena *memory,
                        struct diag *diag);

#endif
