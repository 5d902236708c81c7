#include "cli/inquiry.h"

#include "support/memory.h"
#include "support/terminal.h"

bool inquiry_open(struct inquiry *inquiry, struct session *session)
{
	struct options *options = &session->options;
	bool has_files = options->operands.count > 0;
	bool has_rows = has_files || options->input.assignments.count > 0;

	if (!session_load_rules(session))
		return false;
	session->work.rules = session->setup.rules;
	*inquiry = (struct inquiry){session->work, text_string(&options->rule_words),
	                            .step = options->step};
	if (!has_files && !options->input.no_input && input_is_waiting())
		add_note(&session->messages.warnings,
		         "standard input is not read; to read it, add the operand -");
	if (!has_rows)
		return true;
	if (!has_files) {
		options->input.no_input = true;
		text_add(&options->row_words, " -n");
	}
	inquiry->row_words = text_string(&options->row_words);
	return session_open_hits(session);
}

struct about session_about(struct session *session)
{
	const struct byte_map *read = &session->setup.sources.read;
	const struct strings *rosters = &session->options.load.rosters;
	const struct strings *items = &session->options.load.items;
	struct about about = {session->version, text_string(&session->options.command_words),
	                      .rules = session->setup.rules};

	for (size_t i = 0; i < read->count; i++)
		PUSH(&about.files_read, byte_map_key(read, i));
	for (size_t i = 0; i < rosters->count; i++)
		PUSH(&about.files_read, rosters->items[i]);
	for (size_t i = 0; i < items->count; i++)
		PUSH(&about.files_read, items->items[i]);
	for (size_t i = 0; i < session->input.sheet_count; i++)
		PUSH(&about.files_read, session->input.sheets[i]->name);
	return about;
}
