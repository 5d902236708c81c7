#include "analysis/tunables.h"

#include "support/arithmetic.h"
#include "support/byte_map.h"
#include "support/memory.h"

#include <stdio.h>
#include <stdlib.h>

/* Without the noise of a product, so that the value that is written is the one that was tried. */
static double tidy(double value)
{
	char digits[NUMBER_SIZE];

	snprintf(digits, sizeof(digits), "%.7g", value);
	return strtod(digits, NULL);
}

static double moved(const struct field *field, double value, enum tried_value level, double step)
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

static void add(struct tunables *tunables, struct tunable tunable, double value, double step)
{
	for (enum tried_value level = AT_VALUE; level < TRIED_VALUES; level++)
		tunable.values[level] = moved(tunable.field, value, level, step);
	if (tunable.values[AT_LOW] != tunable.values[AT_HIGH])
		PUSH(tunables, tunable);
}

static void add_settings(struct tunables *tunables, const struct hit *hit, double step)
{
	const struct rules *rules = hit->rules;

	FOR_EACH_SYSTEM(system, rules) {
		FOR_EACH_FIELD(setting, system->tables[SETTINGS]) {
			if (setting->hidden || setting->type == FIELD_TEXT ||
			    !field_in_force(rules, SETTINGS, setting))
				continue;
			if (rules_use(rules, setting) >= USE_NONE)
				continue;
			const char *key = arena_printf(&tunables->memory, "rule.%s",
			                               rules_key(rules, setting));
			struct field *bounded = arena_take(&tunables->memory, sizeof(*bounded));

			*bounded = rules_setting(rules, setting);
			add(tunables, (struct tunable){key, bounded, .is_setting = true},
			    setting_of(hit, setting->slot), step);
		}
	}
}

static bool has_stat(const struct fighter *fighter, const struct field *stat)
{
	if (!fighter->combatant)
		return false;
	return stat_given(fighter, stat->slot) ||
	       (!stat->no_default && stat_of(fighter, stat->slot) != 0);
}

/* What the rows have shown of one stat in one role. */
struct stat_survey {
	size_t rows_with_it;
	double value;
	bool varies;
};

struct survey {
	struct stat_survey stats[ROLES][STAT_SLOTS];
	struct {
		const struct field **items;
		size_t count;
		size_t capacity;
	} numeric;             /* the stats that can be tried */
	struct byte_map added; /* keys of single combatants' stats */
};

static void list_numeric_stats(struct survey *survey, const struct rules *rules)
{
	struct field_cursor cursor = {.catalog = rules->selection.catalog, .kind = STATS};

	for (const struct field *stat; (stat = field_next(&cursor));)
		if (field_is_numeric(stat) && !stat->hidden && stat->use < USE_NONE &&
		    field_in_force(rules, STATS, stat))
			PUSH(&survey->numeric, stat);
}

static void survey_fighter(struct survey *survey, enum role role, const struct fighter *fighter)
{
	for (size_t i = 0; i < survey->numeric.count; i++) {
		const struct field *stat = survey->numeric.items[i];
		struct stat_survey *seen = &survey->stats[role][stat->slot];

		if (!has_stat(fighter, stat))
			continue;
		seen->varies |=
			seen->rows_with_it > 0 && seen->value != stat_of(fighter, stat->slot);
		if (seen->rows_with_it++ == 0)
			seen->value = stat_of(fighter, stat->slot);
	}
}

static void add_stats(struct tunables *tunables, struct survey *survey, enum role role,
                      const struct fighter *fighter, size_t row_count, double step)
{
	for (size_t i = 0; i < survey->numeric.count; i++) {
		const struct field *stat = survey->numeric.items[i];
		const struct stat_survey *seen = &survey->stats[role][stat->slot];
		struct tunable tunable = {.field = stat, .role = role};
		const char *owner = role == ATTACKER ? "attacker" : "defender";

		if (!has_stat(fighter, stat))
			continue;
		bool is_shared = !seen->varies && seen->rows_with_it == row_count;

		if (!is_shared && fighter->stats.origin[stat->slot] < ORIGIN_CELL) {
			tunable = (struct tunable){
				.field = stat, .role = ROLES, .combatant = fighter->combatant};
			owner = fighter->combatant->name;
		}
		size_t known = survey->added.count;

		tunable.key = arena_printf(&tunables->memory, "%s.%s", owner, stat->name);
		if (byte_map_add(&survey->added, tunable.key, strlen(tunable.key)) == known)
			add(tunables, tunable, stat_of(fighter, stat->slot), step);
	}
}

static bool survey_rows(struct tunables *tunables, struct survey *survey,
                        struct evaluator *evaluator, const struct batch *rows, double step)
{
	const struct fighter *fighters = evaluator->encounter.fighters;

	for (size_t i = 0; i < rows->count; i++) {
		if (!evaluator_prepare(evaluator, &rows->items[i]))
			return false;
		if (i == 0)
			add_settings(tunables, &evaluator->encounter.hit, step);
		for (enum role role = ATTACKER; role < ROLES; role++)
			survey_fighter(survey, role, &fighters[role]);
	}
	for (size_t i = 0; i < rows->count; i++) {
		evaluator_prepare(evaluator, &rows->items[i]);
		for (enum role role = ATTACKER; role < ROLES; role++)
			add_stats(tunables, survey, role, &fighters[role], rows->count, step);
	}
	return true;
}

bool tunables_find(struct tunables *tunables, const struct workload *work, double step)
{
	struct survey *survey = allocate(1, sizeof(*survey));
	struct diagnostics diagnostics = {0};
	struct evaluator evaluator;

	list_numeric_stats(survey, work->rules);
	evaluator_open(&evaluator, work->play, &work->input->columns, work->rules, &diagnostics);
	bool found = survey_rows(tunables, survey, &evaluator, &work->input->kept, step);

	if (!found)
		work->messages->error = diagnostics.error;
	evaluator_close(&evaluator);
	warnings_free(&diagnostics.warnings);
	byte_map_free(&survey->added);
	free(survey->numeric.items);
	free(survey);
	return found;
}

static void move_slot(struct values *values, enum origin origin, const struct field *field,
                      enum tried_value level, double step)
{
	union value value = {moved(field, values->at[field->slot].number, level, step)};

	values_patch(values, field->slot, value, origin);
}

static bool applies_to(const struct tunable *tunable, enum role role, const struct fighter *fighter)
{
	if (!has_stat(fighter, tunable->field))
		return false;
	if (!tunable->combatant)
		return role == tunable->role;
	return fighter->combatant == tunable->combatant &&
	       fighter->stats.origin[tunable->field->slot] < ORIGIN_CELL;
}

bool tunable_apply(const struct tunable *tunable, enum tried_value level, double step,
                   struct encounter *encounter)
{
	bool applied = false;

	encounter->hit.varied_stat = NULL;
	if (tunable->is_setting) {
		move_slot(&encounter->settings, ORIGIN_ASSIGNMENT, tunable->field, level, step);
		return true;
	}
	for (enum role role = ATTACKER; role < ROLES; role++) {
		if (!applies_to(tunable, role, &encounter->fighters[role]))
			continue;
		struct values *stats = &encounter->fighters[role].stats;
		/* Its origin stays, since a stat that the row states may make it another kind of
		 * hit. */
		enum origin origin = stats->origin[tunable->field->slot];

		move_slot(stats, origin, tunable->field, level, step);
		if (role == ATTACKER && origin < ORIGIN_CELL)
			encounter->hit.varied_stat = tunable->field;
		applied = true;
	}
	return applied;
}

void tunables_free(struct tunables *tunables)
{
	free(tunables->items);
	arena_free(&tunables->memory);
}
