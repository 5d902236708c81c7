/* Joining the headers of all files, and the assignments, into one set of columns. */
#include "batch/input.h"
#include "support/memory.h"
#include "support/terminal.h"

#include <stdlib.h>

size_t input_ensure_column(struct input *input, const struct column *column)
{
	size_t index = columns_find(&input->columns, column);

	if (index != NO_COLUMN)
		return index;
	PUSH(&input->columns, *column);
	return input->columns.count - 1;
}

size_t input_ensure_input(struct input *input, const struct rules *rules, int slot)
{
	const struct field *field = field_by_slot(rules->selection.catalog, INPUTS, slot);

	return input_ensure_column(input,
	                           &(struct column){field->name, COLUMN_INPUT, .field = field});
}

static bool is_new_column(const struct columns *earlier, const struct column *column,
                          struct diag *diag)
{
	/* The count is for the static analyser, which cannot see into columns_find(). */
	size_t twin = earlier->count > 0 ? columns_find(earlier, column) : NO_COLUMN;

	return twin == NO_COLUMN ||
	       FAIL(diag, "two columns mean the same, this and " QUOTED "; rename or delete one",
	            earlier->items[twin].name);
}

/* One file's own columns, in which no name may come twice. */
static bool classify_header(const struct sheet *sheet, const struct rules *rules,
                            struct columns *own, struct diag *diag)
{
	for (size_t i = 0; i < sheet->column_count; i++) {
		struct column column;

		if (sheet->columns[i].dropped)
			continue;
		bool known = column_classify(&column, sheet->columns[i].name, rules, diag);

		column.file = sheet->name;
		column.line = sheet->header_line;
		if (!known || !is_new_column(own, &column, diag)) {
			column_locate(&column, diag);
			return false;
		}
		PUSH(own, column);
	}
	columns_find_results(own, rules);
	return true;
}

static bool join_header(struct input *input, struct sheet *sheet, const struct rules *rules,
                        struct diag *diag)
{
	struct columns own = {0};
	bool classified = classify_header(sheet, rules, &own, diag);

	for (size_t i = 0; classified && i < sheet->column_count; i++) {
		struct sheet_column *column = &sheet->columns[i];

		if (column->dropped)
			continue;
		column->numeric = column_is_numeric(&own.items[column->place]);
		column->place = input_ensure_column(input, &own.items[column->place]);
	}
	free(own.items);
	return classified;
}

static bool add_sheet(struct input *input, struct sheet *sheet, const struct rules *rules,
                      struct diag *diag)
{
	input->sheets[input->sheet_count++] = sheet;
	return join_header(input, sheet, rules, diag);
}

static bool open_sheet(struct input *input, const struct input_plan *plan, const char *path,
                       struct diag *diag)
{
	const struct header_search search = {
		column_is_known, plan->rules->selection.catalog,
		.expected = "columns such as attacker, defender and damage"};
	struct sheet *sheet = sheet_open(path, &plan->options->hints, &search, diag);

	return sheet && add_sheet(input, sheet, plan->rules, diag);
}

static bool open_sheets(struct input *input, const struct input_plan *plan, struct diag *diag)
{
	bool no_input = plan->options->no_input;

	input->sheets = allocate(plan->path_count + 1, sizeof(struct sheet *));
	if (no_input && plan->path_count > 0)
		return FAIL(diag, "-n reads no file, but " QUOTED " is one", plan->paths[0]);
	if (no_input)
		return true;
	if (plan->built_in)
		return add_sheet(input, sheet_open_table("built-in hits", plan->built_in),
		                 plan->rules, diag);
	if (plan->path_count == 0 && is_terminal(STANDARD_INPUT))
		return FAIL(diag,
		            "no input: name a file, use -n with assignments, or give - to type "
		            "rows; see `hitcalc --help`");
	if (plan->path_count == 0)
		return open_sheet(input, plan, "-", diag);
	for (size_t i = 0; i < plan->path_count; i++)
		if (!open_sheet(input, plan, plan->paths[i], diag))
			return false;
	return true;
}

static bool assign(struct input *input, const char *text, const struct rules *rules,
                   struct diag *diag)
{
	struct assignment *assignment = &input->assignments[input->assignment_count++];
	size_t length = strcspn(text, "=");
	struct column column;

	if (!column_classify_settable(&column, arena_copy(&input->memory, text, length), rules,
	                              diag))
		return false;
	if (!assignment_read(assignment, &column, text + length + 1, rules, &input->memory, diag))
		return column_locate(&column, diag);
	assignment->column = input_ensure_column(input, &column);
	if (input->columns.items[assignment->column].assigned)
		return FAIL(diag,
		            QUOTED " is assigned twice; for several values, write a list: a,b",
		            column.name);
	input->columns.items[assignment->column].assigned = true;
	if (assignment->count > ASSIGNED_ROW_LIMIT / input->variants)
		return FAIL(diag, TOO_MANY_ROWS);
	input->variants *= assignment->count;
	input->has_moves |= assignment->move_owner != ROLES;
	return true;
}

/* The file's cells are overruled, so they have no say in the decimal mark. */
static void ignore_overruled_cells(const struct columns *columns, struct sheet *sheet)
{
	for (size_t i = 0; i < sheet->column_count; i++) {
		struct sheet_column *column = &sheet->columns[i];

		if (!column->dropped && columns->items[column->place].assigned)
			column->numeric = false;
	}
}

bool input_open(struct input *input, const struct input_plan *plan, struct diag *diag)
{
	const struct strings *assignments = &plan->options->assignments;

	*input = (struct input){
		.rules = plan->rules, .variants = 1, .repeats_fights = plan->play->mode->is_log};
	input->assignments =
		arena_allocate(&input->memory, assignments->count, sizeof(*input->assignments));
	if (!open_sheets(input, plan, diag))
		return false;
	for (size_t i = 0; i < assignments->count; i++)
		if (!assign(input, assignments->items[i], plan->rules, diag))
			return false;
	for (size_t i = 0; i < input->sheet_count; i++)
		ignore_overruled_cells(&input->columns, input->sheets[i]);
	for (size_t i = 0; i < input->columns.count; i++) {
		struct column *column = &input->columns.items[i];

		column->parsed = column_is_parsed(column, plan->rules, plan->play);
		column->built_in = plan->built_in && !column->assigned;
	}
	return true;
}

void input_close(struct input *input)
{
	for (size_t i = 0; i < input->sheet_count; i++)
		sheet_close(input->sheets[i]);
	free(input->sheets);
	free(input->columns.items);
	batch_free(&input->held);
	batch_free(&input->kept);
	free(input->moves.items);
	arena_free(&input->memory);
}
