#include "batch/evaluator.h"

#include "batch/column_review.h"
#include "support/hash.h"
#include "support/memory.h"

#include <stdlib.h>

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

		evaluator->has_padding |= column->is_padding;
		if (!column_is_parsed(column, rules, evaluator->play))
			continue;
		if (column->role == COLUMN_RULE && !field_in_force(rules, SETTINGS, column->field))
			target = NULL;
		evaluator->bindings[evaluator->binding_count++] = binding_for(column, i, target);
	}
}

void evaluator_open(struct evaluator *evaluator, const struct play_options *play,
                    const struct columns *columns, const struct rules *rules,
                    struct diagnostics *diagnostics)
{
	*evaluator = (struct evaluator){
		.play = play,
		.columns = columns,
		.diagnostics = diagnostics,
		.attacker_column = columns_find_slot(columns, COLUMN_INPUT, IN_ATTACKER),
		.defender_column = columns_find_slot(columns, COLUMN_INPUT, IN_DEFENDER),
		.type_column = columns_find_slot(columns, COLUMN_INPUT, IN_DAMAGE_TYPE),
		.action_column = columns_find_slot(columns, COLUMN_INPUT, IN_ACTION),
	};
	encounter_open(&evaluator->encounter, rules, diagnostics);
	if (play->mode->open)
		evaluator->mode_state = play->mode->open(evaluator);
	bind_columns(evaluator, columns, rules);
}

void evaluator_close(struct evaluator *evaluator)
{
	if (evaluator->mode_state && evaluator->play->mode->close)
		evaluator->play->mode->close(evaluator->mode_state);
	encounter_close(&evaluator->encounter);
	free(evaluator->bindings);
}

void evaluator_watch(struct evaluator *evaluator, void (*see)(const struct hit *hit, void *context),
                     void *context)
{
	evaluator->observer.see = see;
	evaluator->observer.context = context;
}

void evaluator_trace(struct evaluator *evaluator, struct trace *trace)
{
	evaluator->observer.trace = trace;
	evaluator->encounter.hit.trace = trace;
}

static const struct catalog *catalog_of(const struct evaluator *evaluator)
{
	return evaluator->encounter.hit.rules->selection.catalog;
}

/* A cell that names no action counts as a hit. */
static int action_of(const struct evaluator *evaluator, const struct row *row)
{
	if (evaluator->action_column == NO_COLUMN)
		return ACTION_HIT;
	int action = action_find(catalog_of(evaluator), row->cells[evaluator->action_column].text);

	return action < 0 ? ACTION_HIT : action;
}

bool evaluator_drops(const struct evaluator *evaluator, const struct row *row)
{
	return evaluator->play->mode->is_log && is_event(action_of(evaluator, row));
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
	const struct field *field = binding->column->field;
	struct field setting;

	if (binding->column->role == COLUMN_RULE) {
		setting = rules_setting(evaluator->encounter.hit.rules, field);
		field = &setting;
	}
	enum field_status status = field_read_cell(
		catalog_of(evaluator), field, cell->text,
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
		union value value = {0};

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

static void warn_of_filled_padding(const struct evaluator *evaluator, const struct row *row)
{
	for (size_t i = 0; i < evaluator->columns->count; i++) {
		const struct column *column = &evaluator->columns->items[i];

		if (column->is_padding && !cell_is_blank(&row->cells[i]))
			hit_warn(&evaluator->encounter.hit, column->name,
			         "column " QUOTED ": " UNREAD_COLUMN, column->name);
	}
}

bool evaluator_read_cells(struct evaluator *evaluator, const struct row *row)
{
	struct hit *hit = &evaluator->encounter.hit;

	evaluator->diagnostics->row = row;
	evaluator->diagnostics->failed = false;
	encounter_clear(&evaluator->encounter);
	if (row->fault)
		hit_fail(hit, NULL, "%s", row->fault);
	if (RARELY(row->doubt))
		hit_note(hit, row->doubt, "%s", row->doubt);
	if (RARELY(evaluator->has_padding))
		warn_of_filled_padding(evaluator, row);
	return read_cells(evaluator, row);
}

void evaluator_pick_dice(struct evaluator *evaluator, long number)
{
	struct hit *hit = &evaluator->encounter.hit;

	hit->dice = evaluator->play->dice;
	/* Once the note is given, nothing reads the log of dice that are off. */
	if (!dice_are_on(&hit->dice) && evaluator->noted_unrolled &&
	    !evaluator->play->mode->is_timed)
		return;
	evaluator->rolls = (struct roll_log){.trace = evaluator->observer.trace};
	hit->dice.log = &evaluator->rolls;
	if (!dice_are_on(&hit->dice))
		return;
	if (input_given(hit, IN_ID))
		hit->dice.row = hash_string(HASH_START, input_text(hit, IN_ID));
	else
		hit->dice.row = (uint64_t)number;
}

bool evaluator_note_unrolled(struct evaluator *evaluator)
{
	const struct hit *hit = &evaluator->encounter.hit;
	const char *roll = evaluator->rolls.unrolled;

	if (evaluator->noted_unrolled)
		return true;
	if (!roll && evaluator->rolls.limb_unrolled && hit->defender->body->first_part_health)
		roll = LIMB_ROLL;
	if (!roll)
		return true;
	evaluator->noted_unrolled = true;
	hit_note(hit, NULL, "the result rests on the roll " QUOTED ", which was not made; %s", roll,
	         evaluator->play->mode->is_log
	                 ? "--seed makes it, and `ttk --exact` weighs every way"
	                 : "--exact weighs every way that it can fall");
	return true;
}

void evaluator_begin_lone_row(struct evaluator *evaluator, const struct row *row)
{
	int action = action_of(evaluator, row);

	if (action != ACTION_HIT)
		hit_fail(&evaluator->encounter.hit, "action",
		         "%s happens only in a fight; use `hitcalc fight` or --fight",
		         action_name(catalog_of(evaluator), action));
	evaluator_pick_dice(evaluator, row->number);
}

bool evaluator_prepare(struct evaluator *evaluator, const struct row *row)
{
	if (!evaluator_read_cells(evaluator, row))
		return false;
	evaluator->play->mode->begin_row(evaluator, row);
	if (evaluator->diagnostics->failed)
		return false;
	return encounter_fill_roles(&evaluator->encounter);
}

bool evaluator_resolve(struct evaluator *evaluator)
{
	return evaluator->play->mode->resolve(evaluator) && evaluator_note_unrolled(evaluator);
}

bool evaluate_row(struct evaluator *evaluator, const struct row *row)
{
	const struct play_mode *mode = evaluator->play->mode;

	if (mode->evaluate)
		return mode->evaluate(evaluator, row);
	return evaluator_prepare(evaluator, row) && evaluator_resolve(evaluator);
}

const struct row *evaluator_shown_row(struct evaluator *evaluator, const struct row *row,
                                      const struct hit *hit)
{
	const struct play_mode *mode = evaluator->play->mode;

	return mode->shown_row ? mode->shown_row(evaluator, row, hit) : row;
}
