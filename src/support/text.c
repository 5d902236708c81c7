#include "support/text.h"

#include "support/memory.h"

#include <stdio.h>
#include <stdlib.h>

void text_extend(struct text *text, size_t more)
{
	text->capacity = 2 * text->capacity + more + 64;
	text->bytes = reallocate(text->bytes, text->capacity, 1);
}

void text_vprintf(struct text *text, const char *format, va_list arguments)
{
	va_list again;

	va_copy(again, arguments);
	int length = vsnprintf(NULL, 0, format, again);

	va_end(again);
	if (length < 0)
		out_of_memory();
	vsnprintf(text_reserve(text, (size_t)length), (size_t)length + 1, format, arguments);
	text->length += (size_t)length;
}

void text_printf(struct text *text, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	text_vprintf(text, format, arguments);
	va_end(arguments);
}

void text_repeat(struct text *text, char byte, size_t count)
{
	memset(text_reserve(text, count), byte, count);
	text->length += count;
}

void text_join(struct text *text, const char *separator, const char *item)
{
	if (text->length > 0)
		text_add(text, separator);
	text_add(text, item);
}

const char *text_string(struct text *text)
{
	*text_reserve(text, 0) = '\0';
	return text->bytes;
}

void text_free(struct text *text)
{
	free(text->bytes);
	*text = (struct text){0};
}

bool starts_with(const char *string, const char *prefix)
{
	return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *string, const char *suffix)
{
	size_t length = strlen(string);
	size_t tail = strlen(suffix);

	return length >= tail && strcmp(string + length - tail, suffix) == 0;
}
