#include "sheet/row.h"

#include "support/memory.h"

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

void row_locate(const struct row *row, const char *column, struct diag *diag)
{
	if (column)
		diag_prepend(diag, "column " QUOTED ": ", column);
	if (row->file)
		diag_prepend(diag, "%s:%ld: ", row->file, row->line);
}
