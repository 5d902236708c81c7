#include "analysis/fight_comparison.h"

#include "analysis/built_in_fight.h"
#include "batch/input.h"
#include "sheet/memory_table.h"
#include "support/memory.h"

#include <stdlib.h>

static const struct play_options as_fight = {.mode = &fight_mode};

struct fights {
	const struct fight_comparison *comparison;
	struct input input;

	/* The next three have an item for each outcome of each row. */
	union value *values[VERSIONS];
	struct text *causes;
	struct arena memory;
};

/* A row with no id only leads up to those that are compared, so its outcomes are left empty. */
static union value *play_fights(struct fights *fights, const struct rules *rules)
{
	const struct outcome_list *outcomes = fights->comparison->outcomes;
	union value *values = arena_allocate(
		&fights->memory, fights->input.kept.count * outcomes->count, sizeof(*values));
	struct diagnostics ignored = {0};
	struct evaluator evaluator;
	const struct hit *hit = &evaluator.encounter.hit;

	evaluator_open(&evaluator, &as_fight, &fights->input.columns, rules, &ignored);
	for (size_t row = 0; row < fights->input.kept.count; row++) {
		bool kept = evaluate_row(&evaluator, &fights->input.kept.items[row]) &&
		            input_given(hit, IN_ID);

		for (size_t i = 0; i < outcomes->count; i++) {
			union value value = kept ? hit->out[outcomes->items[i]->slot] : NO_VALUE;

			if (outcomes->items[i]->type == FIELD_TEXT && has_value(value))
				value.text = arena_string(&fights->memory, value.text);
			values[row * outcomes->count + i] = value;
		}
	}
	evaluator_close(&evaluator);
	warnings_free(&ignored.warnings);
	return values;
}

static void try_change(struct fights *fights, size_t index)
{
	const struct fight_comparison *comparison = fights->comparison;
	const struct change *change = &comparison->sides->changes.items[index];
	const struct tolerance any = {.finest = comparison->tolerance.finest / 4};
	size_t width = comparison->outcomes->count;
	struct rules *rules = change_apply_alone(change, comparison->sides->rules, OLD);

	if (!rules)
		return;
	const union value *alone = play_fights(fights, rules);

	for (size_t row = 0; row < fights->input.kept.count; row++) {
		bool moved = false;

		for (size_t at = row * width; at < (row + 1) * width; at++) {
			const struct field *outcome = comparison->outcomes->items[at % width];
			const union value old = fights->values[OLD][at];

			if (!values_differ(outcome, old, fights->values[NEW][at],
			                   &comparison->tolerance))
				continue;
			if (!values_differ(outcome, old, alone[at], &any))
				continue;
			text_join(&fights->causes[at], "|", change->name);
			moved = true;
		}
		comparison->summary->rows_moved[index] += moved;
	}
	rules_free(rules);
}

static void report_row(const struct fights *fights, size_t index)
{
	const struct fight_comparison *comparison = fights->comparison;
	struct diff_summary *summary = comparison->summary;
	const char *id = fights->input.kept.items[index].cells[0].text;
	struct difference differences[OUTCOME_SLOTS];
	size_t count = 0;

	if (!*id)
		return;
	summary->rows++;
	for (size_t i = 0; i < comparison->outcomes->count; i++) {
		size_t at = index * comparison->outcomes->count + i;

		if (fights->causes[at].length > 0)
			differences[count++] = (struct difference){
				comparison->outcomes->items[i],
				{fights->values[OLD][at], fights->values[NEW][at]},
				fights->causes[at]};
	}
	summary->changed_rows += count > 0;
	summary->changed_outcomes += (long)count;
	comparison->report(&(struct changed_row){summary->rows, id, id, differences, count},
	                   comparison->context);
}

static bool needs_a_fight(const struct fight_comparison *comparison, size_t index)
{
	const struct change *change = &comparison->sides->changes.items[index];

	if (change->kind != CHANGED_SETTING && change->kind != CHANGED_ENTRY)
		return false;
	return change->use == USE_TIME && comparison->summary->rows_moved[index] == 0;
}

static void compare(struct fights *fights)
{
	const struct fight_comparison *comparison = fights->comparison;
	size_t cell_count = fights->input.kept.count * comparison->outcomes->count;

	fights->causes = arena_allocate(&fights->memory, cell_count, sizeof(*fights->causes));
	for (enum version at = OLD; at < VERSIONS; at++)
		fights->values[at] = play_fights(fights, comparison->sides->rules[at]);
	for (size_t i = 0; i < comparison->sides->changes.count; i++)
		if (needs_a_fight(comparison, i))
			try_change(fights, i);
	for (size_t row = 0; row < fights->input.kept.count; row++)
		report_row(fights, row);
	for (size_t at = 0; at < cell_count; at++)
		text_free(&fights->causes[at]);
}

void compare_by_fights(const struct fight_comparison *comparison)
{
	const struct rules *rules = comparison->sides->rules[NEW];
	struct fights fights = {.comparison = comparison};
	struct text table = {0};
	const struct input_plan plan = {rules, &(struct input_options){.no_input = false},
	                                &as_fight, .built_in = &table};
	struct diag cannot_fail;
	bool needed = false;

	for (size_t i = 0; i < comparison->sides->changes.count; i++)
		needed |= needs_a_fight(comparison, i);
	if (!needed)
		return;
	built_in_fight_write(rules, &(struct sink){&memory_format, .out = &table});
	if (input_open(&fights.input, &plan, &cannot_fail)) {
		input_keep(&fights.input, &cannot_fail);
		compare(&fights);
	}

	input_close(&fights.input);
	arena_free(&fights.memory);
	text_free(&table);
}
