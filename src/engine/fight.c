#include "engine/fight.h"

#include "engine/lookup.h"

#include <stdio.h>

struct kept {
	struct fighter fighter;
	bool assigned[ROLES]; /* an assigned stat is set only once in each role */
	struct kept *twin;    /* who attacks when a row has this name on both sides */
};

void fight_open(struct fight *fight, const struct rules *rules, struct diagnostics *diagnostics,
                const struct observer *observer)
{
	*fight = (struct fight){0};
	timeline_open(&fight->timeline, rules, diagnostics, observer);
}

void fight_restart(struct fight *fight)
{
	timeline_clear(&fight->timeline);
	values_undo(&fight->timeline.events.settings);
	name_map_free(&fight->fighters);
	arena_reset(&fight->memory);
	fight->begun = false;
}

static const struct rules *rules_of(const struct fight *fight)
{
	return fight->timeline.events.hit.rules;
}

/* Copies one patched value, and its text too: that belongs to a row, which will be gone. */
static void keep_value(struct fight *fight, enum field_kind kind, struct values *to,
                       const struct values *from, int slot)
{
	const struct field *field = field_by_slot(rules_of(fight)->selection.catalog, kind, slot);
	union value value = from->at[slot];

	if (!field)
		field = entry_setting_at(rules_of(fight), slot);
	if (field->type == FIELD_TEXT)
		value.text = to->at[slot].text && strcmp(value.text, to->at[slot].text) == 0
		                     ? to->at[slot].text
		                     : arena_string(&fight->memory, value.text);
	values_patch(to, slot, value, from->origin[slot]);
}

static struct kept *add_fighter(struct fight *fight, const struct fighter *from_row)
{
	struct kept *kept = arena_allocate(&fight->memory, 1, sizeof(*kept));
	struct fighter *fighter = &kept->fighter;

	fighter->name = arena_string(&fight->memory, from_row->name);
	fighter->combatant = from_row->combatant;
	fighter->nameless = from_row->nameless;
	fighter->fresh = true;
	values_open(&fighter->stats, rules_of(fight)->stat_defaults, STAT_SLOTS, &fight->memory);
	for (size_t i = 0; i < from_row->stats.patched_count; i++)
		keep_value(fight, STATS, &fighter->stats, &from_row->stats,
		           from_row->stats.patched[i]);
	return kept;
}

/* `NAME #02` is the same fighter as `NAME#2`, and `NAME#1` the same as `NAME`. */
static const char *identity_of(const struct fight *fight, const char *name,
                               char key[static LIST_ITEM_SIZE])
{
	name = roster_short_name(&rules_of(fight)->roster, name);
	const char *mark = strrchr(name, '#');

	if (!mark || strlen(name) >= LIST_ITEM_SIZE)
		return name;
	const char *copy = mark + 1 + strspn(mark + 1, " 0");
	int length = (int)(mark - name);

	while (length > 0 && is_separator(name[length - 1]))
		length--;
	if (same_name(copy, "1"))
		snprintf(key, LIST_ITEM_SIZE, "%.*s", length, name);
	else
		snprintf(key, LIST_ITEM_SIZE, "%.*s#%s", length, name, copy);
	return key;
}

static struct kept *find_kept(const struct fight *fight, const struct fighter *from_row)
{
	char key[LIST_ITEM_SIZE];

	return name_map_get(&fight->fighters, identity_of(fight, from_row->name, key));
}

static struct kept *find_or_add(struct fight *fight, const struct fighter *from_row)
{
	char key[LIST_ITEM_SIZE];
	struct kept *kept = find_kept(fight, from_row);

	if (!kept) {
		kept = add_fighter(fight, from_row);
		name_map_put(&fight->fighters,
		             arena_string(&fight->memory, identity_of(fight, from_row->name, key)),
		             kept);
	}
	return kept;
}

static bool is_new_stat(const struct kept *kept, enum role role, enum origin origin)
{
	return origin == ORIGIN_CELL || (origin == ORIGIN_ASSIGNMENT && !kept->assigned[role]);
}

/* Brings the fighter up to the row's time, and gives it the row's stats from now on. */
static void update_from_row(struct fight *fight, struct encounter *encounter, enum role role,
                            struct kept *kept)
{
	const struct values *stats = &encounter->fighters[role].stats;
	struct fighter *fighter = &kept->fighter;
	bool was_dead = !fighter->fresh && is_dead(fighter);

	timeline_catch_up(&fight->timeline, fighter, fight->time);
	if (was_dead)
		return;
	for (size_t i = 0; i < stats->patched_count; i++)
		if (is_new_stat(kept, role, stats->origin[stats->patched[i]]))
			keep_value(fight, STATS, &fighter->stats, stats, stats->patched[i]);
	kept->assigned[role] = true;
	pipeline_spawn(&encounter->hit, fighter);
}

static void mark_stats_earlier(struct fighter *fighter)
{
	struct values *stats = &fighter->stats;

	for (size_t i = 0; i < stats->patched_count; i++)
		if (stats->origin[stats->patched[i]] >= ORIGIN_CELL)
			stats->origin[stats->patched[i]] = ORIGIN_EARLIER_ROW;
}

static bool has_origin(const struct values *values, enum origin origin)
{
	for (size_t i = 0; i < values->patched_count; i++)
		if (values->origin[values->patched[i]] == origin)
			return true;
	return false;
}

/* A row's settings govern what follows it, until the next row that is not a bare wait. */
static void carry_settings(struct fight *fight, const struct values *settings)
{
	struct values *carried = &fight->timeline.events.settings;

	if (carried->patched_count == 0 && settings->patched_count == 0)
		return;
	values_undo(carried);
	for (size_t i = 0; i < settings->patched_count; i++)
		keep_value(fight, SETTINGS, carried, settings, settings->patched[i]);
	timeline_replan(&fight->timeline);
}

static bool advance_clock(struct fight *fight, const struct hit *hit)
{
	double time = fight->begun ? fight->time + SECOND_MS : 0;

	if (input_given(hit, IN_TIME))
		time = round(input_of(hit, IN_TIME) * SECOND_MS);
	if (fight->begun && time < fight->time)
		hit_fail(hit, "time",
		         "%.12g is before the row above, at %.12g; time may not go back within a "
		         "fight",
		         time / SECOND_MS, fight->time / SECOND_MS);
	if (fight->fighters.count >= FIGHTER_LIMIT)
		hit_fail(hit, NULL, "the fight has reached the limit of 10,000 combatants");
	if (hit->diagnostics->failed)
		return false;
	fight->time = time;
	fight->begun = true;
	timeline_run_until(&fight->timeline, time);
	return !hit->diagnostics->failed;
}

/* A wait that gives nothing new. It adds nobody, so that no fighter's timers start with it. */
static bool report_only(struct fight *fight, struct encounter *encounter)
{
	struct hit *hit = &encounter->hit;
	struct fighter *from_row = &encounter->fighters[DEFENDER];
	const struct kept *kept = find_kept(fight, from_row);

	if (hit->action != ACTION_WAIT || has_origin(&encounter->settings, ORIGIN_CELL) ||
	    has_origin(&encounter->fighters[ATTACKER].stats, ORIGIN_CELL) ||
	    has_origin(&from_row->stats, ORIGIN_CELL))
		return false;
	if (kept) {
		fight->copy = kept->fighter;
		hit->defender = &fight->copy;
		timeline_catch_up(&fight->timeline, hit->defender, fight->time);
	} else {
		from_row->fresh = true;
		pipeline_spawn(hit, from_row);
	}
	pipeline_act(hit);
	pipeline_report(hit);
	return true;
}

static void update_both(struct fight *fight, struct encounter *encounter)
{
	struct hit *hit = &encounter->hit;
	struct fighter *row_attacker = &encounter->fighters[ATTACKER];
	struct kept *defender = find_or_add(fight, &encounter->fighters[DEFENDER]);

	if (row_attacker->combatant && (has_attacker(hit) || *input_text(hit, IN_ATTACKER))) {
		struct kept *attacker = find_or_add(fight, row_attacker);

		if (attacker == defender && !defender->twin)
			defender->twin = add_fighter(fight, row_attacker);
		if (attacker == defender)
			attacker = defender->twin;
		hit->attacker = &attacker->fighter;
		update_from_row(fight, encounter, ATTACKER, attacker);
	} else {
		row_attacker->combatant = NULL;
		row_attacker->fresh = true;
		pipeline_spawn(hit, row_attacker);
	}
	hit->defender = &defender->fighter;
	update_from_row(fight, encounter, DEFENDER, defender);
}

static void keep_rest_of_move(struct fight *fight, const struct encounter *encounter)
{
	struct values *inputs = arena_allocate(&fight->memory, 1, sizeof(*inputs));

	values_open(inputs, rules_of(fight)->input_defaults, INPUT_SLOTS, &fight->memory);
	for (size_t i = 0; i < encounter->inputs.patched_count; i++)
		keep_value(fight, INPUTS, inputs, &encounter->inputs, encounter->inputs.patched[i]);
	timeline_continue(&fight->timeline, &encounter->hit, inputs);
}

bool fight_play(struct fight *fight, struct encounter *encounter)
{
	struct hit *hit = &encounter->hit;

	hit->attacker = &encounter->fighters[ATTACKER];
	hit->defender = &encounter->fighters[DEFENDER];
	if (!advance_clock(fight, hit))
		return false;
	hit->time = fight->time;
	hit->action = (int)input_of(hit, IN_ACTION);
	pipeline_begin(hit);
	if (report_only(fight, encounter))
		return !hit->diagnostics->failed;
	update_both(fight, encounter);
	if (hit->action != ACTION_WAIT || !fight->timeline.dice.log)
		fight->timeline.dice = hit->dice;
	carry_settings(fight, &encounter->settings);
	timeline_play(&fight->timeline, hit);
	if (hit->notes.next_blow_in > 0)
		keep_rest_of_move(fight, encounter);
	mark_stats_earlier(hit->attacker);
	mark_stats_earlier(hit->defender);
	return !hit->diagnostics->failed;
}

void fight_close(struct fight *fight)
{
	timeline_close(&fight->timeline);
	name_map_free(&fight->fighters);
	arena_free(&fight->memory);
}
