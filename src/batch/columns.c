#include "batch/columns.h"

static const struct prefix {
	const char *text;
	enum column_role role;
	enum field_kind kind;
	const char *noun;
	const char *listing;
} prefixes[] = {
	{"attacker.", COLUMN_ATTACKER, STATS, "stat", "list stats"},
	{"defender.", COLUMN_DEFENDER, STATS, "stat", "list stats"},
	{"rule.", COLUMN_RULE, SETTINGS, "setting", "rules"},
	{"expect.", COLUMN_EXPECT, OUTCOMES, "outcome", "list outcomes"},
};

static const struct other_word other_words[] = {
	{"block|blocked|blocks|guarding", "blocking"},
	{"type|attack_type|dmg_type", "damage_type"},
	{"dmg|dealt|incoming|base_damage|raw_damage|damage_amount|damage_value|hit_damage",
         "damage"},
	{"part|limb|location|hit_location", "position"},
	{"target|victim", "defender"},
};

/* "ruler" and "expected" have no prefix, but "Defender Armor" and "DefenderArmor" do. */
static const struct prefix *find_prefix(const char *name, const struct catalog *catalog,
                                        const char **rest)
{
	for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
		*rest = after_keyword(name, prefixes[i].text);
		if (!*rest || !**rest)
			continue;
		char before = (*rest)[-1];

		if ((signed char)before < 'A' || is_separator(before) ||
		    (before >= 'a' && **rest >= 'A' && **rest <= 'Z') ||
		    field_by_name(catalog, prefixes[i].kind, *rest))
			return &prefixes[i];
	}
	return NULL;
}

bool column_is_known(const char *name, const void *catalog)
{
	const char *rest;
	const struct prefix *prefix = find_prefix(name, catalog, &rest);

	if (field_by_name(catalog, INPUTS, name) || same_keyword(name, "part"))
		return true;
	return prefix && (rest[-1] == '.' || field_by_name(catalog, prefix->kind, rest) ||
	                  prefix->kind == SETTINGS);
}

static bool refuse_unknown(const struct prefix *prefix, const char *rest,
                           const struct catalog *catalog, struct diag *diag)
{
	struct suggestion suggestion = {.typed = rest};

	suggest_fields(catalog, prefix->kind, &suggestion);
	diag_set(diag, "unknown %s", prefix->noun);
	if (!suggestion_append(&suggestion, prefix->text, diag))
		diag_append(diag, "; see `hitcalc %s`", prefix->listing);
	return false;
}

bool column_classify(struct column *column, const char *name, const struct rules *rules,
                     struct diag *diag)
{
	const struct catalog *catalog = rules->selection.catalog;
	const char *rest;
	const struct prefix *prefix = find_prefix(name, catalog, &rest);

	*column = (struct column){
		.name = name, .role = COLUMN_INPUT, .field = field_by_name(catalog, INPUTS, name)};
	if (column->field)
		return true;
	column->field = field_by_name(catalog, OUTCOMES, name);
	column->role = column->field ? COLUMN_OUTCOME : COLUMN_PASSED;
	if (column->field || !prefix)
		return true;
	column->role = prefix->role;
	if (prefix->kind == SETTINGS) {
		column->field = setting_by_tail(rules, rest, diag);
		return column->field != NULL;
	}
	column->field = field_by_name(catalog, prefix->kind, rest);
	const struct field *input =
		prefix->role == COLUMN_DEFENDER ? field_by_name(catalog, INPUTS, rest) : NULL;

	if (input && (!column->field || input->slot == IN_BLOCKING))
		return FAIL(diag, "this belongs to the hit; did you mean \"%s\"?", input->name);
	return column->field || refuse_unknown(prefix, rest, catalog, diag);
}

/* `rank` writes keys such as zombie.armor, and a user will try those as columns. */
static bool suggest_role(const char *name, const struct rules *rules, struct diag *diag)
{
	const char *dot = strrchr(name, '.');
	struct text owner = {0};

	if (!dot || !field_by_name(rules->selection.catalog, STATS, dot + 1))
		return false;
	text_append(&owner, name, (size_t)(dot - name));
	bool is_combatant = roster_find(&rules->roster, text_string(&owner)) != NULL;

	if (is_combatant)
		diag_append(
			diag,
			"; give attacker=%.80s and use attacker.%s, or likewise for the defender",
			text_string(&owner), dot + 1);
	text_free(&owner);
	return is_combatant;
}

bool column_classify_settable(struct column *column, const char *name, const struct rules *rules,
                              struct diag *diag)
{
	if (!column_classify(column, same_keyword(name, "part") ? "position" : name, rules, diag))
		return column_locate(column, diag);
	if (column->role != COLUMN_PASSED && column->role != COLUMN_OUTCOME)
		return true;
	diag_set(diag, column->field ? "an outcome cannot be assigned" : "unknown column");
	if (!suggest_role(name, rules, diag) &&
	    !column_suggest(name, rules->selection.catalog, false, diag))
		diag_append(diag, "; see `hitcalc list columns`");
	return column_locate(column, diag);
}

bool column_is_numeric(const struct column *column)
{
	return column->field && column->role != COLUMN_OUTCOME && field_is_numeric(column->field);
}

/* A `time` or a `distance` that nothing reads may be anyone's column, in any form. */
bool column_is_parsed(const struct column *column, const struct rules *rules,
                      const struct play_options *play)
{
	if (column->role != COLUMN_INPUT)
		return column->role == COLUMN_ATTACKER || column->role == COLUMN_DEFENDER ||
		       column->role == COLUMN_RULE;
	return play_reads_input(play, column->field) &&
	       field_in_force(rules, INPUTS, column->field);
}

static bool column_same(const struct column *a, const struct column *b)
{
	return a->role == b->role && a->field == b->field &&
	       (a->field || same_name(a->name, b->name));
}

bool column_locate(const struct column *column, struct diag *diag)
{
	diag_prepend(diag, "column " QUOTED ": ", column->name);
	return column->file && FAIL_AT(diag, "%s:%ld: ", column->file, column->line);
}

/* "damage (HP)" and "armor [%]" are a known name with a note. */
static const struct field *named_before_bracket(const char *name, const struct catalog *catalog)
{
	char bare[LIST_ITEM_SIZE] = "";
	size_t length = strcspn(name, "([*?:");

	if (name[length] == '\0' || length >= sizeof(bare))
		return NULL;
	return field_by_name(catalog, INPUTS, strncat(bare, name, length));
}

static bool suggest_prefix(const char *name, const struct catalog *catalog, struct diag *diag)
{
	char first[LIST_ITEM_SIZE] = "";
	size_t length = strcspn(name, "._ ");
	struct suggestion suggestion = {.typed = first};

	if (name[length] == '\0' || length >= sizeof(first))
		return false;
	strncat(first, name, length);
	for (size_t i = 0; i < COUNT_OF(prefixes); i++)
		if (prefixes[i].kind == SETTINGS ||
		    field_by_name(catalog, prefixes[i].kind, name + length))
			suggestion_offer(&suggestion, prefixes[i].text);
	if (!suggestion.best || suggestion.distance > (name[length] == '.' ? 2 : 1) ||
	    (name[length] != '.' && length < 5))
		return false;
	diag_append(diag, "; did you mean \"%s%.80s\"?", suggestion.best, name + length + 1);
	return true;
}

bool column_suggest(const char *name, const struct catalog *catalog, bool only_if_close,
                    struct diag *diag)
{
	struct suggestion suggestion = {.typed = name};
	const struct field *noted = named_before_bracket(name, catalog);
	const struct field *stat = field_by_name(catalog, STATS, name);

	if (stat)
		diag_append(diag, "; a stat needs its side: \"attacker.%s\" or \"defender.%s\"",
		            stat->name, stat->name);
	else if (noted)
		diag_append(diag, "; did you mean \"%s\"?", noted->name);
	if (stat || noted || suggest_prefix(name, catalog, diag))
		return true;
	if (suggestion_settle(&suggestion, other_words, COUNT_OF(other_words)))
		return suggestion_append(&suggestion, "", diag);
	suggest_fields(catalog, INPUTS, &suggestion);
	return (!only_if_close || suggestion_is_close(&suggestion)) &&
	       suggestion_append(&suggestion, "", diag);
}

size_t columns_find(const struct columns *columns, const struct column *wanted)
{
	for (size_t i = 0; i < columns->count; i++)
		if (column_same(&columns->items[i], wanted))
			return i;
	return NO_COLUMN;
}

size_t columns_find_slot(const struct columns *columns, enum column_role role, int slot)
{
	for (size_t i = 0; i < columns->count; i++)
		if (columns->items[i].role == role && columns->items[i].field->slot == slot)
			return i;
	return NO_COLUMN;
}

/* The group after the last stage is the main outcomes. */
static bool is_in_group(const struct rules *rules, const struct field *outcome, int group)
{
	if (group == STAGE_COUNT)
		return outcome->slot < MAIN_OUTCOMES;
	return (int)outcome->stage == group &&
	       (outcome->slot < MAIN_OUTCOMES || field_in_force(rules, OUTCOMES, outcome));
}

static bool holds_group(const struct columns *columns, const struct rules *rules, int group)
{
	struct field_cursor cursor = {.catalog = rules->selection.catalog, .kind = OUTCOMES};

	for (const struct field *outcome; (outcome = field_next(&cursor));)
		if (columns_find_slot(columns, COLUMN_OUTCOME, outcome->slot) == NO_COLUMN &&
		    is_in_group(rules, outcome, group))
			return false;
	return true;
}

void columns_find_results(struct columns *columns, const struct rules *rules)
{
	size_t part = columns_find_slot(columns, COLUMN_OUTCOME, OUT_PART);

	for (int group = 0; group <= STAGE_COUNT; group++) {
		/* `event` alone could be anyone's; beside the main outcomes it is a fight's. */
		if (group == STAGE_ODDS || group == STAGE_CUMULATIVE)
			continue;
		if (!holds_group(columns, rules, group) ||
		    (group == STAGE_FIGHT && !holds_group(columns, rules, STAGE_COUNT)))
			continue;
		for (size_t i = 0; i < columns->count; i++)
			if (columns->items[i].role == COLUMN_OUTCOME &&
			    is_in_group(rules, columns->items[i].field, group))
				columns->items[i].recomputed = true;
	}
	if (part == NO_COLUMN || columns->items[part].recomputed ||
	    columns_find_slot(columns, COLUMN_INPUT, IN_POSITION) != NO_COLUMN)
		return;
	columns->items[part].role = COLUMN_INPUT;
	columns->items[part].field = field_by_slot(rules->selection.catalog, INPUTS, IN_POSITION);
	columns->items[part].name = columns->items[part].field->name;
}

bool columns_hold_results(const struct columns *columns)
{
	for (size_t i = 0; i < columns->count; i++)
		if (columns->items[i].recomputed)
			return true;
	return false;
}
