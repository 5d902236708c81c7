/* A hash table from names, matched as by same_name(), to pointers. It keeps insertion order. */
#ifndef SUPPORT_NAME_MAP_H
#define SUPPORT_NAME_MAP_H

#include "support/fingerprint.h"
#include "support/names.h"

/* Ready for use when zeroed. It borrows its names, which must outlive it. */
struct name_map {
	struct named {
		const char *name;
		void *value;
		uint64_t hash;
		struct fingerprint print;
	} * items;
	size_t count;
	size_t capacity;
	uint32_t *buckets;     /* an index into `items` plus one, or 0 */
	uint32_t *by_spelling; /* the same by spelling, in pairs: a third name takes over a place */
	size_t bucket_count;
};

/* NULL when the name is absent. */
void *name_map_get(const struct name_map *map, const char *name);

/* Adds the name, or replaces its value in place. */
void name_map_put(struct name_map *map, const char *name, void *value);

/* The nearest of the map's names, as suggestion_append() words it. */
bool name_map_suggest(const struct name_map *map, const char *typed, struct diag *diag);
void name_map_free(struct name_map *map);

#endif
