#include "sheet/csv/reader.h"

#include "sheet/csv/rows.h"

enum {
	BATCH_BYTES = 1 << 17,
	SHORT_ROW_BYTES = 16,
	/* How far to look for a cell that settles the decimal mark. */
	LOOKAHEAD_BYTES = 1 << 20,
	LOOKAHEAD_CELLS = 1 << 18,
};

static bool fail_at_line(const struct sheet *sheet, long line, struct diag *diag)
{
	return FAIL_AT(diag, "%s:%ld: ", sheet->name, line);
}

static enum read_status next_filled_record(struct sheet *sheet, struct arena *memory,
                                           struct diag *diag)
{
	enum read_status status;

	do
		status = records_next(&sheet->records, memory, diag);
	while (status == READ_OK && record_is_blank(&sheet->records));
	return status;
}

static bool read_header(struct sheet *sheet, struct diag *diag)
{
	struct records *records = &sheet->records;

	if (records_next(records, &sheet->memory, diag) != READ_OK)
		return false;
	if (records->fault != FAULT_NONE) {
		sheet->lines.next.number = records->fault_line;
		return FAIL(diag, "%s", record_fault_text(records->fault));
	}
	while (cell_is_blank(&records->cells[records->count - 1]))
		records->count--;
	sheet->header_line = records->start.number;
	sheet->column_count = records->count;
	sheet->columns = arena_allocate(&sheet->memory, records->count, sizeof(*sheet->columns));
	for (size_t i = 0; i < records->count; i++)
		sheet->columns[i].name =
			cell_is_blank(&records->cells[i]) ? "" : records->cells[i].text;
	return true;
}

/* A nameless column is padding, unless the first row fills it, as with a data frame's index. */
static void place_columns(struct sheet *sheet)
{
	const struct records *records = &sheet->records;
	const struct line_position first_row = sheet->lines.next;
	struct diag met_again_later;
	bool has_row = next_filled_record(sheet, &sheet->memory, &met_again_later) == READ_OK;

	for (size_t i = 0; i < sheet->column_count; i++) {
		struct sheet_column *column = &sheet->columns[i];
		bool filled = has_row && i < records->count && !cell_is_blank(&records->cells[i]);

		column->dropped = column->name[0] == '\0' && !filled;
		if (!column->dropped)
			column->place = sheet->width++;
	}
	sheet->lines.next = first_row;
}

bool sheet_start(struct sheet *sheet, const char *name, const struct byte_source *source,
                 const struct sheet_hints *hints, struct header_search search, struct diag *diag)
{
	*sheet = (struct sheet){.name = name, .lines.source = *source};
	records_open(&sheet->records, &sheet->lines);
	search.delimiter = hints->delimiter;
	if (!lines_start(&sheet->lines, diag))
		return FAIL_AT(diag, "%s: ", name);
	if (!header_find(&sheet->records, &search, diag) || !read_header(sheet, diag))
		return fail_at_line(sheet, sheet->lines.next.number, diag);
	place_columns(sheet);
	sheet->delimiter = search.delimiter;
	sheet->evidence.stated = hints->mark != MARK_ASSUMED_POINT;
	/* Semicolons come from countries where 1.234 is more often a thousand than not. */
	sheet->evidence.initial =
		!sheet->evidence.stated && sheet->delimiter == ';' ? MARK_UNKNOWN : hints->mark;
	return true;
}

bool sheet_open(struct sheet *sheet, const char *path, const struct sheet_hints *hints,
                struct header_search search, struct diag *diag)
{
	const char *name = strcmp(path, "-") == 0 ? "standard input" : path;
	struct byte_source source;

	if (byte_source_open(&source, path, hints->encoding, diag))
		return sheet_start(sheet, name, &source, hints, search, diag);
	*sheet = (struct sheet){.lines.source = source};
	return FAIL_AT(diag, "%s: ", name);
}

static enum read_status read_row(struct sheet *sheet, struct batch *batch, struct diag *diag)
{
	sheet->lines.keep_from = sheet->lines.next.offset;
	enum read_status status = records_next(&sheet->records, &batch->memory, diag);

	if (status == READ_OK)
		add_record(sheet, batch);
	if (status == READ_FAILED)
		fail_at_line(sheet, sheet->lines.next.number, diag);
	return status;
}

/* False if no plain line comes next, or one might have to wait for look_ahead(). */
static bool read_plain_rows(struct sheet *sheet, struct batch *batch, size_t wanted)
{
	struct plain_lines run;

	if ((sheet->delimiter != ',' && !evidence_is_decisive(&sheet->evidence)) ||
	    !plain_lines_read(&run, &sheet->records, &batch->memory, wanted * SHORT_ROW_BYTES))
		return false;
	add_plain_lines(sheet, batch, &run);
	return true;
}

/* Reads on from a row with a doubtful number until a later cell settles the mark for it. */
static enum read_status look_ahead(struct sheet *sheet, struct batch *batch, struct diag *diag)
{
	size_t first = batch->count - 1;
	size_t start = sheet->lines.next.offset;
	enum read_status status = READ_OK;

	while (status == READ_OK && sheet->evidence.waiting &&
	       sheet->lines.next.offset - start < LOOKAHEAD_BYTES &&
	       (batch->count - first) * (sheet->width + 1) < LOOKAHEAD_CELLS)
		status = read_row(sheet, batch, diag);
	sheet->evidence.waiting = false;
	for (size_t i = first; i < batch->count; i++)
		batch->items[i].mark = evidence_mark(&sheet->evidence);
	return status;
}

enum read_status sheet_read(struct sheet *sheet, struct batch *batch, size_t wanted,
                            struct diag *diag)
{
	size_t first = batch->count;
	size_t start = sheet->lines.next.offset;
	enum read_status status;

	sheet->in_order = true;
	for (size_t i = 0; i < sheet->column_count; i++)
		sheet->in_order &= !sheet->columns[i].dropped && sheet->columns[i].place == i;
	do {
		status = read_plain_rows(sheet, batch, wanted) ? READ_OK
		                                               : read_row(sheet, batch, diag);
		if (status == READ_OK && sheet->evidence.waiting)
			status = look_ahead(sheet, batch, diag);
	} while (status == READ_OK && batch->count - first < wanted &&
	         sheet->lines.next.offset - start < BATCH_BYTES && lines_ready(&sheet->lines));
	return status;
}

void sheet_close(struct sheet *sheet)
{
	records_close(&sheet->records);
	lines_close(&sheet->lines);
	arena_free(&sheet->memory);
}
