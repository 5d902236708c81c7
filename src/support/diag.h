/* Errors and warnings on their way to the user. They are printed by support/messages.c. */
#ifndef SUPPORT_DIAG_H
#define SUPPORT_DIAG_H

#include "support/macros.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* For users' text in a message, so that a huge cell cannot crowd out the cause. */
#define QUOTED "\"%.80s\""

struct diag {
	char message[1024];
};

void diag_set(struct diag *diag, const char *format, ...) PRINTF_LIKE(2);
void diag_vset(struct diag *diag, const char *format, va_list arguments) VPRINTF_LIKE(2);
void diag_prepend(struct diag *diag, const char *format, ...) PRINTF_LIKE(2);
void diag_append(struct diag *diag, const char *format, ...) PRINTF_LIKE(2);

/* `return FAIL(diag, ...)` sets the message; `return FAIL_AT(diag, ...)` says where it arose. */
#define FAIL(diag, ...) (diag_set(diag, __VA_ARGS__), false)
#define FAIL_AT(diag, ...) (diag_prepend(diag, __VA_ARGS__), false)

/* Notes have the lower limit, so that they cannot crowd out a warning. */
enum { WARNINGS_LIMIT = 500, NOTES_LIMIT = 100 };

/* Distinct warnings in order of first appearance, up to the limit. Ready for use when zeroed. */
struct warnings {
	struct warning {
		uint64_t key;
		char *message;
		bool is_note; /* the result may well be right, so --strict lets it pass */
	} * items;
	size_t count;
	size_t capacity;
	size_t taken; /* how many have been passed on or printed */
};

/* Whether a warning with this key would be kept: lets a hot path skip the formatting. */
bool warnings_want(const struct warnings *warnings, uint64_t key);
void warnings_add(struct warnings *warnings, uint64_t key, bool is_note, const char *message);

/* Adds a warning that is its own key. */
void warn(struct warnings *warnings, const char *format, ...) PRINTF_LIKE(2);
/* The same for a note. */
void add_note(struct warnings *warnings, const char *format, ...) PRINTF_LIKE(2);

void warnings_free(struct warnings *warnings);

#endif
