#include "cli/session.h"

#include "cli/overwriting.h"
#include "cli/workbook_use.h"

bool session_open(struct session *session, int argc, char **argv)
{
	struct options *options = &session->options;

	if (!options_parse(options, session->commands, argc, argv, &session->messages.error))
		return false;
	session->messages.strict = options->strict;
	session->messages.quiet = options->quiet;
	options->load.catalog = session->catalog;
	options->output.write_about = write_about_tab;
	options->output.about_context = session;
	session->work = (struct workload){.input = &session->input,
	                                  .play = &options->play,
	                                  .output = &options->output,
	                                  .threads = options->threads,
	                                  .messages = &session->messages};
	return take_workbook_tabs(session);
}

void session_close(struct session *session)
{
	input_close(&session->input);
	setup_close(&session->setup);
	options_free(&session->options);
	warnings_free(&session->messages.warnings);
	arena_free(&session->memory);
}

bool session_load_rules(struct session *session)
{
	return session_load_rules_for(session, OTHER_FILE);
}

bool session_load_rules_for(struct session *session, enum file_kind written)
{
	if (!setup_open(&session->setup, &session->options.load, &session->messages))
		return false;
	return protect_rule_files(session, written);
}

bool session_open_hits(struct session *session)
{
	const struct strings *operands = &session->options.operands;
	const struct input_plan plan = {session->setup.rules, .paths = operands->items,
	                                .path_count = operands->count};

	return session_open_planned_hits(session, plan);
}

bool session_open_planned_hits(struct session *session, struct input_plan plan)
{
	plan.options = &session->options.input;
	plan.play = &session->options.play;
	session->work.rules = plan.rules;
	if (!protect_hit_sheets(session, &plan))
		return false;
	return input_open(&session->input, &plan, &session->messages.error);
}

enum status session_write_text(struct session *session, struct text *text)
{
	bool written =
		output_whole_text(session->options.output.path, text, &session->messages.error);

	text_free(text);
	return written ? STATUS_OK : STATUS_TROUBLE;
}

enum status session_write_rows(struct session *session,
                               void (*write)(void *table, struct sink *sink), void *table)
{
	const struct output_options *options = &session->options.output;
	struct diag *error = &session->messages.error;
	struct output output;
	struct text text = {0};

	if (!output_open_for(&output, options, error))
		return STATUS_TROUBLE;
	struct sink sink = output_sink(&output, options, &text);

	write(table, &sink);
	bool written = output_write(&output, &text, error);

	text_free(&text);
	return output_close(&output, written, error) ? STATUS_OK : STATUS_TROUBLE;
}

struct rules_table {
	const struct rules *rules;
	void (*write)(const struct rules *rules, struct sink *sink);
};

static void write_rules_table(void *table, struct sink *sink)
{
	const struct rules_table *own = table;

	own->write(own->rules, sink);
}

enum status session_write_table(struct session *session,
                                void (*write)(const struct rules *rules, struct sink *sink))
{
	return session_write_rows(session, write_rules_table,
	                          &(struct rules_table){session->setup.rules, write});
}
