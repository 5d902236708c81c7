#include "cli/overwriting.h"

#include "config/file_tree.h"
#include "sheet/workbook/reader.h"
#include "support/file_ending.h"
#include "support/same_file.h"

#include <stdio.h>

static bool is_file_name(const char *path)
{
	return path && strcmp(path, "-") != 0;
}

static bool protect(struct session *session, const char *name, bool may_be_rewritten)
{
	const char *read = workbook_file(name, &session->memory);
	const struct options *options = &session->options;
	const char *output = options->output.path;
	struct diag *error = &session->messages.error;

	if (is_file_name(options->junit) && same_regular_file(options->junit, read))
		return FAIL(error, "%s: this run reads that file, so --junit will not replace it",
		            options->junit);
	if (is_file_name(output) && same_regular_file(output, read) && is_workbook(read) &&
	    !has_ending(read, "zip|jar|mrpack"))
		return FAIL(error,
		            "%s: this run reads that workbook, whose formulas and other tabs would "
		            "be lost, so -o will not replace it; name another",
		            output);
	if (may_be_rewritten && options->output.format->is_sheet)
		return true;
	if (is_file_name(output) && same_regular_file(output, read))
		return FAIL(error,
		            "%s: this run reads that file, so -o will not replace it; name another",
		            output);
	return true;
}

static bool protect_each(struct session *session, const char *const *paths, size_t count,
                         bool may_be_rewritten)
{
	for (size_t i = 0; i < count; i++)
		if (!protect(session, paths[i], may_be_rewritten))
			return false;
	return true;
}

static bool protect_sources(struct session *session, const struct sources *sources)
{
	for (size_t i = 0; i < sources->read.count; i++)
		if (!protect(session, byte_map_key(&sources->read, i), false))
			return false;
	for (size_t i = 0; i < sources->unread.count; i++)
		if (!protect(session, sources->unread.items[i].path, false))
			return false;
	for (size_t i = 0; i < sources->count; i++)
		if (!protect(session, sources->items[i]->path, false))
			return false;
	return true;
}

bool protect_rule_files(struct session *session, enum file_kind written)
{
	const struct strings *rosters = &session->options.load.rosters;
	const struct strings *items = &session->options.load.items;

	if (!protect_each(session, items->items, items->count, written == ITEM_SHEET))
		return false;
	if (!protect_each(session, rosters->items, rosters->count, written == ROSTER_SHEET))
		return false;
	return protect_sources(session, &session->setup.sources);
}

bool protect_sides(struct session *session, const struct sides *sides)
{
	for (enum version at = OLD; at < VERSIONS; at++)
		if (!protect_sources(session, &sides->sides[at].sources))
			return false;
	return protect_sources(session, &sides->setup.sources) &&
	       protect_rule_files(session, OTHER_FILE);
}

bool protect_hit_sheets(struct session *session, const struct input_plan *plan)
{
	bool writes_hits = session->options.command->abilities & (WRITES_ROWS | SOLVES);

	if (plan->path_count == 0 && !plan->built_in && !plan->options->no_input)
		return protect(session, "-", writes_hits);
	return protect_each(session, plan->paths, plan->path_count, writes_hits);
}

bool protect_from_junit(struct session *session)
{
	const char *path = session->options.junit;
	const char *output = session->options.output.path;
	struct diag *error = &session->messages.error;

	if (!is_file_name(path))
		return true;
	if (is_file_name(output) && (strcmp(path, output) == 0 || same_regular_file(path, output)))
		return FAIL(error, "%s: -o and --junit name the same file", path);
	if (starts_with(path, "/dev/") || tree_kind(&disk, path) != ENTRY_FILE)
		return true;
	FILE *file = disk_open(path);
	int first = file ? getc(file) : EOF;

	if (file)
		fclose(file);
	if (first != EOF && first != '<')
		return FAIL(error, "%s: this is not a JUnit report, so --junit will not replace it",
		            path);
	return true;
}
