#include "sheet/name_map.h"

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

/* By the length and the first and last four bytes, which takes no loop over the name. */
static inline uint32_t *find_shortcut(const struct name_map *map, const char *name)
{
	size_t length = strlen(name);
	uint32_t head = (unsigned char)name[0];
	uint32_t tail = 0;

	if (length >= sizeof(head)) {
		memcpy(&head, name, sizeof(head));
		memcpy(&tail, name + length - sizeof(tail), sizeof(tail));
	}
	uint64_t hash = (((uint64_t)tail << 32 | head) + length) * UINT64_C(0x9e3779b97f4a7c15);

	return &map->shortcuts[(hash >> 44) & (map->bucket_count - 1)];
}

static void rehash(struct name_map *map)
{
	free(map->buckets);
	map->bucket_count = map->bucket_count ? 4 * map->bucket_count : 32;
	map->buckets = allocate(2 * map->bucket_count, sizeof(*map->buckets));
	map->shortcuts = map->buckets + map->bucket_count;
	for (size_t i = 0; i < map->count; i++) {
		*find_bucket(map, map->items[i].name, map->items[i].hash) = (uint32_t)i + 1;
		*find_shortcut(map, map->items[i].name) = (uint32_t)i + 1;
	}
}

void *name_map_get(const struct name_map *map, const char *name)
{
	if (map->count == 0)
		return NULL;
	uint32_t found = *find_shortcut(map, name);

	if (!found || strcmp(map->items[found - 1].name, name) != 0)
		found = *find_bucket(map, name, name_hash(name));

	return found ? map->items[found - 1].value : NULL;
}

void name_map_put(struct name_map *map, const char *name, void *value)
{
	if (4 * map->count >= map->bucket_count)
		rehash(map);
	const struct named item = {name, value, name_hash(name)};
	uint32_t *bucket = find_bucket(map, name, item.hash);

	if (*bucket) {
		map->items[*bucket - 1] = item;
		return;
	}
	PUSH(map, item);
	*bucket = *find_shortcut(map, name) = (uint32_t)map->count;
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
