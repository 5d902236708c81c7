/* rules: every setting in force, and its source. Loading has already said what is wrong. */
#include "cli/commands.h"
#include "engine/lookup.h"
#include "load/setup.h"

static void write_value(struct writer *writer, const struct field *setting, union value value)
{
	struct text text = {0};

	field_write(setting, value, -1, &text);
	const struct cell cell = {text_string(&text), text.length};

	if (field_is_numeric(setting))
		write_typed_number(writer, &cell, MARK_POINT);
	else
		write_cell(writer, &cell);
	text_free(&text);
}

static void end_rule(struct writer *writer, const struct place *place, enum use use)
{
	struct text source = {0};

	place_write(place, &source);
	write_string(writer, text_string(&source));
	write_string(writer, use_names[use]);
	write_row_end(writer);
	text_free(&source);
}

static void write_edition(const struct rules *rules, const struct system *system,
                          struct writer *writer)
{
	int edition = rules_edition(rules, system);
	const struct place place = {
		ORIGIN_CONFIG, rules->selection.edition_stated[system->id] ? "command line" : NULL,
		0};

	write_string(writer, system->name);
	write_string(writer, "edition");
	write_string(writer, system->editions[edition].name);
	write_string(writer, system->editions[0].name);
	end_rule(writer, edition != 0 || place.file ? &place : NULL, USE_HIT);
}

static void write_settings(const struct rules *rules, const struct system *system,
                           struct writer *writer)
{
	FOR_EACH_FIELD(setting, system->tables[SETTINGS]) {
		if (setting->hidden || !field_in_force(rules, SETTINGS, setting))
			continue;
		write_string(writer, system->name);
		write_string(writer, rules_key(rules, setting));
		write_value(writer, setting, rules->settings[setting->slot]);
		write_value(writer, setting, rules_default(rules, setting));
		end_rule(writer, rules->setting_places[setting->slot], rules_use(rules, setting));
	}
}

static void write_entries(const struct rules *rules, const struct system *system,
                          struct writer *writer)
{
	for (size_t i = 0; i < rules->entries.count; i++) {
		const struct entry *entry = rules->entries.items[i].value;

		if (entry->system != system || (!entry->value && !entry->initial))
			continue;
		write_string(writer, system->name);
		write_string(writer, entry->key);
		write_string(writer, entry->value ? entry->value : "");
		write_string(writer, entry->initial ? entry->initial : "");
		end_rule(writer, entry->place, entry->use);
	}
}

static void write_rules(const struct rules *rules, struct writer *writer)
{
	static const char *const header[] = {"system", "key", "value", "default", "source", "used"};

	write_header(writer, header, COUNT_OF(header));
	FOR_EACH_SYSTEM(system, rules) {
		if (system->edition_count == 0)
			continue;
		write_edition(rules, system, writer);
		write_settings(rules, system, writer);
		write_entries(rules, system, writer);
	}
}

enum status rules_command(struct session *session)
{
	const struct strings *operands = &session->options.operands;
	enum status status = STATUS_TROUBLE;
	struct setup setup = {0};

	if (operands->count > 0)
		diag_set(&session->error,
		         "rules takes no operand; to load " QUOTED ", put -c before it",
		         operands->items[0]);
	else if (setup_open(&setup, session))
		status = session_write_table(session, setup.rules, write_rules);
	setup_close(&setup);
	return status;
}
