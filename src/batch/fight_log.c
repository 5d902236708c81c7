#include "batch/fight_log.h"

enum { MILLISECOND_DECIMALS = 3 };

void fight_log_add_columns(struct input *input, const struct rules *rules)
{
	input_ensure_input(input, rules, IN_DEFENDER);
	input_ensure_input(input, rules, IN_TIME);
	input_ensure_input(input, rules, IN_ACTION);
}

/* Spelt so that no decimal mark can make a thousand of it. */
static const char *time_text(struct arena *memory, double time, enum decimal_mark mark)
{
	char digits[NUMBER_SIZE];

	number_write(digits, time / SECOND_MS, MILLISECOND_DECIMALS);
	bool doubtful = number_spelling(digits) == SPELT_DOUBTFUL_POINT && mark != MARK_POINT &&
	                mark != MARK_ASSUMED_POINT;

	return arena_printf(memory, "%s%s", digits, doubtful ? "0" : "");
}

/* What the log says in an input column that the row left empty. */
static const char *filling(struct arena *memory, const char *label, int slot, const struct row *row,
                           const struct hit *hit)
{
	switch (slot) {
	case IN_TIME:
		return time_text(memory, hit->time, row->mark);
	case IN_ACTION:
		return action_name(hit->rules->selection.catalog, hit->action);
	case IN_DEFENDER:
		return hit->defender->name;
	case IN_ATTACKER:
		return is_event(hit->action) ? hit->attacker->name : "";
	case IN_FIGHT:
		return arena_string(memory, label);
	default:
		return "";
	}
}

static bool describes_event(const struct column *column)
{
	int slot = column->role == COLUMN_INPUT ? column->field->slot : -1;

	return slot == IN_ID || slot == IN_ATTACKER || slot == IN_DEFENDER || slot == IN_TIME ||
	       slot == IN_ACTION;
}

const struct row *fight_log_row(struct batch *scratch, const char *label,
                                const struct columns *columns, const struct row *row,
                                const struct hit *hit)
{
	batch_empty(scratch);
	struct row *logged = batch_add_copy(scratch, row, columns->count);

	for (size_t i = 0; i < columns->count; i++) {
		const struct column *column = &columns->items[i];
		struct cell *cell = &logged->cells[i];

		if (is_event(hit->action) &&
		    (!column->assigned || describes_event(column) || column->role == COLUMN_EXPECT))
			*cell = EMPTY_CELL;
		if (column->role == COLUMN_INPUT && cell_is_blank(cell)) {
			cell->text =
				filling(&scratch->memory, label, column->field->slot, row, hit);
			cell->length = strlen(cell->text);
		}
	}
	return logged;
}
