/* The end of a report: the settings that differ from their defaults, and what it rests on. */
#include "report/pack_report.h"
#include "report/rules_table.h"
#include "sheet/memory_table.h"
#include "support/memory.h"

/* The columns of `rules`. */
enum { SYSTEM, KEY, VALUE, DEFAULT, SOURCE, USED, RULE_COLUMNS };

enum { MOST_SETTINGS_SHOWN = 500 };

/* An entry with no default, such as a move or a power, is content rather than a setting. */
static bool differs_from_default(const struct typed_cell *cells)
{
	if (cells[DEFAULT].cell.length == 0 || strcmp(cells[KEY].cell.text, "edition") == 0)
		return false;
	return strcmp(cells[VALUE].cell.text, cells[DEFAULT].cell.text) != 0;
}

static size_t copy_changed(const struct text *rules, struct sink *sink)
{
	static const int shown[] = {KEY, VALUE, DEFAULT, USED};
	struct table_cursor cursor = table_cursor_at_start(rules);
	struct typed_cell cells[RULE_COLUMNS];
	size_t count = 0;

	/* The header passes the test too. */
	while (table_next_row(&cursor, cells, RULE_COLUMNS)) {
		if (!differs_from_default(cells) || count++ > MOST_SETTINGS_SHOWN)
			continue;
		for (size_t i = 0; i < COUNT_OF(shown); i++)
			sink_typed_number(sink, &cells[shown[i]].cell, MARK_POINT);
		sink_end_row(sink);
	}
	return count - 1;
}

static void add_changed_settings(struct document *document, const struct inquiry *inquiry)
{
	struct text rules = {0};
	struct text changed = {0};

	rules_table_write(inquiry->work.rules, &(struct sink){&memory_format, .out = &rules});
	size_t count = copy_changed(&rules, &(struct sink){&memory_format, .out = &changed});

	text_free(&rules);
	document_add(document, SHOW_SUBHEADING, "Settings that differ from their defaults");
	if (count == 0) {
		document_add(document, SHOW_PARAGRAPH, "There are none.");
		text_free(&changed);
		return;
	}
	if (count > MOST_SETTINGS_SHOWN)
		document_add(document, SHOW_PARAGRAPH,
		             arena_printf(&document->memory, "These are the first %d of %zu.",
		                          MOST_SETTINGS_SHOWN, count));
	struct passage *table = document_add(document, SHOW_TABLE, "Settings");

	table->table = changed;
	table->command = arena_printf(&document->memory, "hitcalc rules%s", inquiry->rule_words);
}

static void add_unread_files(struct document *document, const struct unread_files *unread)
{
	static const char *const header[] = {"file", "mod", "what it can change"};

	document_add(document, SHOW_SUBHEADING, "Files not read");
	if (unread->count == 0) {
		document_add(document, SHOW_PARAGRAPH,
		             "No other file that is known to change combat was found. Mods may "
		             "still do so in their own code.");
		return;
	}
	document_add(document, SHOW_PARAGRAPH,
	             "These can change combat, and no number above accounts for them.");
	struct sink sink = passage_sink(document_add(document, SHOW_TABLE, "Files not read"), 0);

	sink_header(&sink, header, COUNT_OF(header));
	for (size_t i = 0; i < unread->count; i++) {
		sink_string(&sink, unread->items[i].key);
		sink_string(&sink, unread->items[i].mod);
		sink_string(&sink, unread->items[i].changes);
		sink_end_row(&sink);
	}
}

static void add_files_read(struct document *document, const struct strings *files)
{
	document_add(document, SHOW_SUBHEADING, "Files read");
	if (files->count == 0) {
		document_add(document, SHOW_PARAGRAPH, "None, so these are the default rules.");
		return;
	}
	struct passage *list = document_add(document, SHOW_LIST, "Files read");

	for (size_t i = 0; i < files->count; i++)
		PUSH(&list->items, arena_string(&document->memory, files->items[i]));
}

static void add_warnings(struct document *document, const struct warnings *warnings)
{
	if (warnings->count == 0)
		return;
	document_add(document, SHOW_SUBHEADING, "Warnings and notes");
	struct passage *list = document_add(document, SHOW_LIST, "Warnings");

	for (size_t i = 0; i < warnings->count; i++) {
		const struct warning *warning = &warnings->items[i];

		PUSH(&list->items,
		     arena_printf(&document->memory, "%s: %s",
		                  warning->is_note ? "Note" : "Warning", warning->message));
	}
}

void report_add_sources(struct document *document, const struct inquiry *inquiry,
                        const struct about *about)
{
	struct text editions = {0};

	add_changed_settings(document, inquiry);
	document_add(document, SHOW_HEADING, "What this rests on");
	text_printf(&editions, "Worked out by hitcalc %s, under ", about->version);
	describe_systems(about->rules, &editions);
	text_put(&editions, '.');
	document_add(document, SHOW_PARAGRAPH, text_string(&editions))->command = about->command;
	text_free(&editions);
	add_files_read(document, &about->files_read);
	add_unread_files(document, &about->rules->unread);
	add_warnings(document, &inquiry->work.messages->warnings);
}
