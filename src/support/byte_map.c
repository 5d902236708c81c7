#include "support/byte_map.h"

#include "support/hash.h"
#include "support/memory.h"

#include <stdlib.h>

enum { FIRST_BUCKETS = 64 };

static uint64_t hash_key(const char *key, size_t length)
{
	uint64_t hash = length;
	size_t at = 0;

	for (; at + sizeof(hash) <= length; at += sizeof(hash)) {
		uint64_t word;

		memcpy(&word, key + at, sizeof(word));
		hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
		hash ^= hash >> 32;
	}
	for (; at < length; at++)
		hash = hash_byte(hash, (unsigned char)key[at]);
	return hash ^ hash >> 29;
}

/* The bucket that holds the key, or the empty one in which it belongs. */
static uint32_t *bucket_for(const struct byte_map *map, const char *key, size_t length,
                            uint64_t hash)
{
	for (size_t at = hash;; at++) {
		uint32_t *bucket = &map->buckets[at & (map->bucket_count - 1)];

		if (*bucket == 0)
			return bucket;
		const struct byte_key *known = &map->items[*bucket - 1];

		if (known->hash == hash && known->length == length &&
		    memcmp(map->keys.bytes + known->offset, key, length) == 0)
			return bucket;
	}
}

static void add_buckets(struct byte_map *map)
{
	free(map->buckets);
	map->bucket_count = map->bucket_count ? 4 * map->bucket_count : FIRST_BUCKETS;
	map->buckets = allocate(map->bucket_count, sizeof(*map->buckets));
	for (size_t i = 0; i < map->count; i++) {
		const struct byte_key *known = &map->items[i];

		*bucket_for(map, byte_map_key(map, i), known->length, known->hash) =
			(uint32_t)i + 1;
	}
}

size_t byte_map_add(struct byte_map *map, const char *key, size_t length)
{
	uint64_t hash = hash_key(key, length);

	if (2 * map->count >= map->bucket_count)
		add_buckets(map);
	uint32_t *bucket = bucket_for(map, key, length, hash);

	if (*bucket == 0) {
		PUSH(map, (struct byte_key){map->keys.length, length, hash});
		text_append(&map->keys, key, length);
		text_put(&map->keys, '\0');
		*bucket = (uint32_t)map->count;
	}
	return *bucket - 1;
}

size_t byte_map_find(const struct byte_map *map, const char *key, size_t length)
{
	if (map->count == 0)
		return NOT_IN_MAP;
	uint32_t bucket = *bucket_for(map, key, length, hash_key(key, length));

	return bucket == 0 ? NOT_IN_MAP : bucket - 1;
}

const char *byte_map_key(const struct byte_map *map, size_t index)
{
	return map->keys.bytes + map->items[index].offset;
}

void byte_map_empty(struct byte_map *map)
{
	/* Many buckets are dropped, so that one large use does not slow every small one after it.
	 */
	if (map->bucket_count > FIRST_BUCKETS) {
		free(map->buckets);
		map->buckets = NULL;
		map->bucket_count = 0;
	} else if (map->count > 0) {
		memset(map->buckets, 0, map->bucket_count * sizeof(*map->buckets));
	}
	map->keys.length = 0;
	map->count = 0;
}

void byte_map_free(struct byte_map *map)
{
	text_free(&map->keys);
	free(map->items);
	free(map->buckets);
	*map = (struct byte_map){0};
}
