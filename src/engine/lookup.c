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

#define AMBIGUOUS_KEY "ambiguous: it could be \"%s\" or \"%s\"; give more of the key"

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
	for (size_t i = 0; i < rules->entries.count; i++) {
		const struct entry *entry = rules->entries.items[i].value;

		if (entry->setting)
			suggestion_offer(&suggestion, entry->key);
	}
	diag_set(diag, "unknown setting");
	if (!suggestion_append(&suggestion, "rule.", diag))
		diag_append(diag, "; see `hitcalc rules`");
}

static const struct field *entry_by_tail(const struct rules *rules, const char *tail,
                                         struct diag *diag)
{
	const struct entry *best = NULL;
	const struct entry *rival = NULL;
	enum match best_match = NO_MATCH;
	const struct entry *entry;

	for (size_t cursor = 0; (entry = rules_next_entry(rules, "", &cursor));) {
		enum match match = entry->setting ? match_key(entry->key, tail) : NO_MATCH;

		if (match > best_match) {
			best = entry;
			best_match = match;
			rival = NULL;
		} else if (best && match == best_match && !rival) {
			rival = entry;
		}
	}
	const struct field *setting = best && !rival ? entry_setting_for(rules, best) : NULL;

	if (setting || !diag)
		return setting;
	if (rival)
		diag_set(diag, AMBIGUOUS_KEY, best->key, rival->key);
	else if (best)
		diag_set(diag, "columns can set at most %d keys of maps", ENTRY_SETTING_LIMIT);
	else if (rules_entry(rules, tail))
		diag_set(diag, "an item of a map or list can be changed only in a config file");
	else
		refuse_unknown_setting(rules, tail, diag);
	return NULL;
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
	if (!best)
		return entry_by_tail(rules, tail, diag);
	if (diag && rival)
		diag_set(diag, AMBIGUOUS_KEY, rules_key(rules, best), rules_key(rules, rival));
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
