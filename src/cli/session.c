#include "cli/session.h"

#include "support/escape.h"

#include <stdio.h>
#include <unistd.h>

void say(const char *format, ...)
{
	struct text message = {0};
	struct text line = {0};
	va_list arguments;

	va_start(arguments, format);
	text_vprintf(&message, format, arguments);
	va_end(arguments);
	text_add(&line, "hitcalc: ");
	escape_for_terminal(&line, text_string(&message));
	text_put(&line, '\n');
	fputs(text_string(&line), stderr);
	text_free(&message);
	text_free(&line);
}

bool session_tell_warnings(struct session *session)
{
	struct warnings *warnings = &session->warnings;
	const struct options *options = &session->options;
	bool any = warnings->taken < warnings->count;
	bool fatal = false;

	for (; warnings->taken < warnings->count; warnings->taken++) {
		const struct warning *warning = &warnings->items[warnings->taken];
		bool is_error = options->strict && !warning->is_note;

		if (is_error)
			say("%s", warning->message);
		else if (!options->quiet)
			say("%s: %s", warning->is_note ? "note" : "warning", warning->message);
		fatal |= is_error;
	}
	if (any && warnings->count == WARNINGS_LIMIT && !options->quiet)
		say("that is the limit of %d warnings; no more are shown", WARNINGS_LIMIT);
	return !fatal || FAIL(&session->error, "stopped, as --strict makes warnings errors");
}

bool session_open_output(struct session *session, struct output *output)
{
	if (!output_open(output, session->options.output, &session->error))
		return false;
	output->aligned = session->options.format->syntax == SYNTAX_TABLE;
	return true;
}

struct sink session_sink(const struct session *session, const struct output *output,
                         struct text *out)
{
	const struct options *options = &session->options;

	return (struct sink){.format = options->format,
	                     .precision = options->precision,
	                     .raw = options->raw,
	                     .pads_point = options->hints.mark == MARK_COMMA &&
	                                   options->format->syntax == SYNTAX_DELIMITED,
	                     .to_terminal = isatty(output->descriptor),
	                     .out = out};
}

static enum status write_and_close(struct session *session, struct output *output,
                                   struct text *text)
{
	bool written = output_write(output, text, &session->error);

	text_free(text);
	return output_close(output, written, &session->error) ? STATUS_OK : STATUS_TROUBLE;
}

enum status session_write_text(struct session *session, struct text *text)
{
	struct output output;

	if (output_open(&output, session->options.output, &session->error))
		return write_and_close(session, &output, text);
	text_free(text);
	return STATUS_TROUBLE;
}

enum status session_write_table(struct session *session, const struct rules *rules,
                                void (*write)(const struct rules *rules, struct sink *sink))
{
	struct output output;
	struct text text = {0};

	if (!session_open_output(session, &output))
		return STATUS_TROUBLE;
	struct sink sink = session_sink(session, &output, &text);

	write(rules, &sink);
	return write_and_close(session, &output, &text);
}

void describe_systems(const struct rules *rules, struct text *out)
{
	const char *separator = "";

	FOR_EACH_SYSTEM(system, rules) {
		if (system->edition_count == 0)
			continue;
		text_printf(out, "%s%s@%s", separator, system->name,
		            system->editions[rules_edition(rules, system)].name);
		separator = ", ";
	}
}
