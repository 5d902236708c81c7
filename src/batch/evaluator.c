#include "batch/evaluator.h"

#include "support/hash.h"
#include "support/memory.h"

#include <stdlib.h>

bool outcome_in_mode(const struct field *outcome, const struct options *options)
{
	switch (outcome->stage) {
	case STAGE_FIGHT:
		return options->mode == MODE_FIGHT;
	case STAGE_TTK:
		return options->mode == MODE_TTK;
	case STAGE_TRIALS:
		return options->plan.trials > 0;
	case STAGE_WITHIN:
		return options->plan.within >= 0;
	default:
		return true;
	}
}

static struct values *values_for(struct evaluator *evaluator, enum column_role role)
{
	switch (role) {
	case COLUMN_INPUT:
		return &evaluator->encounter.inputs;
	case COLUMN_ATTACKER:
		return &evaluator->encounter.fighters[ATTACKER].stats;
	case COLUMN_DEFENDER:
		return &evaluator->encounter.fighters[DEFENDER].stats;
	case COLUMN_RULE:
		return &evaluator->encounter.settings;
	default:
		return NULL;
	}
}

static struct binding binding_for(const struct column *column, size_t index, struct values *target)
{
	int slot = column->field->slot;
	struct binding binding = {index, column, target, .slot = slot,
	                          .origin = column->assigned ? ORIGIN_ASSIGNMENT : ORIGIN_CELL};

	if (target) {
		binding.value = &target->at[slot];
		binding.set_by = &target->origin[slot];
		binding.reading = field_fast_reading(column->field);
	}
	return binding;
}

static void bind_columns(struct evaluator *evaluator, const struct columns *columns,
                         const struct rules *rules)
{
	evaluator->bindings = allocate(columns->count, sizeof(*evaluator->bindings));
	for (size_t i = 0; i < columns->count; i++) {
		const struct column *column = &columns->items[i];
		struct values *target = values_for(evaluator, column->role);

		if (!column_is_parsed(column, rules, evaluator->options->mode))
			continue;
		if (column->role == COLUMN_RULE && !field_in_force(rules, SETTINGS, column->field))
			target = NULL;
		evaluator->bindings[evaluator->binding_count++] = binding_for(column, i, target);
	}
}

static void ignore_event(const struct hit *hit, void *context)
{
	(void)hit;
	(void)context;
}

void evaluator_open(struct evaluator *evaluator, const struct options *options,
                    const struct columns *columns, const struct rules *rules,
                    struct diagnostics *diagnostics)
{
	*evaluator = (struct evaluator){
		.options = options,
		.diagnostics = diagnostics,
		.attacker_column = columns_find_slot(columns, COLUMN_INPUT, IN_ATTACKER),
		.defender_column = columns_find_slot(columns, COLUMN_INPUT, IN_DEFENDER),
		.type_column = columns_find_slot(columns, COLUMN_INPUT, IN_DAMAGE_TYPE),
		.action_column = columns_find_slot(columns, COLUMN_INPUT, IN_ACTION),
	};
	encounter_open(&evaluator->encounter, rules, diagnostics);
	regulars_open(&evaluator->regulars, &evaluator->encounter);
	if (options->mode == MODE_FIGHT) {
		fight_open(&evaluator->fight, rules, diagnostics);
		evaluator->fight.timeline.log = ignore_event;
	}
	if (options->mode == MODE_TTK)
		ttk_open(&evaluator->ttk, &options->plan, rules, diagnostics);
	bind_columns(evaluator, columns, rules);
}

void evaluator_watch(struct evaluator *evaluator,
                     void (*watch)(const struct hit *hit, void *context), void *context)
{
	evaluator->fight.timeline.log = evaluator->ttk.watch = watch;
	evaluator->fight.timeline.context = evaluator->ttk.context = context;
}

void evaluator_trace(struct evaluator *evaluator, struct trace *trace)
{
	evaluator->encounter.hit.trace = trace;
	evaluator->fight.timeline.events.hit.trace = trace;
	evaluator->ttk.timeline.events.hit.trace = trace;
}

/* ACTION_HIT too for a cell that names no action. */
static enum action action_of(const struct evaluator *evaluator, const struct row *row)
{
	static const struct field actions = {WORDS(action_names)};

	if (evaluator->action_column == NO_COLUMN)
		return ACTION_HIT;
	int action = word_find(&actions.words, row->cells[evaluator->action_column].text);

	return action < 0 ? ACTION_HIT : (enum action)action;
}

bool evaluator_drops(const struct evaluator *evaluator, const struct row *row)
{
	return evaluator->options->mode == MODE_FIGHT && action_of(evaluator, row) >= FIRST_EVENT;
}

/* Inputs stay from row to row, since most rows fill the same cells. */
static void read_blank(const struct binding *binding)
{
	if (binding->target && *binding->set_by != ORIGIN_DEFAULT)
		values_unpatch(binding->target, binding->slot);
}

NEVER_INLINE static bool read_slowly(struct evaluator *evaluator, const struct binding *binding,
                                     const struct cell *cell, enum decimal_mark mark)
{
	const char *name = binding->column->name;
	union value value;
	struct diag why;

	if (cell_is_blank(cell)) {
		read_blank(binding);
		return true;
	}
	enum field_status status = field_read(
		binding->column->field, cell->text,
		binding->origin == ORIGIN_CELL ? mark : MARK_ASSUMED_POINT, &value, &why);

	if (status == FIELD_CLAMPED)
		hit_warn(&evaluator->encounter.hit, name, "column " QUOTED ": %s", name,
		         why.message);
	if (status == FIELD_BAD)
		hit_fail(&evaluator->encounter.hit, name, "%s", why.message);
	else if (binding->target)
		values_patch(binding->target, binding->slot, value, binding->origin);
	return status != FIELD_BAD;
}

static bool read_cells(struct evaluator *evaluator, const struct row *row)
{
	const struct binding *end = evaluator->bindings + evaluator->binding_count;
	const struct cell *cells = row->cells;
	enum decimal_mark mark = row->mark;

	for (const struct binding *binding = evaluator->bindings; binding < end; binding++) {
		const struct cell *cell = &cells[binding->index];
		union value value;

		if (RARELY(!read_fast(&binding->reading, cell, mark, &value))) {
			if (!read_slowly(evaluator, binding, cell, mark))
				return false;
		} else if (RARELY(*binding->set_by == ORIGIN_DEFAULT)) {
			values_patch(binding->target, binding->slot, value, binding->origin);
		} else {
			*binding->value = value;
		}
	}
	return true;
}

/* A change in the `fight` column starts afresh; an empty cell goes on with the fight above. */
static void find_fight(struct evaluator *evaluator, const struct row *row)
{
	const char *label = input_text(&evaluator->encounter.hit, IN_FIGHT);
	bool relabelled = *label && !same_name(label, text_string(&evaluator->fight_label));

	if (!relabelled && row->variant == evaluator->variant)
		return;
	fight_restart(&evaluator->fight);
	evaluator->variant = row->variant;
	evaluator->fight_label.length = 0;
	text_add(&evaluator->fight_label, label);
}

static void pick_dice(struct evaluator *evaluator, const struct row *row)
{
	struct hit *hit = &evaluator->encounter.hit;
	long number = row->number;

	if (evaluator->options->mode == MODE_FIGHT) {
		evaluator->rows_with_dice += input_of(hit, IN_ACTION) != ACTION_WAIT;
		number = evaluator->rows_with_dice;
	}
	hit->dice = evaluator->options->dice;
	if (hit->dice.seeded)
		hit->dice.row = input_given(hit, IN_ID)
		                        ? hash_string(HASH_START, input_text(hit, IN_ID))
		                        : (uint64_t)number;
}

static inline bool read_row(struct evaluator *evaluator, const struct row *row)
{
	struct hit *hit = &evaluator->encounter.hit;

	evaluator->diagnostics->row = row;
	evaluator->diagnostics->failed = false;
	encounter_clear(&evaluator->encounter);
	if (row->fault)
		hit_fail(hit, NULL, "%s", row->fault);
	if (RARELY(row->doubt))
		hit_note(hit, row->doubt, "%s", row->doubt);
	if (!read_cells(evaluator, row))
		return false;
	if (evaluator->options->mode == MODE_FIGHT)
		find_fight(evaluator, row);
	else if (action_of(evaluator, row) != ACTION_HIT)
		hit_fail(hit, "action",
		         "%s happens only in a fight; use `hitcalc fight` or --fight",
		         action_names[action_of(evaluator, row)]);
	pick_dice(evaluator, row);
	return !evaluator->diagnostics->failed;
}

bool evaluator_prepare(struct evaluator *evaluator, const struct row *row)
{
	return read_row(evaluator, row) && encounter_fill_roles(&evaluator->encounter);
}

bool evaluator_resolve(struct evaluator *evaluator)
{
	if (evaluator->options->mode == MODE_FIGHT)
		return fight_play(&evaluator->fight, &evaluator->encounter);
	if (evaluator->options->mode == MODE_TTK)
		return ttk_play(&evaluator->ttk, &evaluator->encounter);
	return encounter_play(&evaluator->encounter);
}

static const struct cell *cell_or_empty(const struct row *row, size_t column)
{
	static const struct cell empty = {"", 0};

	return column == NO_COLUMN ? &empty : &row->cells[column];
}

bool evaluate_row(struct evaluator *evaluator, const struct row *row)
{
	if (evaluator->options->mode != MODE_HIT)
		return evaluator_prepare(evaluator, row) && evaluator_resolve(evaluator);
	const struct billing billing =
		regulars_bill(&evaluator->regulars, cell_or_empty(row, evaluator->attacker_column),
	                      cell_or_empty(row, evaluator->defender_column),
	                      cell_or_empty(row, evaluator->type_column));

	return read_row(evaluator, row) && regulars_play(&evaluator->regulars, &billing);
}

void evaluator_close(struct evaluator *evaluator)
{
	encounter_close(&evaluator->encounter);
	fight_close(&evaluator->fight);
	ttk_close(&evaluator->ttk);
	free(evaluator->bindings);
	text_free(&evaluator->fight_label);
}
