/* Named sets of ids. The default namespace may be left out of any name or id. */
#ifndef ENGINE_TAGS_H
#define ENGINE_TAGS_H

#include "support/arena.h"
#include "support/name_map.h"

struct tag {
	const char *name;
	struct name_map members;
	const char *default_namespace;
};

/* Ready for use when zeroed. */
struct tags {
	struct name_map by_name;
	const char *default_namespace;
	struct arena memory;
};

/* The id without the default namespace. */
const char *tags_short_id(const struct tags *tags, const char *id);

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
