/* Allocation that never returns NULL: running out ends the program with status 2. */
#ifndef SUPPORT_MEMORY_H
#define SUPPORT_MEMORY_H

#include <stddef.h>

void out_of_memory(void) __attribute__((noreturn));

/* Zeroed. */
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));
void *reallocate(void *items, size_t count, size_t size) __attribute__((returns_nonnull));

/* Returns `items`, moved if need be, with room for one more after `count`. */
void *grow(void *items, size_t count, size_t *capacity, size_t size)
	__attribute__((returns_nonnull));

/* Appends to any struct with the members `items`, `count` and `capacity`. */
#define PUSH(list, ...)                                                                            \
	do {                                                                                       \
		(list)->items = grow((list)->items, (list)->count, &(list)->capacity,              \
		                     sizeof(__typeof__((list)->items[0])));                        \
		(list)->items[(list)->count] = __VA_ARGS__;                                        \
		(list)->count++;                                                                   \
	} while (0)

#endif
