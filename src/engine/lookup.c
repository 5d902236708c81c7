#include "engine/lookup.h"

static const int block_sizes[FIELD_KINDS] = {STAT_BLOCK, SETTING_BLOCK, INPUT_BLOCK, OUTCOME_BLOCK};

const struct field *field_next(struct field_cursor *cursor)
{
	for (; cursor->system < SYSTEM_LIMIT; cursor->system++, cursor->row = 0) {
		const struct system *system = cursor->catalog->systems[cursor->system];
		const struct fields *table = system ? system->tables[cursor->kind] : NULL;

		while (table && cursor->row < table->count) {
			const struct field *field = &table->rows[cursor->row++];

			if (!field->shared)
				return field;
		}
	}
	return NULL;
}

const struct system *field_owner(const struct catalog *catalog, enum field_kind kind,
                                 const struct field *field)
{
	return catalog->systems[field->slot / block_sizes[kind]];
}

const struct field *field_by_slot(const struct catalog *catalog, enum field_kind kind, int slot)
{
	FOR_EACH_FIELD(field, catalog->systems[slot / block_sizes[kind]]->tables[kind])
		if (field->slot == slot)
			return field;
	return NULL;
}

const struct field *field_by_name(const struct catalog *catalog, enum field_kind kind,
                                  const char *name)
{
	struct field_cursor cursor = {.catalog = catalog, .kind = kind};
	const struct field *field;

	while ((field = field_next(&cursor)) && !field_is_named(field, name))
		continue;
	return field;
}

bool system_uses(const struct system *system, enum field_kind kind, int slot)
{
	FOR_EACH_FIELD(field, system->tables[kind])
		if (field->slot == slot)
			return true;
	return false;
}

bool field_in_force(const struct rules *rules, enum field_kind kind, const struct field *field)
{
	const struct system *owner = field_owner(rules->selection.catalog, kind, field);

	if (rules->is_on[owner->id] && !field->optional)
		return !field->editions || (field->editions & EDITION(rules_edition(rules, owner)));
	FOR_EACH_SYSTEM(system, rules)
		if (system != owner && system_uses(system, kind, field->slot))
			return true;
	return false;
}

enum match { NO_MATCH, TAIL_MATCH, WHOLE_MATCH };

static enum match match_key(const char *key, const char *typed)
{
	if (same_keyword(typed, key))
		return WHOLE_MATCH;
	for (const char *dot = strchr(key, '.'); dot; dot = strchr(dot + 1, '.'))
		if (same_keyword(typed, dot + 1))
			return TAIL_MATCH;
	return NO_MATCH;
}

/* Higher is better: a setting in force beats one that is not, then a whole key beats a tail. */
static int rank_setting(const struct rules *rules, const struct field *setting, const char *typed)
{
	enum match by_name = match_key(setting->name, typed);
	enum match by_alias = setting->alias ? match_key(setting->alias, typed) : NO_MATCH;
	int match = (int)(by_name > by_alias ? by_name : by_alias);

	if (setting->hidden || match == NO_MATCH)
		return 0;
	return match + (field_in_force(rules, SETTINGS, setting) ? WHOLE_MATCH : 0);
}

static void refuse_unknown_setting(const struct rules *rules, const char *tail, struct diag *diag)
{
	struct field_cursor cursor = {.catalog = rules->selection.catalog, .kind = SETTINGS};
	struct suggestion suggestion = {.typed = tail};

	for (const struct field *setting; (setting = field_next(&cursor));) {
		const char *key = rules_key(rules, setting);

		for (; key && !setting->hidden; key = strchr(key, '.')) {
			key += *key == '.';
			suggestion_offer(&suggestion, key);
		}
	}
	diag_set(diag, "unknown setting");
	if (!suggestion_append(&suggestion, "rule.", diag))
		diag_append(diag, "; see `hitcalc rules`");
}

const struct field *setting_by_tail(const struct rules *rules, const char *tail, struct diag *diag)
{
	struct field_cursor cursor = {.catalog = rules->selection.catalog, .kind = SETTINGS};
	const struct field *best = NULL;
	const struct field *rival = NULL;
	int best_rank = 0;

	for (const struct field *setting; (setting = field_next(&cursor));) {
		int rank = rank_setting(rules, setting, tail);

		if (rank > best_rank) {
			best = setting;
			best_rank = rank;
			rival = NULL;
		} else if (rank > 0 && rank == best_rank && !rival) {
			rival = setting;
		}
	}
	if (diag && !best && rules_entry(rules, tail))
		diag_set(diag, "an item of a map or list can be changed only in a config file");
	else if (diag && !best)
		refuse_unknown_setting(rules, tail, diag);
	else if (diag && rival)
		diag_set(diag, "ambiguous: it could be \"%s\" or \"%s\"; give more of the key",
		         rules_key(rules, best), rules_key(rules, rival));
	return rival ? NULL : best;
}

void suggest_fields(const struct catalog *catalog, enum field_kind kind,
                    struct suggestion *suggestion)
{
	struct field_cursor cursor = {.catalog = catalog, .kind = kind};

	for (const struct field *field; (field = field_next(&cursor));)
		suggestion_offer(suggestion, field->name);
}

enum field_status field_read_cell(const struct catalog *catalog, const struct field *field,
                                  const char *text, enum decimal_mark mark, union value *value,
                                  struct diag *diag)
{
	if (field->type == FIELD_WORD)
		text = without_prefix(text, catalog->default_namespace);
	return field_read(field, text, mark, value, diag);
}

int action_find(const struct catalog *catalog, const char *name)
{
	return word_find(&field_by_slot(catalog, INPUTS, IN_ACTION)->words, name);
}

const char *action_name(const struct catalog *catalog, int action)
{
	return word_at(&field_by_slot(catalog, INPUTS, IN_ACTION)->words, (size_t)action);
}
