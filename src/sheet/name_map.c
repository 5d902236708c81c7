#include "sheet/name_map.h"

#include "support/memory.h"

#include <stdlib.h>

/* The bucket that holds the name, or the empty one where it belongs. */
static uint32_t *find_bucket(const struct name_map *map, const char *name, uint64_t hash)
{
	for (size_t i = (size_t)(hash ^ hash >> 32);; i++) {
		uint32_t *bucket = &map->buckets[i & (map->bucket_count - 1)];

		if (*bucket == 0)
			return bucket;
		const struct named *item = &map->items[*bucket - 1];

		if (item->hash == hash && same_name(item->name, name))
			return bucket;
	}
}

static void rehash(struct name_map *map)
{
	free(map->buckets);
	map->bucket_count = map->bucket_count ? 4 * map->bucket_count : 32;
	map->buckets = allocate(map->bucket_count, sizeof(*map->buckets));
	for (size_t i = 0; i < map->count; i++)
		*find_bucket(map, map->items[i].name, map->items[i].hash) = (uint32_t)i + 1;
}

void *name_map_get(const struct name_map *map, const char *name)
{
	if (map->count == 0)
		return NULL;
	uint32_t found = *find_bucket(map, name, name_hash(name));

	return found ? map->items[found - 1].value : NULL;
}

void name_map_put(struct name_map *map, const char *name, void *value)
{
	if (2 * map->count >= map->bucket_count)
		rehash(map);
	const struct named item = {name, value, name_hash(name)};
	uint32_t *bucket = find_bucket(map, name, item.hash);

	if (*bucket) {
		map->items[*bucket - 1] = item;
		return;
	}
	PUSH(map, item);
	*bucket = (uint32_t)map->count;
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
