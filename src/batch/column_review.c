#include "batch/column_review.h"

#include "engine/lookup.h"

static enum field_kind kind_of_column(const struct column *column)
{
	switch (column->role) {
	case COLUMN_INPUT:
		return INPUTS;
	case COLUMN_RULE:
		return SETTINGS;
	case COLUMN_OUTCOME:
	case COLUMN_EXPECT:
		return OUTCOMES;
	default:
		return STATS;
	}
}

static bool is_read(const struct column *column, const struct rules *rules)
{
	enum field_kind kind = kind_of_column(column);

	return rules && field_in_force(rules, kind, column->field) &&
	       (kind != SETTINGS || rules_use(rules, column->field) != USE_NONE);
}

static bool suggest_rule(const char *name, const struct rules *rules, struct diag *fault)
{
	const struct field *setting = setting_by_tail(rules, name, NULL);

	if (!setting || !field_in_force(rules, SETTINGS, setting))
		return false;
	diag_append(fault, "; a setting needs its prefix: \"rule.%.80s\"", name);
	return true;
}

/* Such as `Level`, which is anyone's word unless the system that has the stat is on. */
static bool names_idle_stat(const struct column *column, const struct rules *rules)
{
	const struct field *stat = field_by_name(rules->selection.catalog, STATS, column->name);

	return stat && !field_in_force(rules, STATS, stat);
}

static bool find_fault(const struct column *column, const struct rules *rules,
                       const struct rules *other, struct diag *fault)
{
	const struct catalog *catalog = rules->selection.catalog;

	switch (column->role) {
	case COLUMN_PASSED:
		if (names_idle_stat(column, rules))
			return false;
		diag_set(fault, "it is not an input, so it is only passed through");
		return column_suggest(column->name, catalog, true, fault) ||
		       suggest_rule(column->name, rules, fault);
	case COLUMN_OUTCOME:
		diag_set(fault, "it is named like an outcome but only passed through");
		if (!column_suggest(column->name, catalog, false, fault))
			diag_append(fault, "; did an earlier run's options differ?");
		return !column->recomputed && column->field->stage < HIT_STAGES;
	case COLUMN_EXPECT:
		return false;
	default:
		diag_set(fault, UNREAD_COLUMN);
		return !is_read(column, rules) && !is_read(column, other);
	}
}

/* Whether the column is of a system that would have run, had a pack not chosen the fallback. */
static bool is_of_a_default_system(const struct column *column, const struct rules *rules)
{
	const struct catalog *catalog = rules->selection.catalog;
	char name[LIST_ITEM_SIZE];

	if (!column->field || column->built_in || column->is_padding ||
	    column->role == COLUMN_PASSED)
		return false;
	enum field_kind kind = kind_of_column(column);

	if (field_in_force(rules, kind, column->field))
		return false;
	for (const char *rest = catalog->defaults; list_next(&rest, ',', name);)
		FOR_EACH_SYSTEM(system, catalog)
			if (same_name(system->name, name) &&
			    system_uses(system, kind, column->field->slot))
				return true;
	return false;
}

static void note_default_systems(const struct columns *columns, const struct rules *rules,
                                 struct warnings *warnings)
{
	for (size_t i = 0; i < columns->count; i++) {
		if (!is_of_a_default_system(&columns->items[i], rules))
			continue;
		add_note(warnings,
		         "a folder of powers runs on %s alone; for columns such as " QUOTED
		         ", give -s %s",
		         rules->combat->name, columns->items[i].name,
		         rules->selection.catalog->defaults);
		return;
	}
}

static bool has_column_named(const struct columns *columns, const char *name)
{
	for (size_t i = 0; i < columns->count; i++)
		if (same_name(columns->items[i].name, name))
			return true;
	return false;
}

/* `list moves` writes all the columns of a move table, even where its system is off. */
static bool is_list_of_moves(const struct columns *columns, const struct move_table *table)
{
	const char *names[INPUT_BLOCK];
	size_t count = table->name_columns(names);

	for (size_t i = 0; i < count; i++)
		if (!has_column_named(columns, names[i]))
			return false;
	return true;
}

static void mark_padding(struct columns *columns, const struct rules *rules,
                         const struct rules *other)
{
	FOR_EACH_SYSTEM(system, rules->selection.catalog) {
		if (!system->move_table || !is_list_of_moves(columns, system->move_table))
			continue;
		for (size_t i = 0; i < columns->count; i++) {
			struct column *column = &columns->items[i];

			if (column->role == COLUMN_INPUT && !column->built_in)
				column->is_padding =
					!is_read(column, rules) && !is_read(column, other);
		}
	}
}

void columns_review(struct columns *columns, const struct rules *rules, const struct rules *other,
                    struct warnings *warnings)
{
	struct diag fault;

	mark_padding(columns, rules, other);
	for (size_t i = 0; i < columns->count; i++) {
		const struct column *column = &columns->items[i];

		if (column->recomputed || column->built_in || column->is_padding)
			continue;
		if (find_fault(column, rules, other, &fault)) {
			column_locate(column, &fault);
			warn(warnings, "%s", fault.message);
		}
	}
	if (rules->selection.by_pack)
		note_default_systems(columns, rules, warnings);
	if (rules->wanted.warning &&
	    columns_find_slot(columns, COLUMN_ATTACKER, rules->wanted.slot) == NO_COLUMN &&
	    columns_find_slot(columns, COLUMN_DEFENDER, rules->wanted.slot) == NO_COLUMN)
		warn(warnings, "%s", rules->wanted.warning);
}
