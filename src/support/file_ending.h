/* Telling a kind of file by its name. */
#ifndef SUPPORT_FILE_ENDING_H
#define SUPPORT_FILE_ENDING_H

#include "support/names.h"

#include <string.h>

/* Whether what follows the last dot is in a list such as "zip|jar", in any letter case. */
static inline bool has_ending(const char *path, const char *endings)
{
	const char *dot = strrchr(path, '.');

	return dot && list_has(endings, dot + 1);
}

#endif
