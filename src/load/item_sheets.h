/* The user's sheets of items, read once and then merged into one or two sets of rules. */
#ifndef LOAD_ITEM_SHEETS_H
#define LOAD_ITEM_SHEETS_H

#include "config/file.h"
#include "sheet/sheet.h"
#include "systems/vanilla/gear.h"

/* Adds the cells that the sheet fills. `file` holds the bytes if it has been read; else NULL. */
bool item_sheet_read(struct gear *items, const char *path, const struct config_file *file,
                     const struct sheet_hints *hints, struct warnings *warnings, struct diag *diag);

/* Where the columns would suit a roster too, the names of its rows and of the file decide. */
bool looks_like_item_sheet(const struct config_file *file, const struct sheet_hints *hints);

#endif
