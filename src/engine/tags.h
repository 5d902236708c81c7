/* Named sets of ids, as in a Minecraft data pack. `minecraft:` is optional throughout. */
#ifndef ENGINE_TAGS_H
#define ENGINE_TAGS_H

#include "support/arena.h"
#include "support/name_map.h"

struct tag {
	const char *name;
	struct name_map members;
};

/* Ready for use when zeroed. */
struct tags {
	struct name_map by_name;
	struct arena memory;
};

/* NULL for a tag that nothing defines. */
const struct tag *tags_find(const struct tags *tags, const char *name);

/* Defines the tag if need be, and adds `members`: ids joined by a vertical bar, or none. */
void tags_add(struct tags *tags, const char *name, const char *members);

/* The same, after discarding the tag's members so far. */
void tags_replace(struct tags *tags, const char *name, const char *members);

/* False for a NULL tag. */
bool tag_has(const struct tag *tag, const char *member);
void tags_free(struct tags *tags);

#endif
