#include "sheet/row.h"

#include "sheet/sheet.h"
#include "support/memory.h"
#include "support/names.h"

#include <stdlib.h>

struct row *batch_add_cells(struct batch *batch, struct cell *cells)
{
	PUSH(batch, (struct row){.cells = cells});
	return &batch->items[batch->count - 1];
}

struct row *batch_add(struct batch *batch, size_t width)
{
	struct cell *cells = arena_take(&batch->memory, width * sizeof(*cells));

	for (size_t i = 0; i < width; i++)
		cells[i] = EMPTY_CELL;
	return batch_add_cells(batch, cells);
}

struct row *batch_add_copy(struct batch *batch, const struct row *row, size_t width)
{
	struct row *copy = batch_add(batch, width);
	struct cell *cells = copy->cells;

	for (size_t i = 0; i < width; i++) {
		const struct cell *cell = &row->cells[i];

		cells[i].text = arena_copy(&batch->memory, cell->text, cell->length);
		cells[i].length = cell->length;
	}
	*copy = *row;
	copy->cells = cells;
	copy->verbatim = EMPTY_CELL;
	copy->fault = row->fault ? arena_string(&batch->memory, row->fault) : NULL;
	return copy;
}

void batch_empty(struct batch *batch)
{
	batch->count = 0;
	arena_reset(&batch->memory);
}

void batch_free(struct batch *batch)
{
	free(batch->items);
	arena_free(&batch->memory);
	*batch = (struct batch){0};
}

const char *column_letters(size_t column, char letters[static COLUMN_LETTERS_SIZE])
{
	char *first = letters + COLUMN_LETTERS_SIZE - 1;

	*first = '\0';
	for (column++; column > 0; column = (column - 1) / 26)
		*--first = (char)('A' + (column - 1) % 26);
	return first;
}

/* SIZE_MAX unless the row is a workbook's, and the message is about one of its cells. */
static size_t column_in_tab(const struct row *row, const char *column)
{
	if (!row->tab)
		return SIZE_MAX;
	if (!column)
		return row->fault ? row->fault_column : SIZE_MAX;
	for (size_t i = 0; i < row->tab->column_count; i++)
		if (same_keyword(row->tab->columns[i].name, column))
			return i;
	return SIZE_MAX;
}

void row_locate(const struct row *row, const char *column, struct diag *diag)
{
	size_t index = column_in_tab(row, column);
	char letters[COLUMN_LETTERS_SIZE];

	if (column)
		diag_prepend(diag, "column " QUOTED ": ", column);
	if (index != SIZE_MAX)
		diag_prepend(diag, "%s!%s%ld: ", row->file, column_letters(index, letters),
		             row->line);
	else if (row->file)
		diag_prepend(diag, "%s:%ld: ", row->file, row->line);
}
