#include "sheet/name_map.h"

#include "support/macros.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

enum { WHOLLY_SPELT = 16 };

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

static inline uint64_t four_bytes(const char *at)
{
	uint32_t bytes;

	memcpy(&bytes, at, sizeof(bytes));
	return bytes;
}

/* Four overlapping pieces, which takes no loop over the name. */
static inline struct fingerprint fingerprint_of(const char *name)
{
	size_t length = strlen(name);
	struct fingerprint print = {.length = length};

	if (RARELY(length < 4)) {
		for (size_t i = 0; i < length; i++)
			print.ends = print.ends << 8 | (unsigned char)name[i];
		return print;
	}
	const char *last = name + length - 4;
	size_t inset = length / 8 * 4;

	print.ends = four_bytes(name) << 32 | four_bytes(last);
	print.middle = four_bytes(name + inset) << 32 | four_bytes(last - inset);
	return print;
}

static inline uint32_t *find_shortcuts(const struct name_map *map, struct fingerprint print)
{
	uint64_t hash = (print.ends + 31 * print.middle) * UINT64_C(0x9e3779b97f4a7c15);

	return &map->shortcuts[2 * ((hash >> 32) * map->bucket_count >> 32)];
}

static void add_shortcut(struct name_map *map, size_t index)
{
	uint32_t *pair = find_shortcuts(map, map->items[index].print);

	pair[1] = pair[0];
	pair[0] = (uint32_t)index + 1;
}

static inline bool is_spelt(const struct named *item, const char *name, struct fingerprint print)
{
	return item->print.ends == print.ends && item->print.middle == print.middle &&
	       item->print.length == print.length &&
	       (print.length <= WHOLLY_SPELT || strcmp(item->name, name) == 0);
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
	map->shortcuts = map->buckets + map->bucket_count;
	for (size_t i = 0; i < map->count; i++) {
		*find_bucket(map, map->items[i].name, map->items[i].hash) = (uint32_t)i + 1;
		add_shortcut(map, i);
	}
}

void *name_map_get(const struct name_map *map, const char *name)
{
	if (map->count == 0)
		return NULL;
	const struct fingerprint print = fingerprint_of(name);
	const uint32_t *pair = find_shortcuts(map, print);

	for (int i = 0; i < 2 && pair[i]; i++)
		if (is_spelt(&map->items[pair[i] - 1], name, print))
			return map->items[pair[i] - 1].value;
	return get_however_spelt(map, name);
}

void name_map_put(struct name_map *map, const char *name, void *value)
{
	if (4 * map->count >= map->bucket_count)
		rehash(map);
	const struct named item = {name, value, name_hash(name), fingerprint_of(name)};
	uint32_t *bucket = find_bucket(map, name, item.hash);

	if (*bucket) {
		map->items[*bucket - 1] = item;
		return;
	}
	PUSH(map, item);
	*bucket = (uint32_t)map->count;
	add_shortcut(map, map->count - 1);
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
