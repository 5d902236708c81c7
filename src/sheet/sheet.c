#include "sheet/sheet.h"

#include "sheet/csv/reader.h"
#include "sheet/workbook/reader.h"
#include "support/names.h"
#include "support/zip.h"

#include <stdlib.h>

struct sheet *sheet_open(const char *path, const struct sheet_hints *hints,
                         const struct header_search *search, struct diag *diag)
{
	const char *name = strcmp(path, "-") == 0 ? "standard input" : path;
	struct byte_source source;

	if (names_tab(path) || (name == path && is_workbook(path)))
		return workbook_sheet_open(path, NULL, hints, search, diag);
	if (!byte_source_open(&source, path, hints->encoding, diag)) {
		diag_prepend(diag, "%s: ", name);
		return NULL;
	}
	return csv_sheet_open(name, &source, hints, search, diag);
}

struct sheet *sheet_open_bytes(const char *name, const char *bytes, size_t length,
                               const struct sheet_hints *hints, const struct header_search *search,
                               struct diag *diag)
{
	struct byte_source source;

	if (starts_as_zip(bytes, length))
		return workbook_sheet_open(name, &(struct cell){bytes, length}, hints, search,
		                           diag);
	byte_source_from_memory(&source, bytes, length, length);
	return csv_sheet_open(name, &source, hints, search, diag);
}

enum read_status sheet_read(struct sheet *sheet, struct batch *batch, size_t wanted,
                            struct diag *diag)
{
	return sheet->type->read(sheet, batch, wanted, diag);
}

bool sheet_each_row(struct sheet *sheet, bool (*take)(const struct row *row, void *context),
                    void *context, struct diag *diag)
{
	enum { ROWS_AT_ONCE = 1024 };
	struct batch batch = {0};
	enum read_status status = READ_OK;
	struct diag trouble;
	bool fine = true;

	while (fine && status == READ_OK) {
		batch_empty(&batch);
		status = sheet_read(sheet, &batch, ROWS_AT_ONCE, &trouble);
		for (size_t i = 0; fine && i < batch.count; i++)
			fine = take(&batch.items[i], context);
	}
	batch_free(&batch);
	if (fine && status != READ_END)
		return FAIL(diag, "%s", trouble.message);
	return fine;
}

bool sheet_has_row_at_hand(const struct sheet *sheet)
{
	return !sheet->type->has_row_at_hand || sheet->type->has_row_at_hand(sheet);
}

bool sheet_would_wait(const struct sheet *sheet)
{
	return sheet->type->would_wait && sheet->type->would_wait(sheet);
}

void sheet_note_skipped(const struct sheet *sheet, struct warnings *warnings)
{
	if (sheet->skipped_line > 0)
		add_note(warnings,
		         "%s:%ld: this line holds a column's name, but it is skipped, since the "
		         "header is on line %ld",
		         sheet->name, sheet->skipped_line, sheet->header_line);
	if (sheet->skipped_tabs)
		add_note(warnings,
		         "only %s is read, but other tabs have a header of hits too: %s; name each "
		         "tab that you want, as in BOOK.xlsx:TAB",
		         sheet->name, sheet->skipped_tabs);
}

bool is_note_column(const char *name)
{
	return !*name ||
	       list_has("note|notes|comment|comments|description|remark|remarks|label|source|#",
	                name);
}

void sheet_close(struct sheet *sheet)
{
	if (!sheet)
		return;
	if (sheet->type->close)
		sheet->type->close(sheet);
	arena_free(&sheet->memory);
	free(sheet);
}
