#include "support/messages.h"

#include "support/descriptor.h"
#include "support/escape.h"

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
	descriptor_write(STANDARD_ERROR, line.bytes, line.length);
	text_free(&message);
	text_free(&line);
}

bool messages_tell(struct messages *messages)
{
	struct warnings *warnings = &messages->warnings;
	bool any = warnings->taken < warnings->count;
	bool fatal = false;

	for (; warnings->taken < warnings->count; warnings->taken++) {
		const struct warning *warning = &warnings->items[warnings->taken];

		if (messages->strict && !warning->is_note) {
			say("%s", warning->message);
			fatal = true;
		} else if (!messages->quiet) {
			say("%s: %s", warning->is_note ? "note" : "warning", warning->message);
		}
	}
	if (any && warnings->count == WARNINGS_LIMIT && !messages->quiet)
		say("that is the limit of %d warnings; no more are shown", WARNINGS_LIMIT);
	if (fatal)
		return FAIL(&messages->error, "stopped, as --strict makes warnings errors");
	return true;
}
