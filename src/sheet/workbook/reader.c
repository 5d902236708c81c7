#include "sheet/workbook/reader.h"

#include "sheet/totals.h"
#include "sheet/workbook/tab_choice.h"
#include "support/file_ending.h"
#include "support/lasting_text.h"
#include "support/memory.h"

enum { BATCH_BYTES = 1 << 17 };

#define WORKBOOK_ENDINGS "xlsx|xlsm|ods"

struct tab_sheet {
	struct sheet sheet;
	struct book *book;
	bool *is_known;              /* by column */
	enum decimal_mark text_mark; /* for numbers that were typed as text */
	enum read_status status;     /* READ_OK while the book's row waits to be taken */
	struct diag trouble;
	long last_row;
};

/* A tab's name holds no colon, and no slash. */
static const char *tab_in(const char *name)
{
	const char *colon = strrchr(name, ':');
	struct text file = {0};

	if (!colon || strchr(colon, '/') || has_ending(colon, WORKBOOK_ENDINGS "|csv|tsv"))
		return NULL;
	text_append(&file, name, (size_t)(colon - name));
	bool follows_workbook = has_ending(text_string(&file), WORKBOOK_ENDINGS);

	text_free(&file);
	return follows_workbook ? colon + 1 : NULL;
}

bool names_tab(const char *name)
{
	return tab_in(name) != NULL;
}

const char *workbook_file(const char *name, struct arena *memory)
{
	const char *tab = tab_in(name);

	return tab ? arena_copy(memory, name, (size_t)(tab - 1 - name)) : name;
}

bool is_workbook(const char *name)
{
	struct arena memory = {0};
	bool is_zip = file_starts_as_zip(workbook_file(name, &memory));

	arena_free(&memory);
	return is_zip;
}

static void advance(struct tab_sheet *tab)
{
	tab->status = book_next_row(tab->book, &tab->trouble);
	if (tab->status == READ_FAILED)
		diag_prepend(&tab->trouble, "%s: ", tab->sheet.name);
}

static bool is_filled(const struct book_row *row, size_t column)
{
	return column < row->count &&
	       (row->cells[column].length > 0 || row->kinds[column] == CELL_UNSAVED);
}

/* As when two tables were pasted one under the other. */
static bool repeats_header(const struct sheet *sheet, const struct book_row *row)
{
	if (sheet->column_count == 1 || row->count != sheet->column_count)
		return false;
	for (size_t i = 0; i < row->count; i++)
		if (strcmp(row->cells[i].text, sheet->columns[i].name) != 0)
			return false;
	return true;
}

/* The row's mark is a point, as for the cells that are numbers, so 1,234 is settled here. */
static bool settle_typed_number(const struct tab_sheet *tab, struct cell *cell,
                                struct arena *memory, struct diag *diag)
{
	enum spelling spelling = number_spelling(cell->text);
	char plain[NUMBER_SIZE];

	if (spelling != SPELT_DOUBTFUL_POINT && spelling != SPELT_DOUBTFUL_COMMA)
		return true;
	if (!number_respell(cell->text, tab->text_mark, plain))
		return FAIL(diag,
		            QUOTED
		            " is text, and its mark may be a decimal mark or group thousands; "
		            "make the cell a number, or pass --decimal point or --decimal comma",
		            cell->text);
	*cell = (struct cell){arena_string(memory, plain), strlen(plain)};
	return true;
}

static bool take_cell(const struct tab_sheet *tab, size_t index, struct row *row,
                      struct arena *memory, struct diag *diag)
{
	const struct cell *stored = &tab->book->row.cells[index];
	enum cell_kind kind = tab->book->row.kinds[index];

	if (kind == CELL_UNSAVED)
		return FAIL(diag, "the formula has no saved value; open the workbook in a "
		                  "spreadsheet and save it");
	if (index >= tab->sheet.column_count || tab->sheet.columns[index].dropped)
		return FAIL(diag, QUOTED " is in a column with no name; name it in the header",
		            stored->text);
	const struct sheet_column *column = &tab->sheet.columns[index];
	struct cell *cell = &row->cells[column->place];

	*cell = (struct cell){arena_copy(memory, stored->text, stored->length), stored->length};
	if (kind == CELL_ERROR && (tab->is_known[index] || column->numeric))
		return FAIL(diag, "the cell holds the error " QUOTED "; mend its formula",
		            cell->text);
	if (kind == CELL_DATE && column->numeric)
		return FAIL(diag,
		            "the cell holds the date or time " QUOTED
		            "; format the column as numbers and type it again",
		            cell->text);
	if (kind == CELL_STALE_ZERO && tab->is_known[index])
		row->doubt = "a formula's saved value is 0, in a workbook that no spreadsheet has "
			     "worked out; if that is wrong, recalculate it in one and save it";
	return kind != CELL_TEXT || !column->numeric ||
	       settle_typed_number(tab, cell, memory, diag);
}

/* The first fault of a row is the one that is told. */
static void set_fault(const struct sheet *sheet, struct row *row, size_t column, struct diag *why,
                      struct arena *memory)
{
	if (row->fault)
		return;
	if (column < sheet->column_count && *sheet->columns[column].name)
		diag_prepend(why, "column " QUOTED ": ", sheet->columns[column].name);
	row->fault = arena_string(memory, why->message);
	row->fault_column = (uint16_t)(column < UINT16_MAX ? column : UINT16_MAX);
}

static void check_for_totals(const struct tab_sheet *tab, struct row *row, struct arena *memory)
{
	const struct book_row *stored = &tab->book->row;
	struct diag why;
	size_t label;

	if (stored->bytes == 0)
		return;
	enum totals totals = find_totals(&tab->sheet, stored->cells, stored->count, &label);

	row->doubt = totals_doubt(totals);
	if (totals != TOTALS_CERTAIN)
		return;
	diag_set(&why, QUOTED " marks a totals row; delete the row", stored->cells[label].text);
	set_fault(&tab->sheet, row, label, &why, memory);
}

static void add_row(struct tab_sheet *tab, struct batch *batch)
{
	const struct book_row *stored = &tab->book->row;
	struct row *row = batch_add(batch, tab->sheet.width);
	struct diag why;

	row->file = tab->sheet.name;
	row->line = tab->last_row = stored->number;
	row->tab = &tab->sheet;
	if (stored->fault) {
		diag_set(&why, "%s", stored->fault);
		set_fault(&tab->sheet, row, stored->fault_column, &why, &batch->memory);
	}
	check_for_totals(tab, row, &batch->memory);
	for (size_t i = 0; i < stored->count; i++)
		if (is_filled(stored, i) && !take_cell(tab, i, row, &batch->memory, &why))
			set_fault(&tab->sheet, row, i, &why, &batch->memory);
}

/* A merged cell seems to hold for each of its rows. An .xlsx file tells of it only at the end. */
static bool check_merges(const struct tab_sheet *tab, struct diag *diag)
{
	const struct sheet *sheet = &tab->sheet;
	char letters[COLUMN_LETTERS_SIZE];

	for (size_t i = 0; i < tab->book->merges.count; i++) {
		const struct merged_cells *merge = &tab->book->merges.items[i];

		if (merge->first_row <= sheet->header_line || merge->first_row >= tab->last_row)
			continue;
		if (merge->column < sheet->column_count && tab->is_known[merge->column])
			return FAIL(diag,
			            "%s!%s%ld: the cell is merged with those below, which leaves "
			            "them empty; unmerge it and fill each row",
			            sheet->name, column_letters(merge->column, letters),
			            merge->first_row);
	}
	return true;
}

static enum read_status read_rows(struct sheet *sheet, struct batch *batch, size_t wanted,
                                  struct diag *diag)
{
	struct tab_sheet *tab = (struct tab_sheet *)sheet;
	size_t first = batch->count;
	size_t bytes = 0;

	while (tab->status == READ_OK && batch->count - first < wanted && bytes < BATCH_BYTES) {
		if (!repeats_header(sheet, &tab->book->row)) {
			add_row(tab, batch);
			bytes += tab->book->row.bytes + sheet->width;
		}
		advance(tab);
	}
	if (tab->status == READ_FAILED)
		*diag = tab->trouble;
	if (tab->status == READ_END && !check_merges(tab, diag))
		return READ_FAILED;
	return tab->status;
}

static void close_tab(struct sheet *sheet)
{
	book_close(((struct tab_sheet *)sheet)->book);
}

static const struct sheet_type tab_sheet_type = {read_rows, .close = close_tab};

static bool read_header(struct tab_sheet *tab, const struct header_search *search,
                        struct diag *diag)
{
	struct sheet *sheet = &tab->sheet;
	const struct book_row *row = &tab->book->row;

	if (row->fault)
		return FAIL(diag, "%s:%ld: %s", sheet->name, row->number, row->fault);
	sheet->header_line = row->number;
	sheet->column_count = row->count;
	sheet->columns = arena_allocate(&sheet->memory, row->count, sizeof(*sheet->columns));
	tab->is_known = arena_allocate(&sheet->memory, row->count, sizeof(*tab->is_known));
	for (size_t i = 0; i < row->count; i++) {
		const char *name = arena_string(&sheet->memory, row->cells[i].text);

		if (row->kinds[i] == CELL_UNSAVED)
			return FAIL(diag, "%s:%ld: a formula in the header has no saved value",
			            sheet->name, row->number);
		sheet->columns[i].name = name;
		tab->is_known[i] = *name && search->is_known(name, search->context);
	}
	advance(tab);
	/* A nameless column is padding, unless the first row fills it. */
	for (size_t i = 0; i < sheet->column_count; i++) {
		struct sheet_column *column = &sheet->columns[i];

		column->dropped = !*column->name && !(tab->status == READ_OK && is_filled(row, i));
		if (!column->dropped)
			column->place = sheet->width++;
	}
	return true;
}

static bool start_tab(struct tab_sheet *tab, const char *name, const struct cell *bytes,
                      const struct header_search *search, struct diag *diag)
{
	struct sheet *sheet = &tab->sheet;
	const char *file = workbook_file(name, &sheet->memory);
	struct zip_usage usage = {0};
	struct zip *zip = bytes ? zip_open_bytes(bytes->text, bytes->length, &usage, diag)
	                        : zip_open(file, &usage, diag);

	tab->book = book_open(zip, diag);
	if (!tab->book || !go_to_header(tab->book, tab_in(name), search, sheet, diag))
		return FAIL_AT(diag, "%s: ", file);
	sheet->name =
		lasting_copy(arena_printf(&sheet->memory, "%s:%s", file, tab->book->tab_name));
	return read_header(tab, search, diag);
}

struct sheet *workbook_sheet_open(const char *name, const struct cell *bytes,
                                  const struct sheet_hints *hints,
                                  const struct header_search *search, struct diag *diag)
{
	struct tab_sheet *tab = allocate(1, sizeof(*tab));

	tab->sheet.type = &tab_sheet_type;
	tab->text_mark = hints->mark == MARK_ASSUMED_POINT ? MARK_UNKNOWN : hints->mark;
	if (start_tab(tab, name, bytes, search, diag))
		return &tab->sheet;
	sheet_close(&tab->sheet);
	return NULL;
}

static bool find_tabs(struct book *book, const char *file, const char *tabs[static TAB_KINDS],
                      struct arena *memory, struct diag *diag)
{
	enum read_status status;

	if (!book_rewind(book, diag))
		return false;
	while ((status = book_next_tab(book, diag)) == READ_OK) {
		for (size_t i = 0; i < TAB_KINDS; i++) {
			if (tabs[i] || !same_name(book->tab_name, tab_names[i]))
				continue;
			status = book_next_row(book, diag);
			if (status == READ_FAILED)
				return false;
			if (status == READ_OK)
				tabs[i] = arena_printf(memory, "%s:%s", file, book->tab_name);
		}
	}
	return status == READ_END;
}

bool workbook_find_tabs(const char *name, const char *tabs[static TAB_KINDS], struct arena *memory,
                        struct diag *diag)
{
	const char *file = workbook_file(name, memory);
	struct book *book = book_open(zip_open(file, &(struct zip_usage){0}, diag), diag);

	for (size_t i = 0; i < TAB_KINDS; i++)
		tabs[i] = NULL;
	bool found = book && find_tabs(book, file, tabs, memory, diag);

	book_close(book);
	return found || FAIL_AT(diag, "%s: ", file);
}
