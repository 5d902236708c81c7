/* What a defender suffers from, gathered from every system into the text of `effects`. */
#ifndef ENGINE_EFFECT_LIST_H
#define ENGINE_EFFECT_LIST_H

#include "support/arena.h"

#include <string.h>

enum { SUFFERING_LIMIT = 64 };

struct sufferings {
	size_t count;
	struct suffering {
		const char *name;
		size_t length;
		int level;
	} items[SUFFERING_LIMIT];
};

/* Below level 1 it is left out, without a branch: whether it is there is hard to predict. */
static inline void sufferings_add(struct sufferings *sufferings, const char *name, int level)
{
	if (RARELY(sufferings->count == SUFFERING_LIMIT))
		return;
	sufferings->items[sufferings->count] = (struct suffering){name, strlen(name), level};
	sufferings->count += level > 0;
}

/* As "bleeding|slowness:2": sorted by name, with the highest level of each. */
const char *sufferings_text(struct sufferings *sufferings, struct arena *memory);

#endif
