#include "support/diag.h"

#include "support/hash.h"
#include "support/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void diag_vset(struct diag *diag, const char *format, va_list arguments)
{
	vsnprintf(diag->message, sizeof(diag->message), format, arguments);
}

void diag_set(struct diag *diag, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	diag_vset(diag, format, arguments);
	va_end(arguments);
}

void diag_append(struct diag *diag, const char *format, ...)
{
	size_t used = strlen(diag->message);
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(diag->message + used, sizeof(diag->message) - used, format, arguments);
	va_end(arguments);
}

void diag_prepend(struct diag *diag, const char *format, ...)
{
	const struct diag cause = *diag;
	va_list arguments;

	va_start(arguments, format);
	diag_vset(diag, format, arguments);
	va_end(arguments);
	diag_append(diag, "%s", cause.message);
}

bool warnings_want(const struct warnings *warnings, uint64_t key)
{
	if (warnings->count == WARNINGS_LIMIT)
		return false;
	for (size_t i = 0; i < warnings->count; i++)
		if (warnings->items[i].key == key)
			return false;
	return true;
}

void warnings_add(struct warnings *warnings, uint64_t key, bool is_note, const char *message)
{
	if (!warnings_want(warnings, key) || (is_note && warnings->count >= NOTES_LIMIT))
		return;
	size_t size = strlen(message) + 1;

	PUSH(warnings, (struct warning){key, memcpy(allocate(size, 1), message, size), is_note});
}

VPRINTF_LIKE(3)
static void add_formatted(struct warnings *warnings, bool is_note, const char *format,
                          va_list arguments)
{
	struct diag text;

	diag_vset(&text, format, arguments);
	warnings_add(warnings, hash_string(HASH_START, text.message), is_note, text.message);
}

void warn(struct warnings *warnings, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	add_formatted(warnings, false, format, arguments);
	va_end(arguments);
}

void add_note(struct warnings *warnings, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	add_formatted(warnings, true, format, arguments);
	va_end(arguments);
}

void warnings_free(struct warnings *warnings)
{
	for (size_t i = 0; i < warnings->count; i++)
		free(warnings->items[i].message);
	free(warnings->items);
	*warnings = (struct warnings){0};
}
