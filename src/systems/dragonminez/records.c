/* From records to entries while loading, and back again when the rules are prepared. */
#include "systems/dragonminez/dragonminez.h"

#include <stdio.h>
#include <stdlib.h>

enum { KEY_SIZE = 4 * LIST_ITEM_SIZE };

/* The data of a key's entry. */
struct record_key {
	const struct record_id *id;
	int key;
};

/* The data of a group's entry. It is no key of a record, so its `setting` is NULL. */
struct form_group {
	const struct record_id *const *forms;
	size_t count;
};

static const char *group_key(struct arena *memory, const struct record_id *id)
{
	if (*id->race)
		return arena_printf(memory, "races.%s.forms.%s", id->race, id->group);
	return arena_printf(memory, "forms.%s", id->group);
}

static const char *prefix_for(struct arena *memory, const struct record_id *id)
{
	static const char *const maps[RECORD_KINDS] = {[RECORD_MOB] = "defaultEntityStats",
	                                               [RECORD_KI_TYPE] = "KiAttacks",
	                                               [RECORD_STRIKE] = "StrikeAttacks"};

	if (id->kind == RECORD_CLASS)
		return arena_printf(memory, "races.%s.%s.", id->race, id->name);
	const char *map = id->kind == RECORD_FORM ? group_key(memory, id) : maps[id->kind];

	return arena_printf(memory, "%s.%s.", map, id->name);
}

const struct record_id *dmz_name_record(struct rules *rules, struct record_id id)
{
	struct record_id *kept = arena_take(&rules->memory, sizeof(*kept));

	*kept = id;
	kept->prefix = prefix_for(&rules->memory, &id);
	kept->passive = id.kind == RECORD_CLASS ? dmz_passive_of_class(id.name) : PASSIVE_NONE;
	return kept;
}

void dmz_default_record(enum record_kind kind, union value values[CLASS_KEYS])
{
	FOR_EACH_FIELD(key, &record_keys[kind])
		values[key->slot] = key->no_default ? NO_VALUE : key->initial;
}

static void write_key(char text[static KEY_SIZE], const struct record_id *id, int key)
{
	snprintf(text, KEY_SIZE, "%s%s", id->prefix, record_keys[id->kind].rows[key].name);
}

static void remove_key(struct rules *rules, const char *key, const struct place *place)
{
	const struct entry *entry = rules_entry(rules, key);

	if (entry)
		rules_put_entry(rules, &(struct entry){&dragonminez_system, key, .place = place,
		                                       .use = entry->use});
}

static bool is_absent(const struct field *field, union value value)
{
	if (field->use == USE_UNKNOWN)
		return !*value.text;
	return field->no_default && !has_value(value);
}

void dmz_put_record_key(struct rules *rules, const struct record_id *id, int key, union value value,
                        const struct place *place)
{
	const struct field *field = &record_keys[id->kind].rows[key];
	char name[KEY_SIZE];
	struct text text = {0};

	if (!dmz_record_has_key(rules, id, key))
		return;
	write_key(name, id, key);
	if (is_absent(field, value)) {
		remove_key(rules, name, place);
		return;
	}
	struct record_key *data = arena_take(&rules->memory, sizeof(*data));

	*data = (struct record_key){id, key};
	field_write(field, value, -1, &text);
	rules_put_entry(rules, &(struct entry){&dragonminez_system, name, text_string(&text),
	                                       .place = place, .use = field->use, .data = data,
	                                       .setting = field, .setting_value = value});
	text_free(&text);
}

const struct place *dmz_place_of_form_group(struct rules *rules, const struct record_id *group)
{
	const struct entry *entry = rules_entry(rules, group_key(&rules->memory, group));

	return entry ? entry->place : NULL;
}

void dmz_replace_form_group(struct rules *rules, const struct record_id *const *forms, size_t count,
                            struct record_id group, const struct place *place)
{
	const char *key = group_key(&rules->memory, &group);
	const struct entry *earlier = rules_entry(rules, key);
	const struct form_group *old = earlier && !earlier->setting ? earlier->data : NULL;
	struct form_group *members = arena_take(&rules->memory, sizeof(*members));
	char name[KEY_SIZE];

	for (size_t i = 0; old && i < old->count; i++) {
		for (int form_key = 0; form_key < FORM_KEYS; form_key++) {
			write_key(name, old->forms[i], form_key);
			remove_key(rules, name, place);
		}
	}
	*members = (struct form_group){forms, count};
	rules_put_entry(rules, &(struct entry){&dragonminez_system, key, "listed", .place = place,
	                                       .use = USE_NONE, .data = members});
}

/* A name that two groups share means the first group by the alphabet. */
static void index_form(struct rules *rules, struct name_map *by_name, struct record *form)
{
	const struct record_id *id = &form->id;
	const char *name = arena_printf(&rules->memory, "%s/%s", id->race, id->name);
	const struct record *rival = name_map_get(by_name, name);

	if (!rival || strcmp(id->group, rival->id.group) < 0)
		name_map_put(by_name, name, form);
	name_map_put(by_name,
	             arena_printf(&rules->memory, "%s/%s.%s", id->race, id->group, id->name), form);
}

static struct record *add_record(struct rules *rules, struct records *records,
                                 const struct record_id *id)
{
	struct record *record = arena_allocate(&rules->memory, 1, sizeof(*record));
	struct name_map *by_name = &records->by_name[id->kind];

	PUSH(records, record);
	record->id = *id;
	record->number = records->count;
	dmz_default_record(id->kind, record->of);
	name_map_put(&records->by_prefix, id->prefix, record);
	if (id->kind == RECORD_FORM)
		index_form(rules, by_name, record);
	else if (id->kind == RECORD_CLASS)
		name_map_put(by_name, arena_printf(&rules->memory, "%s/%s", id->race, id->name),
		             record);
	else
		name_map_put(by_name, id->name, record);
	return record;
}

static void free_records(void *resource)
{
	struct records *records = resource;

	free(records->items);
	name_map_free(&records->by_prefix);
	for (size_t kind = 0; kind < RECORD_KINDS; kind++)
		name_map_free(&records->by_name[kind]);
}

/* They serve a race that has no class of that name. */
static void add_stand_in_classes(struct rules *rules, struct records *records)
{
	for (size_t i = 0; i < STOCK_CLASS_COUNT; i++) {
		const struct record_id id = {RECORD_CLASS, "", .name = stock_classes[i].name};

		dmz_stock_class(rules, id.name,
		                add_record(rules, records, dmz_name_record(rules, id))->of);
	}
}

const struct records *dmz_gather_records(struct rules *rules)
{
	struct records *records = arena_allocate(&rules->memory, 1, sizeof(*records));
	struct record *record = NULL;

	rules_on_free(rules, free_records, records);
	for (size_t i = 0; i < rules->entries.count; i++) {
		const struct entry *entry = rules->entries.items[i].value;

		if (entry->system != &dragonminez_system || !entry->setting)
			continue;
		const struct record_key *key = entry->data;

		if (!record || record->id.prefix != key->id->prefix)
			record = name_map_get(&records->by_prefix, key->id->prefix);
		if (!record)
			record = add_record(rules, records, key->id);
		if (record->id.kind == key->id->kind)
			record->of[key->key] = entry->setting_value;
	}
	add_stand_in_classes(rules, records);
	return records;
}

const struct record *dmz_find_record(const struct rules *rules, enum record_kind kind,
                                     const char *race, const char *name)
{
	const struct name_map *by_name = &dmz_rules_of(rules)->records->by_name[kind];
	char key[KEY_SIZE];

	if (!race)
		return name_map_get(by_name, name);
	if (strlen(race) + strlen(name) + 2 > sizeof(key))
		return NULL;
	stpcpy(stpcpy(stpcpy(key, race), "/"), name);
	return name_map_get(by_name, key);
}

static const union value *set_by_row(const struct hit *hit, const struct record *record, int key)
{
	return entry_setting_in_row(hit->rules, hit->settings, record->id.prefix,
	                            &record_keys[record->id.kind].rows[key]);
}

union value record_value(const struct hit *hit, const struct record *record, int key)
{
	const struct field *kind = &record_keys[record->id.kind].rows[key];

	return entry_setting_of(hit, record->id.prefix, kind, record->of[key]);
}

static void cite_key(const struct hit *hit, const struct record *record, int key)
{
	const union value *in_row = set_by_row(hit, record, key);
	struct trace *trace = hit->trace;
	struct text text = {0};
	char name[KEY_SIZE];

	write_key(name, &record->id, key);
	const struct entry *entry = rules_entry(hit->rules, name);

	if (!entry)
		return;
	text_printf(&text, "rule.%s = ", name);
	field_write(entry->setting, record_value(hit, record, key), -1, &text);
	text_add(&text, " (");
	if (in_row)
		place_write(
			&(struct place){.origin = hit->settings.origin[in_row - hit->settings.at]},
			&text);
	else
		place_write(entry->place, &text);
	text_put(&text, ')');
	const struct trace_line line = {trace_last_stage(trace), true,
	                                arena_adopt(&trace->memory, &text)};

	PUSH(trace, line);
}

void dmz_cite_record(const struct hit *hit, const struct record *record, int key, int count)
{
	if (!hit->trace)
		return;
	for (int i = 0; i < count; i++)
		cite_key(hit, record, key + i);
}
