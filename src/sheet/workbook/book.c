#include "sheet/workbook/book.h"

#include "sheet/csv/records.h"
#include "support/memory.h"

#include <stdlib.h>

enum { MOST_MERGES = 10000 };

static const struct book_type *type_of(const struct zip *zip, struct diag *diag)
{
	if (xml_part_find(zip, "xl/workbook.xml") != NO_PART)
		return &xlsx_type;
	if (xml_part_find(zip, "content.xml") != NO_PART)
		return &ods_type;
	if (xml_part_find(zip, "xl/workbook.bin") != NO_PART)
		diag_set(diag, "this is a binary .xlsb workbook; save it as .xlsx");
	else if (xml_part_find(zip, "encrypted-package") != NO_PART)
		diag_set(diag, ENCRYPTED_WORKBOOK);
	else
		diag_set(diag,
		         "this is an archive, but no .xlsx or .ods workbook; for a pack, use -c");
	return NULL;
}

struct book *book_open(struct zip *zip, struct diag *diag)
{
	const struct book_type *type = zip ? type_of(zip, diag) : NULL;

	if (!type) {
		zip_close(zip);
		return NULL;
	}
	struct book *book = allocate(1, type->size);

	book->type = type;
	book->zip = zip;
	book->row.cells = arena_allocate(&book->memory, COLUMN_LIMIT, sizeof(*book->row.cells));
	book->row.kinds = arena_allocate(&book->memory, COLUMN_LIMIT, sizeof(*book->row.kinds));
	if (type->open(book, diag))
		return book;
	book_close(book);
	return NULL;
}

bool book_rewind(struct book *book, struct diag *diag)
{
	return book->type->rewind(book, diag);
}

enum read_status book_next_tab(struct book *book, struct diag *diag)
{
	enum read_status status = book->type->next_tab(book, diag);

	book->merges.count = 0;
	book_begin_row(book, 0);
	return status;
}

enum read_status book_next_row(struct book *book, struct diag *diag)
{
	enum read_status status;

	do
		status = book->type->next_row(book, diag);
	while (status == READ_OK && book->row.count == 0 && !book->row.fault);
	if (status != READ_OK || book->row.number <= TAB_ROW_LIMIT)
		return status;
	diag_set(diag, "the tab has more than the limit of 1,048,576 rows; save it as CSV");
	return READ_FAILED;
}

void book_close(struct book *book)
{
	if (!book)
		return;
	if (book->type->close)
		book->type->close(book);
	xml_part_close(&book->part);
	zip_close(book->zip);
	arena_free(&book->row.memory);
	free(book->merges.items);
	text_free(&book->text);
	arena_free(&book->memory);
	free(book);
}

void book_begin_row(struct book *book, long number)
{
	struct book_row *row = &book->row;

	row->number = number;
	row->count = row->bytes = 0;
	row->fault = NULL;
	arena_reset(&row->memory);
}

void book_add_merge(struct book *book, struct merged_cells merge)
{
	if (merge.last_row > merge.first_row && book->merges.count < MOST_MERGES)
		PUSH(&book->merges, merge);
}

void book_add_text(struct book *book, const char *bytes, size_t length)
{
	if (book->text.length <= CELL_LIMIT)
		text_append(&book->text, bytes, length);
}

static const char *limit_passed(const struct book *book, size_t column)
{
	if (column >= COLUMN_LIMIT)
		return record_fault_text(FAULT_WIDE);
	if (book->text.length > CELL_LIMIT)
		return record_fault_text(FAULT_LONG_CELL);
	if (book->row.bytes + book->text.length > ROW_LIMIT)
		return "the row is longer than the limit of 1 MiB";
	return NULL;
}

void book_put_cell(struct book *book, size_t column, enum cell_kind kind)
{
	struct book_row *row = &book->row;
	const char *start = text_string(&book->text);
	const char *end = start + book->text.length;

	start += strspn(start, " \t\r\n");
	while (end > start && strchr(" \t\r\n", end[-1]))
		end--;
	if ((start == end && kind != CELL_UNSAVED) || row->fault)
		return;
	if (column < row->count) {
		xml_part_fail(&book->part, DAMAGED_WORKBOOK);
		return;
	}
	row->fault = limit_passed(book, column);
	row->fault_column = column;
	if (row->fault)
		return;
	for (; row->count < column; row->count++) {
		row->cells[row->count] = EMPTY_CELL;
		row->kinds[row->count] = CELL_TEXT;
	}
	size_t length = (size_t)(end - start);

	row->cells[column] = (struct cell){arena_copy(&row->memory, start, length), length};
	row->kinds[column] = kind;
	row->count++;
	row->bytes += length;
}
