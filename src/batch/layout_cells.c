/* What kind of cell each column of a layout holds, for a sink that can write many at once. */
#include "batch/layout.h"

/* NULL unless the outcome is a flag, or one of some short words. */
static const struct padded_word *pad_words(const struct field *outcome, struct arena *memory)
{
	static const char *const digits[] = {"0", "1"};
	static const struct field flag = {WORDS(digits)};
	const struct words *words = outcome->type == FIELD_FLAG ? &flag.words : &outcome->words;

	if (outcome->type != FIELD_FLAG && outcome->type != FIELD_WORD)
		return NULL;
	struct padded_word *padded = arena_allocate(memory, words->count, sizeof(*padded));

	for (size_t i = 0; i < words->count; i++) {
		size_t length = strlen(word_at(words, i));

		if (length > sizeof(padded[i].text))
			return NULL;
		memcpy(padded[i].text, word_at(words, i), length);
		padded[i].length = (uint8_t)length;
	}
	return padded;
}

static struct planned_cell plan_cell(struct layout *layout, const struct field *outcome)
{
	if (!outcome || layout->as_baseline || (layout->has_means && outcome->type == FIELD_FLAG))
		return (struct planned_cell){.kind = PLAN_OTHER};
	struct planned_cell cell = {PLAN_OTHER, outcome->slot, pad_words(outcome, &layout->memory)};

	if (cell.words)
		cell.kind = PLAN_WORD;
	else if (outcome->type == FIELD_TEXT)
		cell.kind = PLAN_TEXT;
	else if (field_is_numeric(outcome) && outcome->unit != UNIT_CHANCE)
		cell.kind = PLAN_AMOUNT;
	return cell;
}

void layout_plan_cells(struct layout *layout)
{
	struct row_plan *plan = &layout->plan;

	plan->cells = arena_allocate(&layout->memory, layout->count + 1, sizeof(*plan->cells));
	plan->unchecked = arena_allocate(&layout->memory, layout->count, sizeof(*plan->unchecked));
	for (size_t i = 0; i < layout->count; i++) {
		const struct output_column *output = &layout->items[i];
		bool repeats_input = output->source <= FROM_NUMBER_CELL && output->column == i &&
		                     !output->assigned;

		plan->cells[i] = plan_cell(layout, output->outcome);
		if (output->outcome)
			plan->value_count++;
		if (!repeats_input || plan->leading_cells != i)
			continue;
		plan->leading_cells++;
		if (!output->checked)
			plan->unchecked[plan->unchecked_count++] = i;
	}
	plan->cells[layout->count].kind = PLAN_END;
}
