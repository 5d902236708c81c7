/* Preloaded, this fails the allocation numbered FAIL_ALLOCATION. With 0 it prints the count. */
#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* glibc's own, under names that are not overridden here. */
void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *items, size_t size) __asm__("__libc_realloc");

static atomic_long made;

static long doomed(void)
{
	const char *number = getenv("FAIL_ALLOCATION");

	return number ? strtol(number, NULL, 10) : -1;
}

static bool fails(void)
{
	if (++made != doomed())
		return false;
	errno = ENOMEM;
	return true;
}

void *malloc(size_t size)
{
	return fails() ? NULL : real_malloc(size);
}

void *calloc(size_t nmemb, size_t size)
{
	return fails() ? NULL : real_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
	return fails() ? NULL : real_realloc(ptr, size);
}

__attribute__((destructor)) static void tell_count(void)
{
	if (doomed() == 0)
		fprintf(stderr, "%ld\n", atomic_load(&made));
}
