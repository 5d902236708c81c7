#include "batch/column_review.h"

static bool is_read(const struct column *column, const struct rules *rules)
{
	enum field_kind kind = column->role == COLUMN_INPUT  ? INPUTS
	                       : column->role == COLUMN_RULE ? SETTINGS
	                                                     : STATS;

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

static bool find_fault(const struct column *column, const struct rules *rules,
                       const struct rules *other, struct diag *fault)
{
	const struct catalog *catalog = rules->selection.catalog;

	switch (column->role) {
	case COLUMN_PASSED:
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
		diag_set(fault, "no active system reads it");
		return !is_read(column, rules) && !is_read(column, other);
	}
}

void columns_review(const struct columns *columns, const struct rules *rules,
                    const struct rules *other, struct warnings *warnings)
{
	struct diag fault;

	for (size_t i = 0; i < columns->count; i++) {
		if (!columns->items[i].recomputed && !columns->items[i].built_in &&
		    find_fault(&columns->items[i], rules, other, &fault)) {
			column_locate(&columns->items[i], &fault);
			warn(warnings, "%s", fault.message);
		}
	}
	if (rules->wanted.warning &&
	    columns_find_slot(columns, COLUMN_ATTACKER, rules->wanted.slot) == NO_COLUMN &&
	    columns_find_slot(columns, COLUMN_DEFENDER, rules->wanted.slot) == NO_COLUMN)
		warn(warnings, "%s", rules->wanted.warning);
}
