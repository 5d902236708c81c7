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

static struct values *values_for(struct player *player, enum column_role role)
{
	switch (role) {
	case COLUMN_INPUT:
		return &player->scene.inputs;
	case COLUMN_ATTACKER:
		return &player->scene.fighters[ATTACKER].stats;
	case COLUMN_DEFENDER:
		return &player->scene.fighters[DEFENDER].stats;
	case COLUMN_RULE:
		return &player->scene.settings;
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
		binding.reading = field_quick_reading(column->field);
	}
	return binding;
}

static void bind_columns(struct player *player, const struct columns *columns,
                         const struct rules *rules)
{
	player->bindings = allocate(columns->count, sizeof(*player->bindings));
	for (size_t i = 0; i < columns->count; i++) {
		const struct column *column = &columns->items[i];
		struct values *target = values_for(player, column->role);

		if (!column_is_parsed(column, rules, player->options->mode))
			continue;
		if (column->role == COLUMN_RULE && !field_in_force(rules, SETTINGS, column->field))
			target = NULL;
		player->bindings[player->binding_count++] = binding_for(column, i, target);
	}
}

static void ignore_event(const struct hit *hit, void *context)
{
	(void)hit;
	(void)context;
}

void player_open(struct player *player, const struct options *options,
                 const struct columns *columns, const struct rules *rules,
                 struct complaints *complaints)
{
	*player = (struct player){
		.options = options,
		.complaints = complaints,
		.attacker_column = columns_find_slot(columns, COLUMN_INPUT, IN_ATTACKER),
		.defender_column = columns_find_slot(columns, COLUMN_INPUT, IN_DEFENDER),
		.type_column = columns_find_slot(columns, COLUMN_INPUT, IN_DAMAGE_TYPE),
		.action_column = columns_find_slot(columns, COLUMN_INPUT, IN_ACTION),
	};
	scene_open(&player->scene, rules, complaints);
	regulars_open(&player->regulars, &player->scene);
	if (options->mode == MODE_FIGHT) {
		fight_open(&player->fight, rules, complaints);
		player->fight.timeline.log = ignore_event;
	}
	if (options->mode == MODE_TTK)
		ttk_open(&player->ttk, &options->plan, rules, complaints);
	bind_columns(player, columns, rules);
}

void player_watch(struct player *player, void (*watch)(const struct hit *hit, void *context),
                  void *context)
{
	player->fight.timeline.log = player->ttk.watch = watch;
	player->fight.timeline.context = player->ttk.context = context;
}

void player_trace(struct player *player, struct trace *trace)
{
	player->scene.hit.trace = trace;
	player->fight.timeline.backstage.hit.trace = trace;
	player->ttk.timeline.backstage.hit.trace = trace;
}

/* ACTION_HIT too for a cell that names no action. */
static enum action action_of(const struct player *player, const struct row *row)
{
	static const struct field actions = {WORDS(action_names)};

	if (player->action_column == NO_COLUMN)
		return ACTION_HIT;
	int action = word_find(&actions.words, row->cells[player->action_column].text);

	return action < 0 ? ACTION_HIT : (enum action)action;
}

bool player_drops(const struct player *player, const struct row *row)
{
	return player->options->mode == MODE_FIGHT && action_of(player, row) >= FIRST_EVENT;
}

/* Inputs stay from row to row, since most rows fill the same cells. */
static void read_blank(const struct binding *binding)
{
	if (binding->target && *binding->set_by != ORIGIN_DEFAULT)
		values_unpatch(binding->target, binding->slot);
}

NEVER_INLINE static bool read_slowly(struct player *player, const struct binding *binding,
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
		hit_warn(&player->scene.hit, name, "column " QUOTED ": %s", name, why.message);
	if (status == FIELD_BAD)
		hit_fail(&player->scene.hit, name, "%s", why.message);
	else if (binding->target)
		values_patch(binding->target, binding->slot, value, binding->origin);
	return status != FIELD_BAD;
}

static bool read_cells(struct player *player, const struct row *row)
{
	const struct binding *end = player->bindings + player->binding_count;
	const struct cell *cells = row->cells;
	enum decimal_mark mark = row->mark;

	for (const struct binding *binding = player->bindings; binding < end; binding++) {
		const struct cell *cell = &cells[binding->index];
		union value value;

		if (RARELY(!read_quickly(&binding->reading, cell, mark, &value))) {
			if (!read_slowly(player, binding, cell, mark))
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
static void find_fight(struct player *player, const struct row *row)
{
	const char *label = input_text(&player->scene.hit, IN_FIGHT);
	bool relabelled = *label && !same_name(label, text_string(&player->fight_label));

	if (!relabelled && row->variant == player->variant)
		return;
	fight_restart(&player->fight);
	player->variant = row->variant;
	player->fight_label.length = 0;
	text_add(&player->fight_label, label);
}

static void pick_dice(struct player *player, const struct row *row)
{
	struct hit *hit = &player->scene.hit;
	long number = row->number;

	if (player->options->mode == MODE_FIGHT) {
		player->rows_with_dice += input_of(hit, IN_ACTION) != ACTION_WAIT;
		number = player->rows_with_dice;
	}
	hit->dice = player->options->dice;
	if (hit->dice.seeded)
		hit->dice.row = input_given(hit, IN_ID)
		                        ? hash_string(HASH_START, input_text(hit, IN_ID))
		                        : (uint64_t)number;
}

static inline bool read_row(struct player *player, const struct row *row)
{
	struct hit *hit = &player->scene.hit;

	player->complaints->row = row;
	player->complaints->failed = false;
	scene_clear(&player->scene);
	if (row->fault)
		hit_fail(hit, NULL, "%s", row->fault);
	if (RARELY(row->doubt))
		hit_note(hit, row->doubt, "%s", row->doubt);
	if (!read_cells(player, row))
		return false;
	if (player->options->mode == MODE_FIGHT)
		find_fight(player, row);
	else if (action_of(player, row) != ACTION_HIT)
		hit_fail(hit, "action",
		         "%s happens only in a fight; use `hitcalc fight` or --fight",
		         action_names[action_of(player, row)]);
	pick_dice(player, row);
	return !player->complaints->failed;
}

bool player_cast(struct player *player, const struct row *row)
{
	return read_row(player, row) && scene_cast(&player->scene);
}

bool player_resolve(struct player *player)
{
	if (player->options->mode == MODE_FIGHT)
		return fight_play(&player->fight, &player->scene);
	if (player->options->mode == MODE_TTK)
		return ttk_play(&player->ttk, &player->scene);
	return scene_play(&player->scene);
}

static const struct cell *cell_or_empty(const struct row *row, size_t column)
{
	static const struct cell empty = {"", 0};

	return column == NO_COLUMN ? &empty : &row->cells[column];
}

bool player_play(struct player *player, const struct row *row)
{
	if (player->options->mode != MODE_HIT)
		return player_cast(player, row) && player_resolve(player);
	const struct billing billing =
		regulars_bill(&player->regulars, cell_or_empty(row, player->attacker_column),
	                      cell_or_empty(row, player->defender_column),
	                      cell_or_empty(row, player->type_column));

	return read_row(player, row) && regulars_play(&player->regulars, &billing);
}

void player_close(struct player *player)
{
	scene_close(&player->scene);
	fight_close(&player->fight);
	ttk_close(&player->ttk);
	free(player->bindings);
	text_free(&player->fight_label);
}
