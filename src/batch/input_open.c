/* Joining the headers of all files, and the assignments, into one set of columns. */
#include "batch/input.h"
#include "support/memory.h"

#include <stdlib.h>
#include <unistd.h>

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

static bool open_sheet(struct input *input, struct session *session, const struct input_plan *plan,
                       const char *path)
{
	const struct header_search search = {
		column_is_known, session->catalog,
		.expected = "columns such as attacker, defender and damage"};
	struct sheet *sheet = &input->sheets[input->sheet_count++];
	struct byte_source memory;
	bool opened;

	if (plan->sheet) {
		byte_source_from_memory(&memory, plan->sheet->bytes, plan->sheet->length,
		                        plan->sheet->length);
		opened = sheet_start(sheet, path, &memory, &(struct sheet_hints){0}, search,
		                     &session->error);
	} else {
		opened = sheet_open(sheet, path, &session->options.hints, search, &session->error);
	}
	return opened && join_header(input, sheet, plan->rules, &session->error);
}

static bool open_sheets(struct input *input, struct session *session, const struct input_plan *plan)
{
	input->sheets = allocate(plan->path_count, sizeof(*input->sheets));
	if (session->options.no_input)
		return plan->path_count == 0 ||
		       FAIL(&session->error, "-n reads no file, but " QUOTED " is one",
		            plan->paths[0]);
	if (plan->sheet)
		return open_sheet(input, session, plan, "built-in hits");
	if (plan->path_count == 0 && isatty(STDIN_FILENO))
		return FAIL(&session->error,
		            "no input: name a file, use -n with assignments, or give - to type "
		            "rows; see `hitcalc --help`");
	if (plan->path_count == 0)
		return open_sheet(input, session, plan, "-");
	for (size_t i = 0; i < plan->path_count; i++)
		if (!open_sheet(input, session, plan, plan->paths[i]))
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
	enum expansion expansion = column.role == COLUMN_EXPECT ? AS_ONE_VALUE
	                           : column_is_numeric(&column) ? AS_LIST_OF_RANGES
	                                                        : AS_LIST;

	if (!assignment_read(assignment, text + length + 1, expansion, &input->memory, diag))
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
	return true;
}

/* The file's cells are overruled, so they have no say in the decimal mark. */
static void ignore_overruled_cells(struct input *input)
{
	for (struct sheet *sheet = input->sheets; sheet < input->sheets + input->sheet_count;
	     sheet++)
		for (size_t i = 0; i < sheet->column_count; i++)
			if (!sheet->columns[i].dropped &&
			    input->columns.items[sheet->columns[i].place].assigned)
				sheet->columns[i].numeric = false;
}

bool input_open(struct input *input, struct session *session, const struct input_plan *plan)
{
	const struct strings *assignments = &session->options.assignments;

	*input = (struct input){.variants = 1,
	                        .repeats_fights = session->options.mode == MODE_FIGHT};
	input->assignments =
		arena_allocate(&input->memory, assignments->count, sizeof(*input->assignments));
	if (!open_sheets(input, session, plan))
		return false;
	for (size_t i = 0; i < assignments->count; i++)
		if (!assign(input, assignments->items[i], plan->rules, &session->error))
			return false;
	ignore_overruled_cells(input);
	for (size_t i = 0; i < input->columns.count; i++)
		input->columns.items[i].parsed = column_is_parsed(
			&input->columns.items[i], plan->rules, session->options.mode);
	for (size_t i = 0; plan->sheet && i < input->columns.count; i++)
		input->columns.items[i].built_in = !input->columns.items[i].assigned;
	return true;
}

bool input_open_operands(struct input *input, struct session *session, const struct rules *rules)
{
	const struct strings *operands = &session->options.operands;

	return input_open(input, session,
	                  &(struct input_plan){rules, .paths = operands->items,
	                                       .path_count = operands->count});
}

void input_close(struct input *input)
{
	for (size_t i = 0; i < input->sheet_count; i++)
		sheet_close(&input->sheets[i]);
	free(input->sheets);
	free(input->columns.items);
	batch_free(&input->held);
	arena_free(&input->memory);
}
