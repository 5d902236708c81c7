/* Where the bytes for a path go: to a temporary file that will replace it, or straight through. */
#ifndef SUPPORT_DESTINATION_H
#define SUPPORT_DESTINATION_H

#include "support/text.h"

struct destination {
	int descriptor;
	bool owns_descriptor;
	struct temporary_file *temporary; /* NULL when writing straight through */
	struct text target;               /* the file that `temporary` replaces */
};

/* Sets errno on failure. The caller frees `target` either way. */
bool destination_open(struct destination *destination, const char *path);

#endif
