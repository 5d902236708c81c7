#include "batch/passed_over.h"

enum { MOST_NAMED = 8 };

/* A misspelt name has had its warning. */
static bool had_warning(const struct column *column, const struct warnings *warnings)
{
	struct diag place = {""};

	column_locate(column, &place);
	for (size_t i = 0; i < warnings->count; i++)
		if (starts_with(warnings->items[i].message, place.message))
			return true;
	return false;
}

static bool deserves_note(const struct column *column, const struct warnings *warnings)
{
	if (column->role != COLUMN_PASSED || column->built_in)
		return false;
	if (is_note_column(column->name) || list_has("error|row|scripted|script", column->name))
		return false;
	return !had_warning(column, warnings);
}

static void note_columns(const struct columns *columns, struct warnings *warnings)
{
	const struct column *first = NULL;
	struct text names = {0};
	size_t count = 0;

	for (size_t i = 0; i < columns->count; i++) {
		const struct column *column = &columns->items[i];

		if (!deserves_note(column, warnings))
			continue;
		if (!first)
			first = column;
		if (++count <= MOST_NAMED)
			text_printf(&names, "%s" QUOTED, count > 1 ? ", " : "", column->name);
	}
	if (count > MOST_NAMED)
		text_printf(&names, " and %zu more", count - MOST_NAMED);
	if (first)
		add_note(warnings,
		         "%s:%ld: %s %s only passed through; `hitcalc list columns` shows those "
		         "that are read",
		         first->file, first->line, text_string(&names), count > 1 ? "are" : "is");
	text_free(&names);
}

void note_passed_over(const struct input *input, struct warnings *warnings)
{
	for (size_t i = 0; i < input->sheet_count; i++)
		sheet_note_skipped(input->sheets[i], warnings);
	note_columns(&input->columns, warnings);
}
