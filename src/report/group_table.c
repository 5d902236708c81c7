#include "report/group_table.h"

#include "batch/groups.h"
#include "sheet/sink.h"

#include <stdlib.h>

static void write_group(const char *name, const char *column, struct strings *members,
                        struct sink *sink)
{
	struct text text = {0};

	sink_string(sink, name);
	sink_string(sink, column);
	sink_number(sink, (double)members->count);

	for (size_t i = 0; i < members->count; i++)
		text_join(&text, "|", members->items[i]);
	sink_string(sink, text_string(&text));
	sink_end_row(sink);
	text_free(&text);
	members->count = 0;
}

static void write_fields(const struct rules *rules, enum field_kind kind, struct sink *sink)
{
	static const char *const prefixes[] = {[STATS] = "X.", [SETTINGS] = "rule.", [INPUTS] = ""};
	struct field_cursor cursor = {.catalog = rules->selection.catalog, .kind = kind};
	struct strings members = {0};
	struct arena memory = {0};
	struct diag empty;

	for (const struct field *field; (field = field_next(&cursor));) {
		const struct column column = {.role = COLUMN_RULE, .field = field};
		const char *name = kind == SETTINGS ? rules_key(rules, field) : field->name;

		if (field->hidden || !field_in_force(rules, kind, field))
			continue;
		if (field->words.count == 0 && !field->list_values)
			continue;
		if (group_members(&column, GROUP_OF_ALL, rules, &members, &memory, &empty))
			write_group(GROUP_OF_ALL,
			            arena_printf(&memory, "%s%s", prefixes[kind], name), &members,
			            sink);
	}
	free(members.items);
	arena_free(&memory);
}

void group_table_write(const struct rules *rules, struct sink *sink)
{
	static const char *const header[] = {"name", "column", "count", "members"};
	struct name_map names = {0};
	struct strings members = {0};
	struct arena memory = {0};

	sink_header(sink, header, COUNT_OF(header));
	group_names(rules, &names, &memory);
	for (size_t i = 0; i < names.count; i++) {
		group_combatants(rules, names.items[i].name, &members);
		write_group(names.items[i].name, "attacker|defender", &members, sink);
	}
	write_fields(rules, INPUTS, sink);
	write_fields(rules, STATS, sink);
	write_fields(rules, SETTINGS, sink);
	name_map_free(&names);
	free(members.items);
	arena_free(&memory);
}
