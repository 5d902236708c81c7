#include "report/topics.h"

#include "analysis/built_in_hits.h"
#include "engine/lookup.h"
#include "report/group_table.h"
#include "sheet/sink.h"
#include "systems/vanilla/gear.h"

#include <stdlib.h>

static void write_joined(struct sink *sink, struct text *text)
{
	sink_string(sink, text_string(text));
	text->length = 0;
}

static void list_systems(const struct rules *rules, struct sink *sink)
{
	static const char *const header[] = {"name",   "edition", "default",
	                                     "active", "help",    "edition_help"};

	sink_header(sink, header, COUNT_OF(header));
	FOR_EACH_SYSTEM(system, rules->selection.catalog) {
		for (size_t i = 0; i < system->edition_count; i++) {
			sink_string(sink, system->name);
			sink_string(sink, system->editions[i].name);
			sink_number(sink, i == 0);
			sink_number(sink, rules->is_on[system->id] &&
			                          rules_edition(rules, system) == (int)i);
			sink_string(sink, system->help);
			sink_string(sink, system->editions[i].help);
			sink_end_row(sink);
		}
	}
}

/* The systems that use a field; "all" for the engine's own. */
static void name_users(const struct catalog *catalog, enum field_kind kind,
                       const struct field *field, struct text *out)
{
	if (field_owner(catalog, kind, field) == catalog->systems[CORE] && !field->optional) {
		text_add(out, "all");
		return;
	}
	FOR_EACH_SYSTEM(system, catalog)
		if (system->id != CORE && system_uses(system, kind, field->slot))
			text_join(out, "|", system->name);
}

static void write_field(const struct rules *rules, enum field_kind kind, const struct field *field,
                        struct sink *sink)
{
	struct text text = {0};

	sink_string(sink, kind == SETTINGS ? rules_key(rules, field) : field->name);
	name_users(rules->selection.catalog, kind, field, &text);
	write_joined(sink, &text);
	sink_string(sink, field_type_name(field));
	sink_string(sink, unit_names[field->unit]);
	if (kind == OUTCOMES)
		text_add(&text, stage_names[field->stage]);
	else if (!field->no_default)
		field_write(field, kind == SETTINGS ? rules_default(rules, field) : field->initial,
		            -1, &text);
	write_joined(sink, &text);
	field_write_range(field, &text);
	write_joined(sink, &text);
	if (field->alias)
		text_add(&text, kind == SETTINGS && rules_key(rules, field) == field->alias
		                        ? field->name
		                        : field->alias);
	write_joined(sink, &text);
	sink_string(sink, field->help);
	sink_end_row(sink);
	text_free(&text);
}

static void list_fields(const struct rules *rules, enum field_kind kind, struct sink *sink)
{
	const char *const header[] = {
		"name",  "system",  "type", "unit", kind == OUTCOMES ? "stage" : "default",
		"range", "aliases", "help"};
	struct field_cursor cursor = {.catalog = rules->selection.catalog, .kind = kind};

	sink_header(sink, header, COUNT_OF(header));
	for (const struct field *field; (field = field_next(&cursor));)
		if (!field->hidden &&
		    (rules->selection.by_default || field_in_force(rules, kind, field) ||
		     (kind == OUTCOMES && field->slot < MAIN_OUTCOMES)))
			write_field(rules, kind, field, sink);
}

static void list_columns(const struct rules *rules, struct sink *sink)
{
	list_fields(rules, INPUTS, sink);
}

static void list_stats(const struct rules *rules, struct sink *sink)
{
	list_fields(rules, STATS, sink);
}

static void list_settings(const struct rules *rules, struct sink *sink)
{
	list_fields(rules, SETTINGS, sink);
}

static void list_outcomes(const struct rules *rules, struct sink *sink)
{
	list_fields(rules, OUTCOMES, sink);
}

/* Those that `known` lacks; all if it is NULL. */
static void write_damage_types(const struct damage_types *types, const struct damage_types *known,
                               struct sink *sink)
{
	struct text tags = {0};

	for (size_t i = 0; i < types->count; i++) {
		const struct damage_type *type = types->items[i];

		if (known && damage_types_find(known, type->name))
			continue;
		for (size_t j = 0; j < types->tags.by_name.count; j++) {
			const struct tag *tag = types->tags.by_name.items[j].value;

			if (tag_has(tag, type->id) && !starts_with(tag->name, "hitcalc:"))
				text_join(&tags, "|", tag->name);
		}
		sink_string(sink, type->name);
		sink_string(sink, i == 0 ? "all" : type->source);
		write_joined(sink, &tags);
		sink_end_row(sink);
	}
	text_free(&tags);
}

static void write_types_of_other_system(const struct rules *rules, const struct system *system,
                                        struct sink *sink)
{
	struct selection selection = {.catalog = rules->selection.catalog};
	struct warnings ignored = {0};
	struct diag cannot_fail;

	selection.chosen[system->id] = true;
	struct rules *other = rules_create(&selection, &cannot_fail);

	if (other && rules_prepare(other, &ignored, &cannot_fail))
		write_damage_types(&other->types, &rules->types, sink);
	rules_free(other);
	warnings_free(&ignored);
}

static void list_damage_types(const struct rules *rules, struct sink *sink)
{
	static const char *const header[] = {"name", "system", "tags"};

	sink_header(sink, header, COUNT_OF(header));
	write_damage_types(&rules->types, NULL, sink);
	FOR_EACH_SYSTEM(system, rules->selection.catalog)
		if (rules->selection.by_default && system->combat && !rules->is_on[system->id])
			write_types_of_other_system(rules, system, sink);
}

static void write_stat(const struct rules *rules, const struct combatant *combatant,
                       const struct field *stat, struct sink *sink)
{
	const struct stated *stated = combatant_stat(combatant, stat->slot);
	int precision = stat->type == FIELD_FLAG ? 0 : -1;
	struct text text = {0};

	if (stated)
		field_write(stat, stated->value, precision, &text);
	else if (stat->slot == STAT_KIND || stat->slot == STAT_MAX_HEALTH)
		field_write(stat, rules->stat_defaults[stat->slot], precision, &text);
	sink_typed_number(sink, &(struct cell){text_string(&text), text.length}, MARK_POINT);
	text_free(&text);
}

static void write_notes(const struct combatant *combatant, struct sink *sink)
{
	struct text place = {0};

	place_write(combatant->place, &place);
	sink_string(sink, combatant->problem ? combatant->problem : text_string(&place));
	text_free(&place);
}

/* Among the `stats`, NULL stands for the notes. */
static void write_combatant(const struct rules *rules, const struct combatant *combatant,
                            const struct field *const *stats, size_t count, struct sink *sink)
{
	sink_string(sink, combatant->name);
	for (size_t i = 0; i < count; i++) {
		if (stats[i])
			write_stat(rules, combatant, stats[i], sink);
		else
			write_notes(combatant, sink);
	}
	sink_end_row(sink);
}

static size_t add_stats(const struct rules *rules, const bool *stated, bool listed_last,
                        const struct field **stats)
{
	struct field_cursor cursor = {.catalog = rules->selection.catalog, .kind = STATS};
	size_t count = 0;

	for (const struct field *stat; (stat = field_next(&cursor));)
		if (stated[stat->slot] && !stat->hidden && stat->listed_last == listed_last)
			stats[count++] = stat;
	return count;
}

/* As a roster, with a column for each stat that any of them states. */
static void list_combatants(const struct rules *rules, struct sink *sink)
{
	const struct name_map *all = &rules->roster.by_name;
	const char *header[STAT_SLOTS + 2] = {"name"};
	const struct field *stats[STAT_SLOTS + 1];
	bool stated[STAT_SLOTS] = {false};

	for (size_t i = 0; i < all->count; i++) {
		const struct combatant *combatant = all->items[i].value;

		for (size_t j = 0; j < combatant->count; j++)
			stated[combatant->stats[j].slot] = true;
	}
	size_t count = add_stats(rules, stated, false, stats);

	stats[count++] = NULL;
	count += add_stats(rules, stated, true, stats + count);
	for (size_t i = 0; i < count; i++)
		header[i + 1] = stats[i] ? stats[i]->name : "notes";
	sink_header(sink, header, count + 1);
	for (size_t i = 0; i < all->count; i++)
		write_combatant(rules, all->items[i].value, stats, count, sink);
}

/* A fall has no usual distance, but its row must be one that can be played. */
static void write_example_distance(const struct combatant *attacker, const char *move,
                                   struct sink *sink)
{
	enum { EXAMPLE_FALL = 10 };

	if (!attacker && strcmp(move, "fall") == 0)
		sink_number(sink, EXAMPLE_FALL);
	else
		sink_string(sink, "");
}

static void write_moves_of(const struct rules *rules, const struct combatant *attacker,
                           size_t width, struct sink *sink)
{
	struct strings moves = {0};

	rules->combat->combat->moves_of(rules, attacker, &moves);
	for (size_t i = 0; i < moves.count; i++) {
		sink_string(sink, attacker ? attacker->name : "");
		sink_string(sink, moves.items[i]);
		while (sink->column < width - 1)
			sink_string(sink, "");
		write_example_distance(attacker, moves.items[i], sink);
		sink_end_row(sink);
	}
	free(moves.items);
}

/* Every system has the columns of every move table, so that a script can count on them. */
static void list_moves(const struct rules *rules, struct sink *sink)
{
	const struct name_map *combatants = &rules->roster.by_name;
	const char *header[INPUT_SLOTS] = {"attacker", "move"};
	size_t width = 2;

	FOR_EACH_SYSTEM(system, rules->selection.catalog)
		if (system->move_table)
			width += system->move_table->name_columns(header + width);
	if (!rules->combat->move_table)
		header[width++] = "distance";
	sink_header(sink, header, width);
	if (rules->combat->move_table) {
		rules->combat->move_table->write_rows(rules, sink);
	} else if (rules->combat->combat->moves_of) {
		for (size_t i = 0; i < combatants->count; i++)
			write_moves_of(rules, combatants->items[i].value, width, sink);
		write_moves_of(rules, NULL, width, sink);
	}
}

static void list_probes(const struct rules *rules, struct sink *sink)
{
	built_in_hits_write((const struct rules *const[]){rules, rules}, &(struct changes){0},
	                    sink);
}

static void list_items(const struct rules *rules, struct sink *sink)
{
	gear_write(rules->gear, sink);
}

static const struct topic topics[] = {
	{"systems", "the systems and their editions", list_systems},
	{"columns", "the input columns", list_columns},
	{"stats", "what a roster, attacker.* or defender.* can state", list_stats},
	{"settings", "what a config file or rule.* can set", list_settings},
	{"outcomes", "the outcomes, and the command that writes each", list_outcomes},
	{"damage-types", "the damage types and their tags", list_damage_types},
	{"combatants", "the built-in mobs, and those of -r and -c, as a roster", list_combatants},
	{"probes", "the built-in hits of diff, as a hit sheet", list_probes},
	{"moves", "each move of each combatant, as a hit sheet", list_moves},
	{"groups", "what @NAME stands for in an assignment", group_table_write},
	{"items", "the built-in armor and weapons, and those of --items, as a sheet", list_items},
};

const struct topic *topic_at(const struct catalog *catalog, size_t index)
{
	if (index < COUNT_OF(topics))
		return &topics[index];
	index -= COUNT_OF(topics);
	FOR_EACH_SYSTEM(system, catalog) {
		if (index < system->topic_count)
			return &system->topics[index];
		index -= system->topic_count;
	}
	return NULL;
}
