#include "support/name_map.h"

#include "support/macros.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

/* The bucket that holds the name, or the empty one where it belongs. */
static uint32_t *find_bucket(const struct name_map *map, const char *name, uint64_t hash)
{
	for (size_t i = (size_t)(hash >> 32);; i++) {
		uint32_t *bucket = &map->buckets[i & (map->bucket_count - 1)];

		if (*bucket == 0)
			return bucket;
		const struct named *item = &map->items[*bucket - 1];

		if (item->hash == hash && same_name(item->name, name))
			return bucket;
	}
}

static inline uint32_t *find_spelling_pair(const struct name_map *map, struct fingerprint print)
{
	return &map->by_spelling[2 * fingerprint_place(print, map->bucket_count)];
}

static void add_spelling(struct name_map *map, size_t index)
{
	uint32_t *pair = find_spelling_pair(map, map->items[index].print);

	pair[1] = pair[0];
	pair[0] = (uint32_t)index + 1;
}

static inline bool is_spelt(const struct named *item, const char *name, struct fingerprint print)
{
	return same_fingerprint(item->print, print) &&
	       (print.length <= FINGERPRINT_BYTES || strcmp(item->name, name) == 0);
}

NEVER_INLINE static void *get_however_spelt(const struct name_map *map, const char *name)
{
	uint32_t found = *find_bucket(map, name, name_hash(name));

	return found ? map->items[found - 1].value : NULL;
}

static void rehash(struct name_map *map)
{
	free(map->buckets);
	map->bucket_count = map->bucket_count ? 4 * map->bucket_count : 32;
	map->buckets = allocate(3 * map->bucket_count, sizeof(*map->buckets));
	map->by_spelling = map->buckets + map->bucket_count;
	for (size_t i = 0; i < map->count; i++) {
		*find_bucket(map, map->items[i].name, map->items[i].hash) = (uint32_t)i + 1;
		add_spelling(map, i);
	}
}

void *name_map_get(const struct name_map *map, const char *name)
{
	if (map->count == 0)
		return NULL;
	const struct fingerprint print = fingerprint_of(name, strlen(name));
	const uint32_t *pair = find_spelling_pair(map, print);

	for (int i = 0; i < 2 && pair[i]; i++)
		if (is_spelt(&map->items[pair[i] - 1], name, print))
			return map->items[pair[i] - 1].value;
	return get_however_spelt(map, name);
}

void name_map_put(struct name_map *map, const char *name, void *value)
{
	if (4 * map->count >= map->bucket_count)
		rehash(map);
	const struct named item = {name, value, name_hash(name),
	                           fingerprint_of(name, strlen(name))};
	uint32_t *bucket = find_bucket(map, name, item.hash);

	if (*bucket) {
		map->items[*bucket - 1] = item;
		return;
	}
	PUSH(map, item);
	*bucket = (uint32_t)map->count;
	add_spelling(map, map->count - 1);
}

bool name_map_suggest(const struct name_map *map, const char *typed, struct diag *diag)
{
	struct suggestion suggestion = {.typed = typed};

	for (size_t i = 0; i < map->count; i++)
		suggestion_offer(&suggestion, map->items[i].name);
	return suggestion_append(&suggestion, "", diag);
}

void name_map_free(struct name_map *map)
{
	free(map->items);
	free(map->buckets);
	*map = (struct name_map){0};
}
