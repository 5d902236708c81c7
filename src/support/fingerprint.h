/* A name's spelling in three words, which can be hashed and compared without a loop. */
#ifndef SUPPORT_FINGERPRINT_H
#define SUPPORT_FINGERPRINT_H

#include "support/macros.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Of a longer name, a fingerprint holds only a sample. */
enum { FINGERPRINT_BYTES = 16 };

struct fingerprint {
	uint64_t ends, middle;
	size_t length;
};

#define NO_FINGERPRINT ((struct fingerprint){.length = SIZE_MAX})

static inline uint64_t four_bytes(const char *at)
{
	uint32_t bytes;

	memcpy(&bytes, at, sizeof(bytes));
	return bytes;
}

/* Four pieces, which overlap in a short name. */
static inline struct fingerprint fingerprint_of(const char *name, size_t length)
{
	struct fingerprint print = {.length = length};

	if (RARELY(length < 4)) {
		for (size_t i = 0; i < length; i++)
			print.ends = print.ends << 8 | (unsigned char)name[i];
		return print;
	}
	const char *last = name + length - 4;
	size_t inset = length / 8 * 4;

	print.ends = four_bytes(name) << 32 | four_bytes(last);
	print.middle = four_bytes(name + inset) << 32 | four_bytes(last - inset);
	return print;
}

/* A place from 0 to `count` - 1. */
static inline size_t fingerprint_place(struct fingerprint print, size_t count)
{
	uint64_t hash = (print.ends + 9 * print.middle) * UINT64_C(0x9e3779b97f4a7c15);

	return (hash >> 32) * count >> 32;
}

static inline bool same_fingerprint(struct fingerprint a, struct fingerprint b)
{
	return ((a.ends ^ b.ends) | (a.middle ^ b.middle) | (a.length ^ b.length)) == 0;
}

#endif
