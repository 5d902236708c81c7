/* A growing run of bytes. */
#ifndef SUPPORT_TEXT_H
#define SUPPORT_TEXT_H

#include "support/macros.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* Ready for use when zeroed. Not terminated: see text_string(). */
struct text {
	char *bytes;
	size_t length;
	size_t capacity;
};

void text_extend(struct text *text, size_t more);
void text_printf(struct text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vprintf(struct text *text, const char *format, va_list arguments) VPRINTF_LIKE(2);
void text_repeat(struct text *text, char byte, size_t count);

/* Appends `item`, after `separator` unless the text is empty. */
void text_join(struct text *text, const char *separator, const char *item);

/* The contents as a C string, valid until the next change. */
const char *text_string(struct text *text);
void text_free(struct text *text);

bool starts_with(const char *string, const char *prefix);
bool ends_with(const char *string, const char *suffix);

/* Where the next `more` bytes may be written; the caller adds what it wrote to `length`. */
static inline char *text_reserve(struct text *text, size_t more)
{
	if (RARELY(text->capacity - text->length <= more))
		text_extend(text, more);
	return text->bytes + text->length;
}

static inline void text_append(struct text *text, const char *bytes, size_t length)
{
	if (length == 0)
		return;
	memcpy(text_reserve(text, length), bytes, length);
	text->length += length;
}

static inline void text_add(struct text *text, const char *string)
{
	text_append(text, string, strlen(string));
}

static inline void text_put(struct text *text, char byte)
{
	*text_reserve(text, 1) = byte;
	text->length++;
}

#endif
