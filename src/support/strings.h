/* A list of borrowed strings, to be filled with PUSH(). */
#ifndef SUPPORT_STRINGS_H
#define SUPPORT_STRINGS_H

#include <stddef.h>

struct strings {
	const char **items;
	size_t count;
	size_t capacity;
};

#endif
