#include "engine/rules.h"

void rules_put_entry(struct rules *rules, const struct entry *entry)
{
	const struct entry *earlier = name_map_get(&rules->entries, entry->key);
	struct entry *copy = arena_allocate(&rules->memory, 1, sizeof(*copy));

	*copy = *entry;
	copy->key = arena_string(&rules->memory, entry->key);
	copy->value = entry->value ? arena_string(&rules->memory, entry->value) : NULL;
	copy->initial = earlier ? earlier->initial : entry->place ? NULL : copy->value;
	name_map_put(&rules->entries, copy->key, copy);
}

const struct entry *rules_entry(const struct rules *rules, const char *key)
{
	const struct entry *entry = name_map_get(&rules->entries, key);

	return entry && entry->value ? entry : NULL;
}

const struct entry *rules_next_entry(const struct rules *rules, const char *prefix, size_t *cursor)
{
	while (*cursor < rules->entries.count) {
		const struct entry *entry = rules->entries.items[(*cursor)++].value;

		if (entry->value && starts_with(entry->key, prefix))
			return entry;
	}
	return NULL;
}

void rules_remove_entries(struct rules *rules, const char *prefix, const struct place *place)
{
	const struct entry *entry;

	for (size_t cursor = 0; (entry = rules_next_entry(rules, prefix, &cursor));)
		rules_put_entry(rules, &(struct entry){entry->system, entry->key, .place = place,
		                                       .use = entry->use});
}
