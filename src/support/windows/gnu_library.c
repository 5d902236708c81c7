#include "gnu_library.h"

#include "support/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

/* As with strchr(), the result may be written through only if the argument may. */
static void *unqualified(const void *pointer)
{
	return (void *)(uintptr_t)pointer;
}

void *memmem(const void *bytes, size_t length, const void *part, size_t part_length)
{
	const char *start = bytes;

	for (size_t at = 0; at + part_length <= length; at++)
		if (memcmp(start + at, part, part_length) == 0)
			return unqualified(start + at);
	return NULL;
}

void *reallocarray(void *items, size_t count, size_t size)
{
	size_t total;

	return __builtin_mul_overflow(count, size, &total) ? NULL : realloc(items, total);
}

char *stpcpy(char *to, const char *from)
{
	size_t length = strlen(from);

	memcpy(to, from, length + 1);
	return to + length;
}

char *strcasestr(const char *text, const char *part)
{
	size_t length = strlen(part);

	for (; strncasecmp(text, part, length) != 0; text++)
		if (*text == '\0')
			return NULL;
	return unqualified(text);
}

char *strchrnul(const char *text, int byte)
{
	while (*text && *text != (char)byte)
		text++;
	return unqualified(text);
}

char *strsep(char **rest, const char *separators)
{
	char *start = *rest;

	if (!start)
		return NULL;
	char *end = start + strcspn(start, separators);

	*rest = *end ? end + 1 : NULL;
	*end = '\0';
	return start;
}

struct sorting {
	size_t size;
	int (*compare)(const void *, const void *);
	char *spare; /* room for all the items */
};

static void merge_sort(const struct sorting *sorting, char *items, size_t count)
{
	if (count < 2)
		return;
	size_t size = sorting->size;
	char *middle = items + count / 2 * size;
	char *end = items + count * size;
	char *left = items;
	char *right = middle;
	char *out = sorting->spare;

	merge_sort(sorting, left, count / 2);
	merge_sort(sorting, right, count - count / 2);
	/* What is left of the right half is already in its place. */
	while (left < middle) {
		bool right_is_first = right < end && sorting->compare(left, right) > 0;
		char **next = right_is_first ? &right : &left;

		out = mempcpy(out, *next, size);
		*next += size;
	}
	memcpy(items, sorting->spare, (size_t)(out - sorting->spare));
}

void stable_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *))
{
	struct sorting sorting = {size, compare, allocate(count, size)};

	merge_sort(&sorting, items, count);
	free(sorting.spare);
}

/* The 113 bits of this type hold the whole product of two doubles. */
double wide_fma(double a, double b, double addend)
{
	return (double)((__float128)a * b + addend);
}

double wide_pow(double base, double exponent)
{
	return (double)powl(base, exponent);
}
