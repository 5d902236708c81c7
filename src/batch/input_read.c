/* Reading the rows of all files in turn, and repeating them for lists and ranges. */
#include "batch/groups.h"
#include "batch/input.h"

enum { MOST_CELLS_AT_ONCE = 1 << 16, MOST_BYTES_AT_ONCE = 1 << 18, KEPT_ROW_LIMIT = 1000000 };

static enum read_status read_files(struct input *input, struct batch *batch, size_t wanted,
                                   struct diag *diag)
{
	if (input->sheet_count == 0) {
		batch_add(batch, input->columns.count);
		return READ_END;
	}
	struct sheet *sheet = input->sheets[input->current_sheet];

	sheet->width = input->columns.count;
	enum read_status status = sheet_read(sheet, batch, wanted, diag);

	if (status != READ_END || input->current_sheet + 1 == input->sheet_count)
		return status;
	input->current_sheet++;
	return READ_OK;
}

/* False if the row's combatant has fewer moves. One with none at all keeps a row with no move. */
static bool assign_move(struct input *input, const struct assignment *assignment, size_t number,
                        struct row *row)
{
	int slot = assignment->move_owner == ATTACKER ? IN_ATTACKER : IN_DEFENDER;
	size_t column = columns_find_slot(&input->columns, COLUMN_INPUT, slot);
	const char *name = column == NO_COLUMN ? "" : row->cells[column].text;

	input->moves.count = 0;
	group_moves(input->rules, *name ? name : input->rules->input_defaults[slot].text,
	            &input->moves);
	if (number >= input->moves.count)
		return number == 0;
	const char *move = input->moves.items[number];

	row->cells[assignment->column] = (struct cell){move, strlen(move)};
	return true;
}

static bool assign_moves(struct input *input, struct row *row)
{
	size_t variant = row->variant;

	for (size_t i = input->assignment_count; i-- > 0;) {
		const struct assignment *assignment = &input->assignments[i];
		size_t number = assignment_move_number(assignment, variant % assignment->count);

		if (number != NO_MOVE && !assign_move(input, assignment, number, row))
			return false;
		variant /= assignment->count;
	}
	return true;
}

/* The last assignment changes fastest. Returns false for a variant that this row does not have. */
static bool assign_variant(struct input *input, struct row *row, size_t variant,
                           struct arena *memory)
{
	row->variant = variant;
	for (size_t i = input->assignment_count; i-- > 0;) {
		const struct assignment *assignment = &input->assignments[i];

		row->cells[assignment->column] =
			assignment_value(assignment, variant % assignment->count, memory);
		variant /= assignment->count;
	}
	return !input->has_moves || assign_moves(input, row);
}

static size_t end_of_fight(const struct input *input)
{
	size_t column = columns_find_slot(&input->columns, COLUMN_INPUT, IN_FIGHT);
	const struct row *rows = input->held.items;

	if (column == NO_COLUMN)
		return input->held.count;
	for (size_t i = input->group + 1; i < input->held.count; i++)
		if (!cell_is_blank(&rows[i].cells[column]) &&
		    !same_name(rows[i].cells[column].text, rows[input->group].cells[column].text))
			return i;
	return input->held.count;
}

/* Finds the next rows to repeat. Fights are repeated whole, so all of them are read first. */
static bool next_group(struct input *input, size_t wanted)
{
	input->group = input->group_end;
	if (input->group == input->held.count && input->held_status == READ_OK) {
		batch_empty(&input->held);
		input->group = input->group_end = 0;
		do
			input->held_status =
				read_files(input, &input->held, wanted, &input->held_trouble);
		while (input->repeats_fights && input->held_status == READ_OK);
	}
	input->next_row = input->group;
	input->next_variant = 0;
	if (input->group == input->held.count)
		return false;
	input->group_end = input->repeats_fights ? end_of_fight(input) : input->group + 1;
	return true;
}

static bool group_is_done(const struct input *input)
{
	return input->group == input->group_end || input->next_variant == input->variants;
}

static enum read_status repeat_rows(struct input *input, struct batch *batch, size_t wanted,
                                    struct diag *diag)
{
	size_t bytes = 0;

	while (batch->count < wanted && bytes < MOST_BYTES_AT_ONCE) {
		bool must_read =
			input->group_end == input->held.count && input->held_status == READ_OK;

		if (group_is_done(input) && must_read && batch->count > 0)
			return READ_OK;
		if (group_is_done(input) && !next_group(input, wanted)) {
			*diag = input->held_trouble;
			return input->held_status;
		}
		struct row *row = batch_add_copy(batch, &input->held.items[input->next_row],
		                                 input->columns.count);

		if (!assign_variant(input, row, input->next_variant, &batch->memory))
			batch->count--;
		for (size_t i = 0; i < input->columns.count; i++)
			bytes += row->cells[i].length;
		if (++input->next_row == input->group_end) {
			input->next_row = input->group;
			input->next_variant++;
		}
	}
	return READ_OK;
}

static enum read_status read_kept(struct input *input, struct batch *batch, size_t wanted)
{
	while (batch->count < wanted && input->next_kept < input->kept.count)
		batch_add_copy(batch, &input->kept.items[input->next_kept++], input->columns.count);
	return input->next_kept < input->kept.count ? READ_OK : READ_END;
}

enum read_status input_read(struct input *input, struct batch *batch, size_t wanted,
                            struct diag *diag)
{
	size_t most_rows = MOST_CELLS_AT_ONCE / (input->columns.count + 1);
	enum read_status status;

	if (input->is_kept)
		return read_kept(input, batch, wanted);
	if (wanted > most_rows)
		wanted = most_rows + 1;
	if (input->variants > 1) {
		status = repeat_rows(input, batch, wanted, diag);
	} else {
		status = read_files(input, batch, wanted, diag);
		if (input->assignment_count > 0)
			for (size_t i = 0; i < batch->count; i++)
				assign_variant(input, &batch->items[i], 0, &batch->memory);
	}
	for (size_t i = 0; i < batch->count; i++)
		batch->items[i].number = ++input->row_count;
	if (input->variants == 1 || input->row_count <= ASSIGNED_ROW_LIMIT)
		return status;
	batch->count -= (size_t)(input->row_count - ASSIGNED_ROW_LIMIT);
	diag_set(diag, TOO_MANY_ROWS);
	return READ_FAILED;
}

bool input_keep(struct input *input, struct diag *diag)
{
	struct batch part = {0};
	enum read_status status = input->is_kept ? READ_END : READ_OK;

	while (status == READ_OK && input->kept.count <= KEPT_ROW_LIMIT) {
		batch_empty(&part);
		status = input_read(input, &part, MOST_CELLS_AT_ONCE, diag);
		for (size_t i = 0; i < part.count; i++)
			batch_add_copy(&input->kept, &part.items[i], input->columns.count);
	}
	batch_free(&part);
	input->is_kept = true;
	input->next_kept = 0;
	if (input->kept.count > KEPT_ROW_LIMIT)
		return FAIL(diag, "more rows than this command's limit of a million");
	return status == READ_END;
}

bool input_is_at_hand(const struct input *input)
{
	if (input->is_kept || input->sheet_count == 0 || !group_is_done(input))
		return true;
	return sheet_has_row_at_hand(input->sheets[input->current_sheet]);
}

bool input_would_wait(const struct input *input)
{
	return !input_is_at_hand(input) && sheet_would_wait(input->sheets[input->current_sheet]);
}
