/* A table in memory as a source of rows. */
#include "sheet/memory_table.h"
#include "sheet/sheet.h"
#include "support/memory.h"

struct memory_sheet {
	struct sheet sheet;
	struct table_cursor cursor;
	long line;
};

static void read_row(struct memory_sheet *own, struct batch *batch)
{
	const struct sheet *sheet = &own->sheet;
	struct row *row = batch_add(batch, sheet->width);
	struct typed_cell cell;

	row->file = sheet->name;
	row->line = ++own->line;
	for (size_t i = 0; table_next_cell(&own->cursor, &cell); i++)
		row->cells[sheet->columns[i].place] = cell.cell;
}

static enum read_status read_rows(struct sheet *sheet, struct batch *batch, size_t wanted,
                                  struct diag *diag)
{
	struct memory_sheet *own = (struct memory_sheet *)sheet;

	(void)diag;
	for (size_t i = 0; i < wanted && table_has_row(&own->cursor); i++)
		read_row(own, batch);
	return table_has_row(&own->cursor) ? READ_OK : READ_END;
}

static const struct sheet_type memory_sheet_type = {.read = read_rows};

struct sheet *sheet_open_table(const char *name, const struct text *table)
{
	struct memory_sheet *own = allocate(1, sizeof(*own));
	struct sheet *sheet = &own->sheet;
	struct table_cursor header = table_cursor_at_start(table);
	struct typed_cell cell;

	*sheet = (struct sheet){&memory_sheet_type, name, .header_line = 1};
	own->cursor = header;
	own->line = sheet->header_line;
	while (table_next_cell(&own->cursor, &cell))
		sheet->column_count++;
	sheet->width = sheet->column_count;
	sheet->columns = arena_allocate(&sheet->memory, sheet->width, sizeof(*sheet->columns));
	for (size_t i = 0; table_next_cell(&header, &cell); i++)
		sheet->columns[i] = (struct sheet_column){cell.cell.text, .place = i};
	return sheet;
}
