#include "sheet/csv/rows.h"

#include "sheet/csv/plain_spelling.h"
#include "sheet/totals.h"

/* As when two sheets were joined with cat. */
static bool repeats_header(const struct csv_sheet *csv, const struct cell *cells, size_t count)
{
	if (csv->sheet.column_count == 1 || count < csv->sheet.column_count)
		return false;
	for (size_t i = 1; i < csv->sheet.column_count; i++)
		if (strcmp(cells[i].text, csv->sheet.columns[i].name) != 0)
			return false;
	return strcmp(after_byte_order_mark(cells[0].text), csv->sheet.columns[0].name) == 0;
}

static bool locate_cell(const struct csv_sheet *csv, size_t index, struct diag *diag)
{
	if (index < csv->sheet.column_count && csv->sheet.columns[index].name[0])
		return FAIL_AT(diag, "column " QUOTED ": ", csv->sheet.columns[index].name);
	return FAIL_AT(diag, "column %zu: ", index + 1);
}

static bool refuse_extra_cell(const struct csv_sheet *csv, size_t index, struct diag *diag)
{
	const char *text = csv->records.cells[index].text;

	if (index < csv->sheet.column_count)
		diag_set(diag, QUOTED " is in a column with no name; name it in the header", text);
	else
		diag_set(diag,
		         "the row is longer than the header, from " QUOTED
		         " on; quote a cell that holds a '%c', or name the column",
		         text, csv->delimiter);
	return locate_cell(csv, index, diag);
}

/* So that a row which is written out in error has lost nothing. */
static void keep_overflow(const struct csv_sheet *csv, struct row *row)
{
	const struct records *records = &csv->records;
	struct text joined = {0};

	for (size_t i = csv->sheet.column_count - 1; i < records->count; i++) {
		text_repeat(&joined, csv->delimiter, i >= csv->sheet.column_count);
		text_add(&joined, records->cells[i].text);
	}
	struct cell *last = &row->cells[csv->sheet.columns[csv->sheet.column_count - 1].place];

	last->length = joined.length;
	last->text = arena_adopt(records->memory, &joined);
}

static bool place_cells(const struct csv_sheet *csv, struct row *row, struct diag *diag)
{
	const struct records *records = &csv->records;
	bool placed = true;

	for (size_t i = 0; i < records->count; i++) {
		if (i < csv->sheet.column_count && !csv->sheet.columns[i].dropped)
			row->cells[csv->sheet.columns[i].place] = records->cells[i];
		else if (placed && !cell_is_blank(&records->cells[i]))
			placed = refuse_extra_cell(csv, i, diag);
	}
	if (!placed && records->count > csv->sheet.column_count)
		keep_overflow(csv, row);
	return placed;
}

static bool gather_evidence(struct csv_sheet *csv, const struct row *row, struct diag *diag)
{
	const struct records *records = &csv->records;
	size_t count =
		records->count < csv->sheet.column_count ? records->count : csv->sheet.column_count;

	for (size_t i = 0; i < count; i++)
		if (csv->sheet.columns[i].numeric &&
		    evidence_could_grow(&csv->evidence, records->cells[i].text,
		                        records->cells[i].length) &&
		    !evidence_add_cell(&csv->evidence, records->cells[i].text, row->line, diag))
			return locate_cell(csv, i, diag);
	return true;
}

static bool check_row(struct csv_sheet *csv, struct row *row, struct diag *diag)
{
	const struct records *records = &csv->records;
	bool placed = place_cells(csv, row, diag);

	if (records->fault != FAULT_NONE) {
		row->line = records->fault_line;
		diag_set(diag, "%s", record_fault_text(records->fault));
		return locate_cell(csv, records->fault_cell, diag);
	}
	size_t label;
	enum totals totals = find_totals(&csv->sheet, records->cells, records->count, &label);

	if (totals_doubt(totals))
		row->doubt = totals_doubt(totals);
	if (totals == TOTALS_CERTAIN) {
		diag_set(diag, QUOTED " marks a totals row; delete the row",
		         records->cells[label].text);
		return locate_cell(csv, label, diag);
	}
	return placed && gather_evidence(csv, row, diag);
}

/* Valid CSV, but what two stray quotes make of whole rows: each line has a row's delimiters. */
static bool holds_rows(const struct csv_sheet *csv, const struct cell *cell)
{
	size_t line_ends = 0;
	size_t delimiters = 0;

	if (csv->sheet.column_count < 3 || !strpbrk(cell->text, "\r\n"))
		return false;
	for (const char *at = cell->text; *at; at++) {
		line_ends += *at == '\n' || (*at == '\r' && at[1] != '\n');
		delimiters += *at == csv->delimiter;
	}
	return delimiters == line_ends * (csv->sheet.column_count - 1);
}

static const char *find_doubt(const struct csv_sheet *csv)
{
	const struct records *records = &csv->records;
	bool spans_lines = records->parsed_line > records->start.number;

	for (size_t i = 0; spans_lines && i < records->count; i++)
		if (holds_rows(csv, &records->cells[i]))
			return "a quoted cell runs on over what look like whole rows, which are "
			       "then not read; if its quotes are stray, double or remove them";
	return NULL;
}

struct row *add_record(struct csv_sheet *csv, struct batch *batch)
{
	const struct records *records = &csv->records;
	struct diag why;

	if (record_is_blank(records) || repeats_header(csv, records->cells, records->count))
		return NULL;
	struct row *row = batch_add(batch, csv->sheet.width);

	row->file = csv->sheet.name;
	row->line = records->start.number;
	row->doubt = find_doubt(csv);
	if (!check_row(csv, row, &why))
		row->fault = arena_string(&batch->memory, why.message);
	row->mark = evidence_mark(&csv->evidence);
	return row;
}

/* Lets the row's line be written out as it stands, as the start of a row of CSV, if it can be. */
static inline void keep_line(const struct csv_sheet *csv, struct row *row,
                             const struct plain_lines *run, const struct cell *cells)
{
	const struct cell *last = &cells[csv->sheet.column_count - 1];
	char *line = plain_lines_start(run, cells);
	bool is_plain_csv = csv->delimiter == ',' && csv->evidence.initial != MARK_COMMA;

	if (!is_plain_csv && !respell_as_plain_csv(line, &csv->sheet, cells, row->mark))
		return;
	row->verbatim = (struct cell){line, (size_t)(last->text - cells->text) + last->length};
	row->verbatim_cells = (uint16_t)csv->sheet.column_count;
}

static void add_line(struct csv_sheet *csv, struct batch *batch, const struct plain_lines *run,
                     size_t index)
{
	const struct cell *cells = run->cells + run->first_cells[index];
	size_t count = plain_lines_cell_count(run, index);

	records_set(&csv->records, cells, count, run->first_line + (long)index, &batch->memory);
	struct row *row = add_record(csv, batch);

	if (row && csv->in_order && count == csv->sheet.column_count)
		keep_line(csv, row, run, cells);
}

/*
 * Lines with nothing to be moved, padded, dropped or doubted, in a run with nothing to be learnt
 * from. Returns the index of the first other line.
 */
NEVER_INLINE static size_t add_routine_lines(const struct csv_sheet *csv, struct batch *batch,
                                             const struct plain_lines *run, size_t index)
{
	const size_t width = csv->sheet.width;
	const char header_letter = csv->sheet.columns[width - 1].name[0];
	const enum decimal_mark mark = evidence_mark(&csv->evidence);
	struct cell *cells = run->cells + run->first_cells[index];

	for (; index < run->line_count; index++, cells += width) {
		if (RARELY(plain_lines_cell_count(run, index) != width || cells[0].length == 0 ||
		           (cells[width - 1].text[0] == header_letter &&
		            repeats_header(csv, cells, width)) ||
		           may_be_totals(&csv->sheet, cells, width)))
			break;
		struct row *row = batch_add_cells(batch, cells);

		row->file = csv->sheet.name;
		row->mark = mark;
		row->line = run->first_line + (long)index;
		keep_line(csv, row, run, cells);
	}
	return index;
}

void add_plain_lines(struct csv_sheet *csv, struct batch *batch, const struct plain_lines *run)
{
	bool routine = csv->in_order && csv->sheet.width == csv->sheet.column_count &&
	               !evidence_could_grow(&csv->evidence, run->cut, run->length);

	for (size_t i = 0; i < run->line_count; i++) {
		if (routine)
			i = add_routine_lines(csv, batch, run, i);
		if (i < run->line_count)
			add_line(csv, batch, run, i);
	}
}
