#include "support/memory.h"

#include <stdio.h>
#include <stdlib.h>

void out_of_memory(void)
{
	fputs("hitcalc: out of memory\n", stderr);
	exit(2);
}

void *allocate(size_t count, size_t size)
{
	void *items = calloc(count ? count : 1, size);

	if (!items)
		out_of_memory();
	return items;
}

void *reallocate(void *items, size_t count, size_t size)
{
	void *moved = reallocarray(items, count ? count : 1, size);

	if (!moved)
		out_of_memory();
	return moved;
}

void *grow(void *items, size_t count, size_t *capacity, size_t size)
{
	if (count < *capacity)
		return items;
	*capacity = count ? 2 * count : 8;
	return reallocate(items, *capacity, size);
}
