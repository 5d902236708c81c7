#include "batch/row_label.h"

void row_label_write(const struct columns *columns, const struct row *row, struct text *out)
{
	size_t id = columns_find_slot(columns, COLUMN_INPUT, IN_ID);
	const char *separator = "";

	if (id != NO_COLUMN && !cell_is_blank(&row->cells[id])) {
		text_add(out, row->cells[id].text);
		return;
	}
	for (size_t i = 0; i < columns->count; i++) {
		const struct column *column = &columns->items[i];

		if (!column->parsed || cell_is_blank(&row->cells[i]))
			continue;
		text_add(out, separator);
		/* A number or a flag says nothing by itself. */
		if (column->field->type != FIELD_TEXT && column->field->type != FIELD_WORD)
			text_printf(out, "%s ", column->name);
		text_add(out, row->cells[i].text);
		separator = ", ";
	}
	if (!*separator)
		text_printf(out, "row %ld", row->number);
}
