#include "sheet/reader.h"

#include "sheet/plain_run.h"
#include "sheet/totals.h"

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

bool sheet_start(struct sheet *sheet, const char *name, const struct source *source,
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
	sheet->survey.stated = hints->mark != MARK_ASSUMED_POINT;
	/* Semicolons come from countries where 1.234 is more often a thousand than not. */
	sheet->survey.initial =
		!sheet->survey.stated && sheet->delimiter == ';' ? MARK_UNKNOWN : hints->mark;
	return true;
}

bool sheet_open(struct sheet *sheet, const char *path, const struct sheet_hints *hints,
                struct header_search search, struct diag *diag)
{
	const char *name = strcmp(path, "-") == 0 ? "standard input" : path;
	struct source source;

	if (source_open(&source, path, hints->encoding, diag))
		return sheet_start(sheet, name, &source, hints, search, diag);
	*sheet = (struct sheet){.lines.source = source};
	return FAIL_AT(diag, "%s: ", name);
}

/* As when two sheets were joined with cat. */
static bool repeats_header(const struct sheet *sheet)
{
	const struct records *records = &sheet->records;

	if (sheet->column_count == 1 || records->count < sheet->column_count)
		return false;
	/* From the end, where rows seldom have a word that starts as the column's name does. */
	for (size_t i = sheet->column_count; i-- > 0;)
		if (records->cells[i].text[0] != sheet->columns[i].name[0] ||
		    strcmp(records->cells[i].text, sheet->columns[i].name) != 0)
			return false;
	return true;
}

static bool blame_cell(const struct sheet *sheet, size_t index, struct diag *diag)
{
	if (index < sheet->column_count && sheet->columns[index].name[0])
		return FAIL_AT(diag, "column " QUOTED ": ", sheet->columns[index].name);
	return FAIL_AT(diag, "column %zu: ", index + 1);
}

static bool refuse_homeless_cell(const struct sheet *sheet, size_t index, struct diag *diag)
{
	const char *text = sheet->records.cells[index].text;

	if (index < sheet->column_count)
		diag_set(diag, QUOTED " is in a column with no name; name it in the header", text);
	else
		diag_set(diag,
		         "the row is longer than the header, from " QUOTED
		         " on; quote a cell that holds a '%c', or name the column",
		         text, sheet->delimiter);
	return blame_cell(sheet, index, diag);
}

/* So that a row which is written out in error has lost nothing. */
static void keep_overflow(const struct sheet *sheet, struct row *row)
{
	const struct records *records = &sheet->records;
	struct text joined = {0};

	for (size_t i = sheet->column_count - 1; i < records->count; i++) {
		text_repeat(&joined, sheet->delimiter, i >= sheet->column_count);
		text_add(&joined, records->cells[i].text);
	}
	row->cells[sheet->columns[sheet->column_count - 1].place] =
		(struct cell){arena_string(records->memory, text_string(&joined)), joined.length};
	text_free(&joined);
}

static bool place_cells(const struct sheet *sheet, struct row *row, struct diag *diag)
{
	const struct records *records = &sheet->records;
	bool placed = true;

	for (size_t i = 0; i < records->count; i++) {
		if (i < sheet->column_count && !sheet->columns[i].dropped)
			row->cells[sheet->columns[i].place] = records->cells[i];
		else if (placed && !cell_is_blank(&records->cells[i]))
			placed = refuse_homeless_cell(sheet, i, diag);
	}
	if (!placed && records->count > sheet->column_count)
		keep_overflow(sheet, row);
	return placed;
}

static bool has_three_decimals(const struct cell *cell)
{
	return cell->text[cell->length > 4 ? cell->length - 4 : cell->length] == '.';
}

/* Whether a cell could change what is known: after a point, only a comma or a 1.234 can. */
static bool could_tell(const struct survey *survey, const struct cell *cell, bool may_hold_comma)
{
	if (!survey->seen_point)
		return cell->length > 1;
	if (has_three_decimals(cell))
		return survey->doubtful_line == 0;
	return may_hold_comma && strchr(cell->text, ',');
}

static bool survey_row(struct sheet *sheet, const struct row *row, struct diag *diag)
{
	const struct records *records = &sheet->records;
	size_t count = records->count < sheet->column_count ? records->count : sheet->column_count;
	bool may_hold_comma = sheet->delimiter != ',' || records->verbatim.length == 0;

	if (sheet->survey.stated)
		return true;
	for (size_t i = 0; i < count; i++)
		if (sheet->columns[i].numeric &&
		    could_tell(&sheet->survey, &records->cells[i], may_hold_comma) &&
		    !survey_cell(&sheet->survey, records->cells[i].text, row->line, diag))
			return blame_cell(sheet, i, diag);
	return true;
}

static bool check_row(struct sheet *sheet, struct row *row, struct diag *diag)
{
	const struct records *records = &sheet->records;
	bool placed = place_cells(sheet, row, diag);

	if (records->fault != FAULT_NONE) {
		row->line = records->fault_line;
		diag_set(diag, "%s", record_fault_text(records->fault));
		return blame_cell(sheet, records->fault_cell, diag);
	}
	long label = find_totals_label(sheet);

	if (label >= 0) {
		diag_set(diag, QUOTED " marks a totals row; delete the row",
		         records->cells[label].text);
		return blame_cell(sheet, (size_t)label, diag);
	}
	return placed && survey_row(sheet, row, diag);
}

static bool fits_as_it_is(const struct sheet *sheet)
{
	return sheet->in_order && sheet->records.count == sheet->column_count;
}

static inline void note_origin(const struct sheet *sheet, struct row *row)
{
	row->file = sheet->name;
	row->line = sheet->records.start.number;
	if (fits_as_it_is(sheet) && sheet->delimiter == ',' &&
	    sheet->survey.initial != MARK_COMMA) {
		row->verbatim = sheet->records.verbatim;
		row->verbatim_cells = sheet->records.count;
	}
}

static void add_record(struct sheet *sheet, struct batch *batch, struct diag *diag)
{
	if (record_is_blank(&sheet->records) || repeats_header(sheet))
		return;
	struct row *row = batch_add(batch, sheet->width);

	note_origin(sheet, row);
	if (!check_row(sheet, row, diag))
		row->fault = arena_string(&batch->memory, diag->message);
	row->mark = survey_mark(&sheet->survey);
}

static enum read_status read_row(struct sheet *sheet, struct batch *batch, struct diag *diag)
{
	sheet->lines.keep_from = sheet->lines.next.offset;
	enum read_status status = records_next(&sheet->records, &batch->memory, diag);

	if (status == READ_OK)
		add_record(sheet, batch, diag);
	if (status == READ_FAILED)
		fail_at_line(sheet, sheet->lines.next.number, diag);
	return status;
}

/* Of a plain line between commas, which has none in its cells. */
static bool tells_nothing(const struct sheet *sheet)
{
	const struct survey *survey = &sheet->survey;
	const struct records *records = &sheet->records;

	if (survey->stated || !survey->seen_point || survey->doubtful_line != 0)
		return survey->stated || survey->seen_point;
	for (size_t i = 0; i < records->count; i++)
		if (has_three_decimals(&records->cells[i]))
			return false;
	return true;
}

/* A plain line in which add_record() would find nothing to move, refuse or learn. */
static bool is_ordinary(const struct sheet *sheet)
{
	const struct records *records = &sheet->records;

	return fits_as_it_is(sheet) && records->count == sheet->width && sheet->delimiter == ',' &&
	       records->cells[0].length > 0 && !repeats_header(sheet) &&
	       find_totals_label(sheet) < 0 && tells_nothing(sheet);
}

/* False if no plain line comes next, or one might have to wait for look_ahead(). */
static bool read_plain_rows(struct sheet *sheet, struct batch *batch, size_t wanted,
                            struct diag *diag)
{
	struct plain_run run;

	if ((sheet->delimiter != ',' && !survey_is_decided(&sheet->survey)) ||
	    !plain_run_start(&run, &sheet->records, &batch->memory, wanted * SHORT_ROW_BYTES))
		return false;
	while (plain_run_next(&run)) {
		if (RARELY(!is_ordinary(sheet))) {
			add_record(sheet, batch, diag);
			continue;
		}
		struct row *row = batch_adopt(batch, sheet->records.cells);

		note_origin(sheet, row);
		row->mark = survey_mark(&sheet->survey);
	}
	return true;
}

/* Reads on from a row with a doubtful number until a later cell settles the mark for it. */
static enum read_status look_ahead(struct sheet *sheet, struct batch *batch, struct diag *diag)
{
	size_t first = batch->count - 1;
	size_t start = sheet->lines.next.offset;
	enum read_status status = READ_OK;

	while (status == READ_OK && sheet->survey.waiting &&
	       sheet->lines.next.offset - start < LOOKAHEAD_BYTES &&
	       (batch->count - first) * (sheet->width + 1) < LOOKAHEAD_CELLS)
		status = read_row(sheet, batch, diag);
	sheet->survey.waiting = false;
	for (size_t i = first; i < batch->count; i++)
		batch->items[i].mark = survey_mark(&sheet->survey);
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
		status = read_plain_rows(sheet, batch, wanted, diag) ? READ_OK
		                                                     : read_row(sheet, batch, diag);
		if (status == READ_OK && sheet->survey.waiting)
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
