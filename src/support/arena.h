/* Memory that is handed out piecemeal, never moves, and is given back all at once. */
#ifndef SUPPORT_ARENA_H
#define SUPPORT_ARENA_H

#include "support/text.h"

#include <stddef.h>
#include <string.h>

/* Ready for use when zeroed. */
struct arena {
	struct arena_block *blocks;
	char *next;
	size_t room;
};

/* Aligned for any type; the second is zeroed too. */
void *arena_take(struct arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_allocate(struct arena *arena, size_t count, size_t size)
	__attribute__((returns_nonnull));

/* A terminated copy of the text, which is then freed. */
char *arena_adopt(struct arena *arena, struct text *text);
char *arena_printf(struct arena *arena, const char *format, ...) PRINTF_LIKE(2);
void arena_extend(struct arena *arena, size_t size);

/* Takes back what was last handed out, from `unused` on. */
void arena_give_back(struct arena *arena, void *unused);

/* Forgets the contents but keeps the newest block, so that steady reuse allocates nothing. */
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);

/* A terminated copy of `length` bytes. */
static inline char *arena_copy(struct arena *arena, const char *bytes, size_t length)
{
	if (RARELY(arena->room <= length))
		arena_extend(arena, length + 1);
	char *copy = arena->next;

	memcpy(copy, bytes, length);
	copy[length] = '\0';
	arena->next += length + 1;
	arena->room -= length + 1;
	return copy;
}

static inline char *arena_string(struct arena *arena, const char *string)
{
	return arena_copy(arena, string, strlen(string));
}

#endif
