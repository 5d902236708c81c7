/* The powers in force, and who holds which. */
#include "systems/apoli/power.h"

struct holding {
	size_t index;
	const struct holding *next;
};

/* What a name in `powers` stands for: one power, or all of a file's. */
struct power_name {
	const struct holding *holdings;
	const char *file;  /* the id of the file that it names */
	const char *rival; /* that of another file with the same short name, or NULL */
};

#define NO_INDEX SIZE_MAX

static void hold(struct rules *rules, struct power_name *name, size_t index)
{
	if (index == NO_INDEX)
		return;
	struct holding *holding = arena_allocate(&rules->memory, 1, sizeof(*holding));

	*holding = (struct holding){index, name->holdings};
	name->holdings = holding;
}

static struct power_name *name_in(struct rules *rules, struct name_map *map, const char *text)
{
	struct power_name *name = name_map_get(map, text);

	if (!name) {
		name = arena_allocate(&rules->memory, 1, sizeof(*name));
		name_map_put(map, text, name);
	}
	return name;
}

static void add_short_name(struct rules *rules, struct power_set *set, const char *text,
                           const char *file, size_t index)
{
	struct power_name *name = name_in(rules, &set->by_short_name, text);

	if (!name->file)
		name->file = file;
	else if (strcmp(name->file, file) != 0)
		name->rival = file;
	hold(rules, name, index);
}

static void add_names(struct rules *rules, struct power_set *set, const struct power *power,
                      size_t index)
{
	const struct power_file *file = power->file;
	const char *const ids[] = {power->label, file->label, power->id, file->id};

	for (size_t i = 0; i < COUNT_OF(ids); i++)
		if (ids[i])
			hold(rules, name_in(rules, &set->by_id, ids[i]), index);
	if (!file->id) {
		if (!set->piped)
			set->piped = arena_allocate(&rules->memory, 1, sizeof(*set->piped));
		hold(rules, set->piped, index);
		return;
	}
	const char *const short_names[] = {
		without_namespace(power->id), without_namespace(file->id),
		file_name(without_namespace(file->id)), file_name(file->path)};

	for (size_t i = 0; i < COUNT_OF(short_names); i++)
		add_short_name(rules, set, short_names[i], file->id, index);
}

static bool edition_loads(struct loading *loading, const struct power *power)
{
	for (int i = 0; i < AP_FEATURE_COUNT; i++) {
		const struct need *need = &power->needs[i];

		if (!need->word || loading->rules->settings[AP_FIRST_FEATURE + i].number != 0)
			continue;
		warn(loading->warnings,
		     "%s:%ld: this edition of Apoli has no %s, so the game would discard the "
		     "power " QUOTED,
		     power->file->path, need->line, need->word, power->id);
		return false;
	}
	return true;
}

/* So that `diff` does not pass a change whose hits it cannot find. */
static void doubt_if_a_tag_is_missing(struct rules *rules, const struct entry *entry)
{
	const struct power *power = entry->data;
	struct entry doubted = *entry;

	doubted.use = USE_UNKNOWN;
	if (condition_lacks_a_tag(power->gates, rules))
		rules_put_entry(rules, &doubted);
}

static bool any_roster_lists_powers(const struct roster *roster)
{
	for (; roster; roster = roster->under)
		for (size_t i = 0; i < roster->by_name.count; i++)
			if (combatant_stat(roster->by_name.items[i].value, AP_POWERS))
				return true;
	return false;
}

static void free_names(void *resource)
{
	struct power_set *set = resource;

	name_map_free(&set->places);
	name_map_free(&set->by_id);
	name_map_free(&set->by_short_name);
}

const struct power_set *power_set_prepare(struct loading *loading)
{
	struct rules *rules = loading->rules;
	struct power_set *set = arena_allocate(&rules->memory, 1, sizeof(*set));
	bool *by_default = arena_allocate(&rules->memory, rules->entries.count, sizeof(bool));
	bool any_by_default = false;
	const struct entry *entry;
	size_t cursor = 0;

	set->items =
		arena_allocate(&rules->memory, rules->entries.count, sizeof(const struct power *));
	set->by_default = by_default;
	rules_on_free(rules, free_names, set);
	while ((entry = rules_next_entry(rules, POWER_ENTRY, &cursor))) {
		const struct power *power = entry->data;
		bool loads = edition_loads(loading, power);

		add_names(rules, set, power, loads ? set->count : NO_INDEX);
		if (!loads)
			continue;
		by_default[set->count] = power->file->ordinal > 0;
		set->items[set->count] = power;
		name_map_put(&set->places, power->label, &set->items[set->count]);
		name_map_put(&set->places, power->id, &set->items[set->count]);
		set->count++;
		if (power->moment == WHEN_NEVER)
			continue;
		doubt_if_a_tag_is_missing(rules, entry);
		any_by_default |= power->file->ordinal > 0;
		set->moments |= 1U << power->moment;
	}
	if (set->moments != 0 && !any_by_default && !any_roster_lists_powers(&rules->roster))
		rules->wanted = (struct wanted_stat){
			AP_POWERS, "no one holds any of the powers that were found; list them in "
				   "attacker.powers, defender.powers or a roster's powers"};
	return set;
}

const struct power *power_find(const struct power_set *set, const char *id)
{
	/* A file outside a pack has only its name for an id. */
	const struct power **place = name_map_get(&set->places, id);

	if (!place)
		place = name_map_get(&set->places, without_namespace(id));
	return place ? *place : NULL;
}

size_t power_index(const struct power_set *set, const struct power *power)
{
	const struct power **place = name_map_get(&set->places, power->label);

	return (size_t)(place - set->items);
}

static void refuse_name(const struct hit *hit, const struct fighter *holder, const char *text,
                        const struct power_name *name)
{
	const struct power_set *set = apoli_data(hit->rules)->powers;
	const char *column = holder == hit->attacker ? "attacker.powers" : "defender.powers";
	struct diag why;

	if (name) {
		hit_fail(hit, column, QUOTED " may be " QUOTED " or " QUOTED "; give the id", text,
		         name->file, name->rival);
		return;
	}
	diag_set(&why, "unknown power " QUOTED, text);
	if (set->by_id.count == 0)
		diag_append(&why, "; load its file with -c");
	else if ((strchr(text, ':') || !name_map_suggest(&set->by_short_name, text, &why)) &&
	         !name_map_suggest(&set->by_id, text, &why))
		diag_append(&why, "; see `hitcalc list powers`");
	hit_fail(hit, column, "%s", why.message);
}

/* NULL for a name that holds nothing, whether by right or by error. */
static const struct power_name *find_name(const struct hit *hit, const struct fighter *holder,
                                          char *text)
{
	const struct power_set *set = apoli_data(hit->rules)->powers;
	char *last = text + strlen(text) - 1;
	bool optional = *last == '?';

	if (optional)
		*last = '\0';
	/* An origin's missing powers were warned of when it was loaded. */
	optional |= holder->stats.origin[AP_POWERS] == ORIGIN_CONFIG;
	const struct power_name *name = name_map_get(&set->by_id, text);

	if (!name)
		name = name_map_get(&set->by_short_name, text);
	if (!name && (optional || same_name(text, "none")))
		return NULL;
	/* A pipe has no name of its own, so it answers to the one that the sheet has for it. */
	if (!name)
		name = set->piped;
	if (name && !name->rival)
		return name;
	refuse_name(hit, holder, text, name);
	return NULL;
}

const bool *powers_held(struct hit *hit, const struct fighter *holder)
{
	const struct power_set *set = apoli_data(hit->rules)->powers;
	char text[LIST_ITEM_SIZE];

	if (!stat_given(holder, AP_POWERS))
		return set->by_default;
	bool *held = arena_allocate(&hit->memory, set->count, sizeof(*held));
	const char *names = stat_text(holder, AP_POWERS);

	while (list_next(&names, '|', text)) {
		const struct power_name *name = find_name(hit, holder, text);

		if (!name)
			continue;
		for (const struct holding *at = name->holdings; at; at = at->next)
			held[at->index] = true;
	}
	return held;
}
