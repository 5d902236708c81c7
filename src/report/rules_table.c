#include "report/rules_table.h"

#include "engine/lookup.h"
#include "sheet/sink.h"

static void write_value(struct sink *sink, const struct field *setting, union value value)
{
	struct text text = {0};

	field_write(setting, value, -1, &text);
	const struct cell cell = {text_string(&text), text.length};

	if (field_is_numeric(setting))
		sink_typed_number(sink, &cell, MARK_POINT);
	else
		sink_cell(sink, &cell);
	text_free(&text);
}

static void end_rule(struct sink *sink, const struct place *place, enum use use)
{
	struct text source = {0};

	place_write(place, &source);
	sink_string(sink, text_string(&source));
	sink_string(sink, use_names[use]);
	sink_end_row(sink);
	text_free(&source);
}

static void write_edition(const struct rules *rules, const struct system *system, struct sink *sink)
{
	int edition = rules_edition(rules, system);
	const struct place place = {
		ORIGIN_CONFIG, rules->selection.edition_stated[system->id] ? "command line" : NULL,
		0};

	sink_string(sink, system->name);
	sink_string(sink, "edition");
	sink_string(sink, system->editions[edition].name);
	sink_string(sink, system->editions[0].name);
	end_rule(sink, edition != 0 || place.file ? &place : NULL, USE_HIT);
}

static void write_settings(const struct rules *rules, const struct system *system,
                           struct sink *sink)
{
	FOR_EACH_FIELD(setting, system->tables[SETTINGS]) {
		if (setting->hidden || !field_in_force(rules, SETTINGS, setting))
			continue;
		sink_string(sink, system->name);
		sink_string(sink, rules_key(rules, setting));
		write_value(sink, setting, rules->settings[setting->slot]);
		write_value(sink, setting, rules_default(rules, setting));
		end_rule(sink, rules->setting_places[setting->slot], rules_use(rules, setting));
	}
}

static void write_entries(const struct rules *rules, const struct system *system, struct sink *sink)
{
	for (size_t i = 0; i < rules->entries.count; i++) {
		const struct entry *entry = rules->entries.items[i].value;

		if (entry->system != system || (!entry->value && !entry->initial))
			continue;
		sink_string(sink, system->name);
		sink_string(sink, entry->key);
		sink_string(sink, entry->value ? entry->value : "");
		sink_string(sink, entry->initial ? entry->initial : "");
		end_rule(sink, entry->place, entry->use);
	}
}

static void write_unread_file(const struct unread_file *file, struct sink *sink)
{
	const char *const cells[] = {file->mod, file->key,  file->changes,
	                             "",        file->path, "not read"};

	for (size_t i = 0; i < COUNT_OF(cells); i++)
		sink_string(sink, cells[i]);
	sink_end_row(sink);
}

static bool is_first_of_its_mod(const struct unread_files *unread, size_t index)
{
	for (size_t i = 0; i < index; i++)
		if (strcmp(unread->items[i].mod, unread->items[index].mod) == 0)
			return false;
	return true;
}

static void write_unread_files(const struct unread_files *unread, struct sink *sink)
{
	for (size_t first = 0; first < unread->count; first++) {
		if (!is_first_of_its_mod(unread, first))
			continue;
		for (size_t i = first; i < unread->count; i++)
			if (strcmp(unread->items[i].mod, unread->items[first].mod) == 0)
				write_unread_file(&unread->items[i], sink);
	}
}

void rules_table_write(const struct rules *rules, struct sink *sink)
{
	static const char *const header[] = {"system", "key", "value", "default", "source", "used"};

	sink_header(sink, header, COUNT_OF(header));
	FOR_EACH_SYSTEM(system, rules) {
		if (system->edition_count == 0)
			continue;
		write_edition(rules, system, sink);
		write_settings(rules, system, sink);
		write_entries(rules, system, sink);
	}
	write_unread_files(&rules->unread, sink);
}
