/* --help, from the tables of commands, options and topics. */
#include "cli/commands.h"
#include "report/topics.h"

enum { OPTION_WIDTH = 35, NAME_WIDTH = 14 };

static void write_options(const struct command *command, struct text *out)
{
	text_add(out, "\nOptions:\n");
	for (const struct option_row *option = option_rows; option < option_rows + option_count;
	     option++) {
		size_t start = out->length;

		if (!option_applies(option, command))
			continue;
		if (option->letter)
			text_printf(out, "  -%c, --%s", option->letter, option->name);
		else
			text_printf(out, "      --%s", option->name);
		if (option->placeholder)
			text_printf(out, " %s", option->placeholder);
		text_printf(out, "%*s %s\n", OPTION_WIDTH + 1 - (int)(out->length - start), "",
		            option->help);
	}
}

static void write_overview(const struct session *session, struct text *out)
{
	text_add(out,
	         "Usage: hitcalc [COMMAND] [OPTION...] [COLUMN=VALUE...] [FILE...]\n"
	         "Work out what hits do in a game, from CSV rows and the game's own config files.\n"
	         "\nCommands (run, unless one is named):\n");
	for (size_t i = 0; i < session->commands->count; i++)
		text_printf(out, "  %-*s%s\n", NAME_WIDTH, session->commands->items[i].name,
		            session->commands->items[i].help);
}

static void write_topics(const struct catalog *catalog, struct text *out)
{
	const struct topic *topic;

	text_add(out, "\nTopics:\n");
	for (size_t i = 0; (topic = topic_at(catalog, i)); i++)
		text_printf(out, "  %-*s%s\n", NAME_WIDTH, topic->name, topic->help);
}

enum status help_command(struct session *session)
{
	const struct command *command = session->options.command;
	struct text text = {0};

	if (session->options.command_named)
		text_printf(&text, "Usage: hitcalc %s %s\nWrites %s.\n", command->name,
		            command->operands, command->help);
	else
		write_overview(session, &text);
	if (command->run == list_command)
		write_topics(session->catalog, &text);
	write_options(command, &text);
	if (command->abilities & READS_HITS)
		text_add(&text, "\nCOLUMN=VALUE sets a column in every row. A list a,b,c or a "
		                "range 0..20/5 repeats\n"
		                "each row once for each value.\n");
	text_printf(&text,
	            "\nExample:\n  hitcalc %s\n\nSee `hitcalc COMMAND --help`, and hitcalc(1).\n",
	            command->example);
	return session_write_text(session, &text);
}
