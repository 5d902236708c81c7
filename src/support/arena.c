#include "support/arena.h"

#include "support/memory.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>

enum { FIRST_BLOCK = 4096, LARGEST_STEP = 1 << 20 };

struct arena_block {
	struct arena_block *older;
	size_t size;
	alignas(max_align_t) char bytes[];
};

void arena_extend(struct arena *arena, size_t size)
{
	size_t step = arena->blocks ? 2 * arena->blocks->size : FIRST_BLOCK;

	if (step > LARGEST_STEP)
		step = LARGEST_STEP;
	if (size < step)
		size = step;
	struct arena_block *block = reallocate(NULL, 1, sizeof(*block) + size);

	block->older = arena->blocks;
	block->size = size;
	*arena = (struct arena){block, block->bytes, size};
}

void *arena_take(struct arena *arena, size_t size)
{
	size_t padding = -(uintptr_t)arena->next % alignof(max_align_t);

	if (RARELY(arena->room <= size + padding)) {
		arena_extend(arena, size);
		padding = 0;
	}
	char *items = arena->next + padding;

	arena->next = items + size;
	arena->room -= size + padding;
	return items;
}

void *arena_allocate(struct arena *arena, size_t count, size_t size)
{
	size_t total;

	if (__builtin_mul_overflow(count, size, &total) || total > SIZE_MAX / 2)
		out_of_memory();
	return memset(arena_take(arena, total), 0, total);
}

void arena_give_back(struct arena *arena, void *unused)
{
	arena->room += (size_t)(arena->next - (char *)unused);
	arena->next = unused;
}

char *arena_adopt(struct arena *arena, struct text *text)
{
	char *copy = arena_string(arena, text_string(text));

	text_free(text);
	return copy;
}

char *arena_printf(struct arena *arena, const char *format, ...)
{
	struct text text = {0};
	va_list arguments;

	va_start(arguments, format);
	text_vprintf(&text, format, arguments);
	va_end(arguments);
	return arena_adopt(arena, &text);
}

NEVER_INLINE static void free_blocks(struct arena_block *block)
{
	while (block) {
		struct arena_block *older = block->older;

		free(block);
		block = older;
	}
}

void arena_reset(struct arena *arena)
{
	struct arena_block *newest = arena->blocks;

	if (!newest)
		return;
	struct arena_block *older = newest->older;

	newest->older = NULL;
	*arena = (struct arena){newest, newest->bytes, newest->size};
	if (RARELY(older))
		free_blocks(older);
}

void arena_free(struct arena *arena)
{
	free_blocks(arena->blocks);
	*arena = (struct arena){0};
}
