/* What a defender suffers from, gathered from every system into the text of `effects`. */
#ifndef ENGINE_EFFECT_LIST_H
#define ENGINE_EFFECT_LIST_H

#include "support/arena.h"

#include <string.h>

enum { EFFECT_LIST_LIMIT = 64 };

struct effect_list {
	size_t count;
	struct listed_effect {
		const char *name;
		size_t length;
		int level;
	} items[EFFECT_LIST_LIMIT];
};

/* Below level 1 it is left out, without a branch: whether it is there is hard to predict. */
static inline void effect_list_add(struct effect_list *list, const char *name, int level)
{
	if (RARELY(list->count == EFFECT_LIST_LIMIT))
		return;
	list->items[list->count] = (struct listed_effect){name, strlen(name), level};
	list->count += level > 0;
}

/* As "bleeding|slowness:2": sorted by name, with the highest level of each. */
const char *effect_list_text(struct effect_list *list, struct arena *memory);

#endif
