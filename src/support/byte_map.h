/* Numbers each distinct run of bytes, from 0, in the order in which they first come. */
#ifndef SUPPORT_BYTE_MAP_H
#define SUPPORT_BYTE_MAP_H

#include "support/text.h"

#include <stdint.h>

#define NOT_IN_MAP SIZE_MAX

/* Ready for use when zeroed. It keeps a copy of each key. */
struct byte_map {
	struct text keys;
	struct byte_key {
		size_t offset;
		size_t length;
		uint64_t hash;
	} * items;
	size_t count;
	size_t capacity;
	uint32_t *buckets; /* an index into `items` plus one, or 0 */
	size_t bucket_count;
};

/* The key's number. A new key gets the number that `count` had before. */
size_t byte_map_add(struct byte_map *map, const char *key, size_t length);

/* The key's number, or NOT_IN_MAP. */
size_t byte_map_find(const struct byte_map *map, const char *key, size_t length);

/* Terminated, and valid until the next key is added. */
const char *byte_map_key(const struct byte_map *map, size_t index);
void byte_map_empty(struct byte_map *map);
void byte_map_free(struct byte_map *map);

#endif
