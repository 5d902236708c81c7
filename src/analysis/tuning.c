#include "analysis/tuning.h"

#include "support/arithmetic.h"

#include <stdio.h>
#include <stdlib.h>

/* Without the noise of a product, so that the value that is written is the one that was tried. */
static double tidy(double value)
{
	char digits[NUMBER_SIZE];

	snprintf(digits, sizeof(digits), "%.7g", value);
	return strtod(digits, NULL);
}

double tuned_value(const struct field *field, double value, enum tried_value level, double step)
{
	double direction = level == AT_LOW ? -1 : 1;
	double distance = fabs(value) * step;

	if (level == AT_VALUE)
		return value;
	if (field->type == FIELD_FLAG)
		return level == AT_HIGH;
	if (field->type == FIELD_WORD)
		return clamp(value + direction, 0, (double)field->words.count - 1);
	if (field->type == FIELD_WHOLE)
		value += direction * most(round(distance), 1);
	else
		value = tidy(value + direction * distance);
	return field->bounds == UNBOUNDED ? value : clamp(value, field->low, field->high);
}

bool has_tunable_stat(const struct fighter *fighter, const struct field *stat)
{
	if (!fighter->combatant)
		return false;
	return stat_given(fighter, stat->slot) ||
	       (!stat->no_default && stat_of(fighter, stat->slot) != 0);
}

static void move_slot(struct values *values, enum origin origin, const struct tuning *tuning)
{
	const struct field *field = tuning->tunable->field;
	double before = values->at[field->slot].number;
	const union value value = {tuned_value(field, before, tuning->level, tuning->step)};

	values_patch(values, field->slot, value, origin);
}

static bool applies_to(const struct tunable *tunable, enum role role, const struct fighter *fighter)
{
	if (!has_tunable_stat(fighter, tunable->field))
		return false;
	if (!tunable->combatant)
		return role == tunable->role;
	return fighter->combatant == tunable->combatant &&
	       fighter->stats.origin[tunable->field->slot] < ORIGIN_CELL;
}

static union value move_entry(void *context, const char *prefix, const struct field *kind,
                              union value value)
{
	const struct tuning *tuning = context;

	if (prefix != tuning->tunable->entry_prefix || kind != tuning->tunable->field)
		return value;
	return (union value){tuned_value(kind, value.number, tuning->level, tuning->step)};
}

bool tuning_apply(struct tuning *tuning, struct encounter *encounter)
{
	const struct tunable *tunable = tuning->tunable;
	bool applied = false;

	encounter->hit.varied_stat = NULL;
	if (tunable->entry_prefix) {
		tuning->hook = (struct entry_setting_hook){move_entry, tuning};
		encounter->hit.diagnostics->entry_setting_hook = &tuning->hook;
		return true;
	}
	if (tunable->is_setting) {
		move_slot(&encounter->settings, ORIGIN_ASSIGNMENT, tuning);
		return true;
	}
	for (enum role role = ATTACKER; role < ROLES; role++) {
		if (!applies_to(tunable, role, &encounter->fighters[role]))
			continue;
		struct values *stats = &encounter->fighters[role].stats;
		/* Its origin stays: a stat that the row states may make another kind of hit. */
		enum origin origin = stats->origin[tunable->field->slot];

		move_slot(stats, origin, tuning);
		if (role == ATTACKER && origin < ORIGIN_CELL)
			encounter->hit.varied_stat = tunable->field;
		applied = true;
	}
	return applied;
}

void tuning_remove(struct encounter *encounter)
{
	encounter->hit.diagnostics->entry_setting_hook = NULL;
}
