#include "batch/layout.h"

#include "support/memory.h"

#include <stdlib.h>

#define ERROR_COLUMN "error"

static void add_stage(const struct rules *rules, enum stage stage, struct outcome_list *list)
{
	struct field_cursor cursor = {.catalog = rules->selection.catalog, .kind = OUTCOMES};

	for (const struct field *outcome; (outcome = field_next(&cursor));)
		if (outcome->stage == stage &&
		    (outcome->slot < MAIN_OUTCOMES || field_in_force(rules, OUTCOMES, outcome)))
			PUSH(list, outcome);
}

static void add_mode(const struct rules *rules, const struct play_options *play,
                     struct outcome_list *list)
{
	for (enum stage stage = HIT_STAGES; stage < STAGE_COUNT; stage++)
		if (play_has_field(play, &(struct field){.stage = stage}))
			add_stage(rules, stage, list);
}

void outcomes_in_force(const struct rules *rules, const struct play_options *play,
                       struct outcome_list *list)
{
	for (enum stage stage = 0; stage < HIT_STAGES; stage++)
		add_stage(rules, stage, list);
	add_mode(rules, play, list);
}

static void add_usual_odds(const struct rules *rules, const struct play_mode *mode,
                           struct outcome_list *list)
{
	char name[LIST_ITEM_SIZE];

	for (const char *names = mode->usual_odds; list_next(&names, ',', name);)
		PUSH(list, field_by_name(rules->selection.catalog, OUTCOMES, name));
}

static void choose_outcomes(const struct rules *rules, const struct layout_options *options,
                            struct outcome_list *list)
{
	if (options->all) {
		outcomes_in_force(rules, options->play, list);
		return;
	}
	if (options->play->lists_odds) {
		add_usual_odds(rules, options->play->mode, list);
		return;
	}
	if (options->stage) {
		for (enum stage stage = 0; stage < HIT_STAGES; stage++)
			if (strcmp(stage_names[stage], options->stage) == 0)
				add_stage(rules, stage, list);
	} else if (!options->play->mode->is_summary) {
		for (int slot = 0; slot < MAIN_OUTCOMES; slot++)
			PUSH(list, field_by_slot(rules->selection.catalog, OUTCOMES, slot));
	}
	add_mode(rules, options->play, list);
}

struct output_column layout_input_column(const struct columns *columns, size_t index)
{
	const struct column *column = &columns->items[index];
	const struct field *field = column->field;
	bool numeric = field && column_is_numeric(column);
	bool flag = field && column->role != COLUMN_OUTCOME && field->type == FIELD_FLAG;

	return (struct output_column){column->name, numeric || flag ? FROM_NUMBER_CELL : FROM_CELL,
	                              .column = index, .assigned = column->assigned,
	                              .checked = numeric && field->type != FIELD_BEARING &&
	                                         column->parsed};
}

static struct output_column column_for_outcome(struct layout *layout, const struct field *outcome,
                                               size_t column)
{
	const char *name = layout->as_baseline
	                           ? arena_printf(&layout->memory, "expect.%s", outcome->name)
	                           : outcome->name;

	return (struct output_column){name, FROM_OUTCOME, outcome, .column = column};
}

static bool has_outcome(const struct layout *layout, const struct field *outcome)
{
	for (size_t i = 0; i < layout->count; i++)
		if (layout->items[i].outcome == outcome)
			return true;
	return false;
}

static bool is_listed(const struct outcome_list *list, const struct field *outcome)
{
	for (size_t i = 0; i < list->count; i++)
		if (list->items[i] == outcome)
			return true;
	return false;
}

static bool refuse_overwriting(const struct column *column, const struct catalog *catalog,
                               struct diag *diag)
{
	diag_set(diag, "an outcome has this name and would overwrite it; rename it");
	column_suggest(column->name, catalog, false, diag);
	return column_locate(column, diag);
}

static void place_input_column(struct layout *layout, const struct columns *columns, size_t index,
                               const struct outcome_list *chosen,
                               const struct layout_options *options)
{
	const struct column *column = &columns->items[index];
	bool renewed = column->role == COLUMN_EXPECT
	                       ? layout->as_baseline && is_listed(chosen, column->field)
	                       : column->recomputed && play_has_field(options->play, column->field);

	if (renewed && !has_outcome(layout, column->field))
		PUSH(layout, column_for_outcome(layout, column->field,
		                                column->recomputed ? index : NO_COLUMN));
	else if (options->keep_going && same_name(column->name, ERROR_COLUMN) &&
	         columns_hold_results(columns))
		PUSH(layout, (struct output_column){column->name, FROM_ERROR, .column = NO_COLUMN});
	else if (!renewed)
		PUSH(layout, layout_input_column(columns, index));
}

static bool place_everything(struct layout *layout, const struct columns *columns,
                             const struct rules *rules, const struct layout_options *options,
                             struct diag *diag)
{
	struct outcome_list chosen = {0};
	bool placed = true;

	choose_outcomes(rules, options, &chosen);
	for (size_t i = 0; placed && i < columns->count; i++) {
		const struct column *column = &columns->items[i];

		if (column->role == COLUMN_OUTCOME && !column->recomputed &&
		    is_listed(&chosen, column->field))
			placed = refuse_overwriting(column, rules->selection.catalog, diag);
		else
			place_input_column(layout, columns, i, &chosen, options);
	}
	for (size_t i = 0; i < chosen.count; i++)
		if (!has_outcome(layout, chosen.items[i]))
			PUSH(layout, column_for_outcome(layout, chosen.items[i], NO_COLUMN));
	free(chosen.items);
	return placed;
}

static bool refuse_unlisted(const char *name, const struct columns *columns,
                            const struct catalog *catalog, struct diag *diag)
{
	struct suggestion suggestion = {.typed = name};

	for (size_t i = 0; i < columns->count; i++)
		suggestion_offer(&suggestion, columns->items[i].name);
	suggest_fields(catalog, OUTCOMES, &suggestion);
	diag_set(diag, QUOTED " is neither a column of the input nor an outcome", name);
	suggestion_append(&suggestion, "", diag);
	return false;
}

static bool refuse_other_mode(const struct field *outcome, const struct layout_options *options,
                              struct diag *diag)
{
	const char *stage = stage_names[outcome->stage];

	if (options->optional_stages & STAGE_BIT(outcome->stage))
		return FAIL(diag, "%s needs --%s", outcome->name, stage);
	return FAIL(diag, "%s is an outcome of `hitcalc %s`", outcome->name, stage);
}

bool layout_find(struct output_column *placed, const char *name, const struct columns *columns,
                 const struct rules *rules, const struct layout_options *options, struct diag *diag)
{
	struct column wanted;

	if (!column_classify(&wanted, name, rules, diag))
		return column_locate(&wanted, diag);
	size_t index = columns_find(columns, &wanted);
	bool computed =
		wanted.role == COLUMN_OUTCOME && play_has_field(options->play, wanted.field);

	if (computed && index != NO_COLUMN && !columns->items[index].recomputed)
		return refuse_overwriting(&columns->items[index], rules->selection.catalog, diag);
	if (computed)
		*placed = (struct output_column){wanted.field->name, FROM_OUTCOME, wanted.field,
		                                 .column = index};
	else if (index != NO_COLUMN)
		*placed = layout_input_column(columns, index);
	else if (wanted.role == COLUMN_OUTCOME)
		return refuse_other_mode(wanted.field, options, diag);
	else
		return refuse_unlisted(name, columns, rules->selection.catalog, diag);
	return true;
}

static bool place_listed(struct layout *layout, const struct columns *columns,
                         const struct rules *rules, const struct layout_options *options,
                         struct diag *diag)
{
	char name[LIST_ITEM_SIZE];
	for (const char *names = options->columns; list_next(&names, ',', name);) {
		struct output_column placed = {ERROR_COLUMN, FROM_ERROR, .column = NO_COLUMN};
		bool is_error = options->keep_going && same_name(name, ERROR_COLUMN);

		if (!is_error && !layout_find(&placed, name, columns, rules, options, diag))
			return FAIL_AT(diag, "--columns: ");
		PUSH(layout, placed.outcome
		                     ? column_for_outcome(layout, placed.outcome, placed.column)
		                     : placed);
	}
	return layout->count > 0 || FAIL(diag, "--columns: no column is named");
}

static bool place_error(struct layout *layout, struct diag *diag)
{
	for (size_t i = 0; i < layout->count; i++)
		if (same_name(layout->items[i].name, ERROR_COLUMN))
			return layout->items[i].source == FROM_ERROR ||
			       FAIL(diag,
			            "--keep-going would overwrite the column \"error\"; rename it");
	PUSH(layout, (struct output_column){ERROR_COLUMN, FROM_ERROR, .column = NO_COLUMN});
	return true;
}

bool layout_plan(struct layout *layout, const struct columns *columns, const struct rules *rules,
                 const struct layout_options *options, const struct field *also, struct diag *diag)
{
	*layout = (struct layout){.as_baseline = options->expect,
	                          .has_means = play_gives_means(options->play)};
	bool placed = options->columns ? place_listed(layout, columns, rules, options, diag)
	                               : place_everything(layout, columns, rules, options, diag);

	if (!placed)
		return false;
	if (options->keep_going && !place_error(layout, diag))
		return false;
	bool wants_also = also && (!options->columns || options->play->lists_odds);

	if (wants_also && !has_outcome(layout, also))
		PUSH(layout, column_for_outcome(layout, also, NO_COLUMN));
	layout->header = arena_allocate(&layout->memory, layout->count, sizeof(*layout->header));
	for (size_t i = 0; i < layout->count; i++) {
		struct output_column *output = &layout->items[i];

		layout->header[i] = output->name;
		if (output->source == FROM_CELL && columns->items[output->column].recomputed)
			output->source = LEFT_EMPTY;
	}
	layout_plan_cells(layout);
	return true;
}

void layout_note_emptied(const struct layout *layout, struct warnings *warnings)
{
	struct text names = {0};

	for (size_t i = 0; i < layout->count; i++)
		if (layout->items[i].source == LEFT_EMPTY)
			text_join(&names, ", ", layout->items[i].name);
	if (names.length > 0)
		add_note(
			warnings,
			"this run does not work out these earlier results, so they are emptied: %s",
			text_string(&names));
	text_free(&names);
}

void layout_free(struct layout *layout)
{
	free(layout->items);
	arena_free(&layout->memory);
}
