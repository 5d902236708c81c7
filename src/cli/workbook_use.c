#include "cli/workbook_use.h"

#include "analysis/sides.h"
#include "cli/inquiry.h"
#include "sheet/workbook/reader.h"
#include "support/memory.h"
#include "support/same_file.h"

#include <stdlib.h>

/* Whether the user has named that tab too, or its workbook alone. */
static bool is_listed(const struct strings *names, const char *tab, struct arena *memory)
{
	const char *file = workbook_file(tab, memory);

	for (size_t i = 0; i < names->count; i++) {
		const char *other = workbook_file(names->items[i], memory);
		const char *other_tab = names->items[i] + strlen(other);

		if (same_regular_file(file, other) &&
		    (!*other_tab || same_name(other_tab, tab + strlen(file))))
			return true;
	}
	return false;
}

static void put_first(struct strings *names, const char *tab, struct arena *memory)
{
	if (!tab || is_listed(names, tab, memory))
		return;
	PUSH(names, tab);
	memmove(names->items + 1, names->items, (names->count - 1) * sizeof(*names->items));
	names->items[0] = tab;
}

bool take_workbook_tabs(struct session *session)
{
	struct options *options = &session->options;
	unsigned abilities = options->command->abilities;
	size_t first = abilities & COMPARES ? VERSIONS : 0;

	if (!(abilities & READS_HITS) || options->help || options->version)
		return true;
	for (size_t i = options->operands.count; i-- > first;) {
		const char *tabs[TAB_KINDS];

		if (!is_workbook(options->operands.items[i]))
			continue;
		if (!workbook_find_tabs(options->operands.items[i], tabs, &session->memory,
		                        &session->messages.error))
			return false;
		put_first(&options->load.rosters, tabs[TAB_ROSTER], &session->memory);
		put_first(&options->load.items, tabs[TAB_ITEMS], &session->memory);
	}
	return true;
}

static void add_files_read(struct about *about, const struct sources *sources)
{
	for (size_t i = 0; i < sources->read.count; i++)
		PUSH(&about->files_read, byte_map_key(&sources->read, i));
}

/* A diff's rules are its sides', and `editions` is then the new side's. */
static void write_about_sides(struct about *about, const struct sides *sides, struct sink *sink)
{
	struct text editions = {0};

	about->rules = sides->rules[NEW];
	add_files_read(about, &sides->setup.sources);
	for (enum version at = OLD; at < VERSIONS; at++)
		add_files_read(about, &sides->sides[at].sources);
	about_write(about, sink);
	describe_systems(sides->rules[OLD], &editions);
	sink_string(sink, "old editions");
	sink_string(sink, text_string(&editions));
	sink_end_row(sink);
	text_free(&editions);
}

void write_about_tab(void *context, struct sink *sink)
{
	struct session *session = context;
	struct about about = session_about(session);

	if (about.rules)
		about_write(&about, sink);
	else if (session->sides)
		write_about_sides(&about, session->sides, sink);
	free(about.files_read.items);
}
