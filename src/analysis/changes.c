#include "analysis/changes.h"

#include "engine/lookup.h"
#include "support/memory.h"
#include "systems/registry.h"
#include "systems/vanilla/gear.h"

#include <stdlib.h>
#include <strings.h>

static const char *value_text(struct changes *changes, const struct field *field, union value value)
{
	struct text text = {0};

	field_write(field, value, -1, &text);
	return arena_adopt(&changes->memory, &text);
}

static bool in_force_on_a_side(const struct rules *const rules[VERSIONS], enum field_kind kind,
                               const struct field *field)
{
	return field_in_force(rules[OLD], kind, field) || field_in_force(rules[NEW], kind, field);
}

static void compare_settings(struct changes *changes, const struct rules *const rules[VERSIONS],
                             const struct system *system)
{
	FOR_EACH_FIELD(setting, system->tables[SETTINGS]) {
		const union value older = rules[OLD]->settings[setting->slot];
		const union value newer = rules[NEW]->settings[setting->slot];

		if (field_values_equal(setting, older, newer) ||
		    !in_force_on_a_side(rules, SETTINGS, setting))
			continue;
		const char *key = rules_key(rules[NEW], setting);
		enum use use = rules_use(rules[NEW], setting);

		PUSH(changes,
		     (struct change){CHANGED_SETTING,
		                     setting->hidden
		                             ? arena_printf(&changes->memory, "edition: %s", key)
		                             : key,
		                     {value_text(changes, setting, older),
		                      value_text(changes, setting, newer)},
		                     use == USE_NONE ? rules_use(rules[OLD], setting) : use,
		                     .slot = setting->slot});
	}
}

/* A change is as hard to evaluate as the harder of its two sides. */
static enum use harder_use(enum use a, enum use b)
{
	static const int hardness[USE_COUNT] = {[USE_HIT] = 1, [USE_TIME] = 2, [USE_UNKNOWN] = 3};

	return hardness[b] > hardness[a] ? b : a;
}

static void compare_entry(struct changes *changes, const struct rules *const rules[VERSIONS],
                          const struct entry *entry)
{
	const struct entry *older = rules_entry(rules[OLD], entry->key);
	const struct entry *newer = rules_entry(rules[NEW], entry->key);
	int id = entry->system->id;

	if (!rules[OLD]->is_on[id] || !rules[NEW]->is_on[id] ||
	    (older && newer && strcmp(older->value, newer->value) == 0))
		return;
	enum use use = newer ? harder_use(entry->use, newer->use) : entry->use;

	PUSH(changes, (struct change){CHANGED_ENTRY,
	                              entry->key,
	                              {older ? older->value : "", newer ? newer->value : ""},
	                              use,
	                              .entry = {older, newer}});
}

static void compare_entries(struct changes *changes, const struct rules *const rules[VERSIONS])
{
	const struct entry *entry;

	for (size_t cursor = 0; (entry = rules_next_entry(rules[OLD], "", &cursor));)
		compare_entry(changes, rules, entry);
	for (size_t cursor = 0; (entry = rules_next_entry(rules[NEW], "", &cursor));)
		if (!rules_entry(rules[OLD], entry->key))
			compare_entry(changes, rules, entry);
}

static void compare_stat(struct changes *changes, const struct rules *const rules[VERSIONS],
                         const struct combatant *older, const struct combatant *newer, int slot)
{
	const struct field *stat = field_by_slot(rules[OLD]->selection.catalog, STATS, slot);
	const struct stated *before = combatant_stat(older, slot);
	const struct stated *after = combatant_stat(newer, slot);

	if (before && after &&
	    (stat->type == FIELD_TEXT ? strcasecmp(before->value.text, after->value.text) == 0
	                              : before->value.number == after->value.number))
		return;
	PUSH(changes,
	     (struct change){CHANGED_STAT,
	                     arena_printf(&changes->memory, "%s.%s", newer->name, stat->name),
	                     {before ? value_text(changes, stat, before->value) : "",
	                      after ? value_text(changes, stat, after->value) : ""},
	                     in_force_on_a_side(rules, STATS, stat) ? stat->use : USE_NONE,
	                     slot,
	                     .combatant = {older, newer}});
}

static void compare_combatants(struct changes *changes, const struct rules *const rules[VERSIONS],
                               const struct combatant *older, const struct combatant *newer)
{
	bool had = older && !older->problem;
	bool has = newer && !newer->problem;

	if (had != has)
		PUSH(changes, (struct change){CHANGED_COMBATANT,
		                              (had ? older : newer)->name,
		                              {had ? "present" : "", has ? "present" : ""},
		                              .use = USE_UNKNOWN});
	for (size_t i = 0; had && has && i < older->count; i++)
		compare_stat(changes, rules, older, newer, older->stats[i].slot);
	for (size_t i = 0; had && has && i < newer->count; i++)
		if (!combatant_stat(older, newer->stats[i].slot))
			compare_stat(changes, rules, older, newer, newer->stats[i].slot);
}

static void compare_rosters(struct changes *changes, const struct rules *const rules[VERSIONS])
{
	const struct name_map *older = &rules[OLD]->roster.by_name;
	const struct name_map *newer = &rules[NEW]->roster.by_name;

	for (size_t i = 0; i < older->count; i++)
		compare_combatants(changes, rules, older->items[i].value,
		                   name_map_get(newer, older->items[i].name));
	for (size_t i = 0; i < newer->count; i++)
		if (!name_map_get(older, newer->items[i].name))
			compare_combatants(changes, rules, NULL, newer->items[i].value);
}

static const char *cell_text(struct changes *changes, const struct gear_item *item,
                             enum gear_cell cell)
{
	return item->places[cell] ? value_text(changes, &gear_fields[cell], item->cells[cell]) : "";
}

static void compare_item(struct changes *changes, const struct gear_item *older,
                         const struct gear_item *newer, bool is_probed)
{
	if (!older || !newer) {
		PUSH(changes, (struct change){CHANGED_ITEM,
		                              gear_name(older ? older : newer),
		                              {older ? "present" : "", newer ? "present" : ""},
		                              USE_UNKNOWN,
		                              .item = {older, newer}});
		return;
	}
	for (enum gear_cell cell = 0; cell < GEAR_SOURCE; cell++) {
		const struct field *field = &gear_fields[cell];

		if (gear_cells_equal(older, newer, cell))
			continue;
		PUSH(changes,
		     (struct change){
			     CHANGED_ITEM,
			     arena_printf(&changes->memory, "%s.%s", gear_name(newer), field->name),
			     {cell_text(changes, older, cell), cell_text(changes, newer, cell)},
			     is_probed ? field->use : USE_UNKNOWN,
			     (int)cell,
			     .item = {older, newer}});
	}
}

static void compare_items(struct changes *changes, const struct rules *const rules[VERSIONS])
{
	const struct name_map *older = &rules[OLD]->gear->items;
	const struct name_map *newer = &rules[NEW]->gear->items;
	/* The built-in hits that reach a changed item are vanilla's. */
	bool is_probed = rules[OLD]->is_on[VANILLA] || rules[NEW]->is_on[VANILLA];

	for (size_t i = 0; i < older->count; i++)
		compare_item(changes, older->items[i].value,
		             name_map_get(newer, older->items[i].name), is_probed);
	for (size_t i = 0; i < newer->count; i++)
		if (!name_map_get(older, newer->items[i].name))
			compare_item(changes, NULL, newer->items[i].value, is_probed);
}

static const struct unread_file *find_unread(const struct unread_files *files, const char *key)
{
	for (size_t i = 0; i < files->count; i++)
		if (strcmp(files->items[i].key, key) == 0)
			return &files->items[i];
	return NULL;
}

static void add_file_change(struct changes *changes, const struct unread_file *file,
                            const char *older, const char *newer)
{
	PUSH(changes, (struct change){CHANGED_FILE, file->key, {older, newer}, .use = USE_UNKNOWN});
}

static void compare_unread_files(struct changes *changes, const struct unread_files *older,
                                 const struct unread_files *newer)
{
	for (size_t i = 0; i < older->count; i++) {
		const struct unread_file *before = &older->items[i];
		const struct unread_file *after = find_unread(newer, before->key);

		if (!after)
			add_file_change(changes, before, "present", "");
		else if (after->digest != before->digest)
			add_file_change(changes, before, "present", "edited");
	}
	for (size_t i = 0; i < newer->count; i++)
		if (!find_unread(older, newer->items[i].key))
			add_file_change(changes, &newer->items[i], "", "present");
}

bool change_adds_or_removes(const struct change *change)
{
	if (change->kind == CHANGED_ITEM)
		return !change->item[OLD] || !change->item[NEW];
	if (change->kind != CHANGED_ENTRY)
		return change->kind == CHANGED_COMBATANT;
	if (change->use == USE_NONE || (change->entry[OLD] && change->entry[NEW]))
		return false;
	const struct entry *entry = change->entry[OLD] ? change->entry[OLD] : change->entry[NEW];

	return entry->system->move_table || entry->system->powers;
}

void changes_find(struct changes *changes, const struct rules *const rules[VERSIONS])
{
	FOR_EACH_SYSTEM(system, rules[OLD]->selection.catalog) {
		bool was_on = rules[OLD]->is_on[system->id];
		bool is_on = rules[NEW]->is_on[system->id];

		if (was_on != is_on)
			PUSH(changes, (struct change){CHANGED_SYSTEM, system->name,
			                              .text = {was_on ? "on" : "off",
			                                       is_on ? "on" : "off"}});
		else if (is_on)
			compare_settings(changes, rules, system);
	}
	compare_entries(changes, rules);
	compare_rosters(changes, rules);
	compare_items(changes, rules);
	compare_unread_files(changes, &rules[OLD]->unread, &rules[NEW]->unread);
}

struct rules *change_apply_alone(const struct change *change,
                                 const struct rules *const rules[VERSIONS], enum version base)
{
	enum version other = base == OLD ? NEW : OLD;

	if (change->kind == CHANGED_ITEM && change_adds_or_removes(change))
		return NULL;
	struct rules *mixture = rules_derive(rules[base]);
	struct warnings ignored = {0};
	struct diag why;

	if (change->kind == CHANGED_SETTING) {
		mixture->settings[change->slot] = rules[other]->settings[change->slot];
		mixture->setting_places[change->slot] = rules[other]->setting_places[change->slot];
	} else if (change->kind == CHANGED_ITEM) {
		gear_borrow_cell(mixture, change->item[other], (enum gear_cell)change->slot);
	} else if (change->entry[other]) {
		rules_put_entry(mixture, change->entry[other]);
	} else {
		rules_put_entry(mixture,
		                &(struct entry){change->entry[base]->system, .key = change->name});
	}
	if (!rules_prepare(mixture, &ignored, &why)) {
		rules_free(mixture);
		mixture = NULL;
	}
	warnings_free(&ignored);
	return mixture;
}

void changes_free(struct changes *changes)
{
	free(changes->items);
	arena_free(&changes->memory);
}
