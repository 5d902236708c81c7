#include "sheet/csv/reader.h"

#include "sheet/csv/rows.h"
#include "support/memory.h"

enum {
	BATCH_BYTES = 1 << 17,
	SHORT_ROW_BYTES = 16,
	/* How far to look for a cell that settles the decimal mark. */
	LOOKAHEAD_BYTES = 1 << 20,
	LOOKAHEAD_CELLS = 1 << 18,
};

static bool fail_at_line(const struct csv_sheet *csv, long line, struct diag *diag)
{
	return FAIL_AT(diag, "%s:%ld: ", csv->sheet.name, line);
}

static enum read_status next_filled_record(struct csv_sheet *csv, struct arena *memory,
                                           struct diag *diag)
{
	enum read_status status;

	do
		status = records_next(&csv->records, memory, diag);
	while (status == READ_OK && record_is_blank(&csv->records));
	return status;
}

static bool read_header(struct csv_sheet *csv, struct diag *diag)
{
	struct records *records = &csv->records;

	if (records_next(records, &csv->sheet.memory, diag) != READ_OK)
		return false;
	if (records->fault != FAULT_NONE) {
		csv->lines.next.number = records->fault_line;
		return FAIL(diag, "%s", record_fault_text(records->fault));
	}
	while (cell_is_blank(&records->cells[records->count - 1]))
		records->count--;
	csv->sheet.header_line = records->start.number;
	csv->sheet.column_count = records->count;
	csv->sheet.columns =
		arena_allocate(&csv->sheet.memory, records->count, sizeof(*csv->sheet.columns));
	for (size_t i = 0; i < records->count; i++)
		csv->sheet.columns[i].name =
			cell_is_blank(&records->cells[i]) ? "" : records->cells[i].text;
	return true;
}

/* A nameless column is padding, unless the first row fills it, as with a data frame's index. */
static void place_columns(struct csv_sheet *csv)
{
	const struct records *records = &csv->records;
	const struct line_position first_row = csv->lines.next;
	struct diag met_again_later;
	bool has_row = next_filled_record(csv, &csv->sheet.memory, &met_again_later) == READ_OK;

	for (size_t i = 0; i < csv->sheet.column_count; i++) {
		struct sheet_column *column = &csv->sheet.columns[i];
		bool filled = has_row && i < records->count && !cell_is_blank(&records->cells[i]);

		column->dropped = column->name[0] == '\0' && !filled;
		if (!column->dropped)
			column->place = csv->sheet.width++;
	}
	csv->lines.next = first_row;
}

static void start_evidence(struct csv_sheet *csv, const struct sheet_hints *hints)
{
	struct mark_evidence *evidence = &csv->evidence;

	evidence->stated = hints->mark != MARK_ASSUMED_POINT;
	evidence->initial = hints->mark;
	/* Semicolons come from countries where 1.234 is more often a thousand than not. */
	if (!evidence->stated && csv->delimiter == ';')
		evidence->initial = MARK_UNKNOWN;
	/* In a plain CSV file, another sheet's decimal comma does not make a thousand of 1.125. */
	if (hints->mark_is_for_others && hints->mark == MARK_COMMA && csv->delimiter == ',')
		evidence->initial = MARK_SEEN_COMMA;
}

static bool read_up_to_rows(struct csv_sheet *csv, const struct header_search *search,
                            struct diag *diag)
{
	if (!lines_start(&csv->lines, diag))
		return FAIL_AT(diag, "%s: ", csv->sheet.name);
	if (!header_find(&csv->records, search, &csv->delimiter, &csv->sheet.skipped_line, diag) ||
	    !read_header(csv, diag))
		return fail_at_line(csv, csv->lines.next.number, diag);
	place_columns(csv);
	return true;
}

static enum read_status read_row(struct csv_sheet *csv, struct batch *batch, struct diag *diag)
{
	csv->lines.keep_from = csv->lines.next.offset;
	enum read_status status = records_next(&csv->records, &batch->memory, diag);

	if (status == READ_OK)
		add_record(csv, batch);
	if (status == READ_FAILED)
		fail_at_line(csv, csv->lines.next.number, diag);
	return status;
}

/* False if no plain line comes next, or one might have to wait for look_ahead(). */
static bool read_plain_rows(struct csv_sheet *csv, struct batch *batch, size_t wanted)
{
	struct plain_lines run;

	if (csv->delimiter != ',' && !evidence_is_decisive(&csv->evidence))
		return false;
	if (!plain_lines_read(&run, &csv->lines, csv->delimiter, &batch->memory,
	                      wanted * SHORT_ROW_BYTES))
		return false;
	add_plain_lines(csv, batch, &run);
	return true;
}

/* Reads on from a row with a doubtful number until a later cell settles the mark for it. */
static enum read_status look_ahead(struct csv_sheet *csv, struct batch *batch, struct diag *diag)
{
	size_t first = batch->count - 1;
	size_t start = csv->lines.next.offset;
	enum read_status status = READ_OK;

	while (status == READ_OK && csv->evidence.waiting &&
	       csv->lines.next.offset - start < LOOKAHEAD_BYTES &&
	       (batch->count - first) * (csv->sheet.width + 1) < LOOKAHEAD_CELLS)
		status = read_row(csv, batch, diag);
	csv->evidence.waiting = false;
	for (size_t i = first; i < batch->count; i++)
		batch->items[i].mark = evidence_mark(&csv->evidence);
	return status;
}

static enum read_status read_rows(struct sheet *sheet, struct batch *batch, size_t wanted,
                                  struct diag *diag)
{
	struct csv_sheet *csv = (struct csv_sheet *)sheet;
	size_t first = batch->count;
	size_t start = csv->lines.next.offset;
	enum read_status status;

	csv->in_order = true;
	for (size_t i = 0; i < csv->sheet.column_count; i++)
		csv->in_order &= !csv->sheet.columns[i].dropped && csv->sheet.columns[i].place == i;
	do {
		status = read_plain_rows(csv, batch, wanted) ? READ_OK : read_row(csv, batch, diag);
		if (status == READ_OK && csv->evidence.waiting)
			status = look_ahead(csv, batch, diag);
	} while (status == READ_OK && batch->count - first < wanted &&
	         csv->lines.next.offset - start < BATCH_BYTES && lines_ready(&csv->lines));
	return status;
}

static bool has_row_at_hand(const struct sheet *sheet)
{
	return lines_ready(&((const struct csv_sheet *)sheet)->lines);
}

static bool would_wait(const struct sheet *sheet)
{
	const struct lines *lines = &((const struct csv_sheet *)sheet)->lines;

	return !lines_ready(lines) && byte_source_would_wait(&lines->source);
}

static void close_csv(struct sheet *sheet)
{
	struct csv_sheet *csv = (struct csv_sheet *)sheet;

	records_close(&csv->records);
	lines_close(&csv->lines);
}

static const struct sheet_type csv_sheet_type = {read_rows, has_row_at_hand, would_wait, close_csv};

struct sheet *csv_sheet_open(const char *name, const struct byte_source *source,
                             const struct sheet_hints *hints, const struct header_search *search,
                             struct diag *diag)
{
	struct csv_sheet *csv = allocate(1, sizeof(*csv));

	csv->sheet = (struct sheet){&csv_sheet_type, .name = name};
	csv->lines.source = *source;
	csv->delimiter = hints->delimiter;
	records_open(&csv->records, &csv->lines);
	if (!read_up_to_rows(csv, search, diag)) {
		sheet_close(&csv->sheet);
		return NULL;
	}
	start_evidence(csv, hints);
	return &csv->sheet;
}
