#include "analysis/tunables.h"

#include "support/byte_map.h"
#include "support/memory.h"

#include <stdlib.h>

static bool can_move(const struct tunable *tunable)
{
	return tunable->values[AT_LOW] != tunable->values[AT_HIGH];
}

static void set_values(struct tunable *tunable, double value, double step)
{
	for (enum tried_value level = AT_VALUE; level < TRIED_VALUES; level++)
		tunable->values[level] = tuned_value(tunable->field, value, level, step);
}

static void add(struct tunables *tunables, struct tunable tunable, double value, double step)
{
	set_values(&tunable, value, step);
	PUSH(tunables, tunable);
}

/* No step moves a 0, but another row may have more. */
static void see_in_later_row(struct tunable *tunable, double value, double step)
{
	if (value == tunable->values[AT_VALUE] || isnan(value))
		return;
	tunable->differs_between_rows = true;
	if (!can_move(tunable))
		set_values(tunable, value, step);
}

static void keep_what_can_move(struct tunables *tunables)
{
	size_t kept = 0;

	for (size_t i = 0; i < tunables->count; i++)
		if (can_move(&tunables->items[i]))
			tunables->items[kept++] = tunables->items[i];
	tunables->count = kept;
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
	} numeric; /* the stats that can be tried */
	struct byte_map
		added; /* the keys of the stats, which follow the settings in the tunables */
	size_t setting_count;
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

		if (!has_tunable_stat(fighter, stat))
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

		if (!has_tunable_stat(fighter, stat))
			continue;
		bool is_shared = !seen->varies && seen->rows_with_it == row_count;

		if (!is_shared && fighter->stats.origin[stat->slot] < ORIGIN_CELL) {
			tunable = (struct tunable){
				.field = stat, .role = ROLES, .combatant = fighter->combatant};
			owner = fighter->combatant->name;
		}
		tunable.key = arena_printf(&tunables->memory, "%s.%s", owner, stat->name);
		size_t index = survey->setting_count +
		               byte_map_add(&survey->added, tunable.key, strlen(tunable.key));

		if (index == tunables->count)
			add(tunables, tunable, stat_of(fighter, stat->slot), step);
		else
			see_in_later_row(&tunables->items[index], stat_of(fighter, stat->slot),
			                 step);
	}
}

static void survey_settings(struct tunables *tunables, const struct hit *hit, double step)
{
	for (size_t i = 0; i < tunables->count; i++) {
		struct tunable *setting = &tunables->items[i];

		see_in_later_row(setting, setting_of(hit, setting->field->slot), step);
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
		else
			survey_settings(tunables, &evaluator->encounter.hit, step);
		for (enum role role = ATTACKER; role < ROLES; role++)
			survey_fighter(survey, role, &fighters[role]);
	}
	survey->setting_count = tunables->count;
	for (size_t i = 0; i < rows->count; i++) {
		evaluator_prepare(evaluator, &rows->items[i]);
		for (enum role role = ATTACKER; role < ROLES; role++)
			add_stats(tunables, survey, role, &fighters[role], rows->count, step);
	}
	return true;
}

struct entry_survey {
	struct tunables *tunables;
	const struct rules *rules;
	double step;
	struct byte_map seen; /* the addresses of each prefix and kind */
};

static union value add_entry(void *context, const char *prefix, const struct field *kind,
                             union value value)
{
	struct entry_survey *survey = context;
	const void *const addresses[] = {prefix, kind};
	size_t known = survey->seen.count;

	if (byte_map_add(&survey->seen, (const char *)addresses, sizeof(addresses)) != known)
		return value;
	if (kind->type == FIELD_TEXT || !has_value(value))
		return value;
	const char *key = arena_printf(&survey->tunables->memory, "rule.%s%s", prefix, kind->name);

	if (rules_entry(survey->rules, key + strlen("rule.")))
		add(survey->tunables, (struct tunable){key, kind, .is_setting = true, prefix},
		    value.number, survey->step);
	return value;
}

/* There may be thousands of entries, so the rows are played to see which they read. */
static void add_entries(struct tunables *tunables, struct evaluator *evaluator,
                        const struct workload *work, const bool *is_endless, double step)
{
	struct entry_survey survey = {tunables, work->rules, .step = step};
	struct entry_setting_hook hook = {add_entry, &survey};
	const struct batch *rows = &work->input->kept;

	evaluator->diagnostics->entry_setting_hook = &hook;
	for (size_t i = 0; i < rows->count; i++)
		if (!is_endless[i])
			evaluate_row(evaluator, &rows->items[i]);
	evaluator->diagnostics->entry_setting_hook = NULL;
	byte_map_free(&survey.seen);
}

bool tunables_find(struct tunables *tunables, const struct workload *work, const bool *is_endless,
                   double step)
{
	struct survey *survey = allocate(1, sizeof(*survey));
	struct diagnostics diagnostics = {0};
	struct evaluator evaluator;

	list_numeric_stats(survey, work->rules);
	evaluator_open(&evaluator, work->play, &work->input->columns, work->rules, &diagnostics);
	bool found = survey_rows(tunables, survey, &evaluator, &work->input->kept, step);

	if (found)
		add_entries(tunables, &evaluator, work, is_endless, step);
	else
		work->messages->error = diagnostics.error;
	keep_what_can_move(tunables);
	evaluator_close(&evaluator);
	warnings_free(&diagnostics.warnings);
	byte_map_free(&survey->added);
	free(survey->numeric.items);
	free(survey);
	return found;
}

void tunables_free(struct tunables *tunables)
{
	free(tunables->items);
	arena_free(&tunables->memory);
}
