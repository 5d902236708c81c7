/* The bytes of a file, a pipe or memory, as UTF-8 if an encoding was named. */
#ifndef SUPPORT_BYTE_SOURCE_H
#define SUPPORT_BYTE_SOURCE_H

#include "support/converter.h"
#include "support/diag.h"
#include "support/text.h"

#define BYTE_ORDER_MARK "\ufeff"

struct byte_source {
	int descriptor; /* -1 for memory, and once a file has ended */
	const char *memory;
	size_t memory_left;
	size_t step;          /* the most that one read takes */
	const char *encoding; /* NULL: bytes pass unchanged */
	struct converter *converter;
	struct text unconverted;
	bool ended;
};

/* "-" is standard input. */
bool byte_source_open(struct byte_source *source, const char *path, const char *encoding,
                      struct diag *diag);

/* Borrows `bytes`, and hands them out `step` at a time. */
void byte_source_from_memory(struct byte_source *source, const char *bytes, size_t length,
                             size_t step);

/* Appends what one read gives, which may be nothing; sets `ended` at the end. */
bool byte_source_read(struct byte_source *source, struct text *into, struct diag *diag);
/* Whether the next read would have to wait for a pipe. */
bool byte_source_would_wait(const struct byte_source *source);

void byte_source_close(struct byte_source *source);

const char *after_byte_order_mark(const char *text);
bool starts_as_utf16(const char *text);

#endif
