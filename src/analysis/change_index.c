#include "analysis/change_index.h"

#include "support/memory.h"

#include <stdlib.h>

bool change_is_read_by_hit(const struct change *change)
{
	if (change->kind != CHANGED_ENTRY || !change->entry[OLD] || !change->entry[NEW])
		return false;
	return change->entry[OLD]->data && change->entry[OLD]->system->reads_entries_by_hit;
}

bool change_is_entry_setting(const struct change_index *index, const struct change *change)
{
	return name_map_get(&index->entry_settings, change->name) == change;
}

static bool change_can_be_tried(const struct change *change)
{
	if (change->use == USE_NONE)
		return false;
	return change->kind != CHANGED_SYSTEM && change->kind != CHANGED_COMBATANT &&
	       change->kind != CHANGED_FILE;
}

static const void *owner_of(const struct change *change, enum version version)
{
	if (change->kind == CHANGED_STAT)
		return change->combatant[version];
	return change_is_read_by_hit(change) ? change->entry[version] : NULL;
}

static void add_owner(struct change_index *index, const void *owner, size_t change)
{
	if (byte_map_add(&index->by_owner, (const char *)&owner, sizeof(owner)) ==
	    index->first_of_owner.count)
		PUSH(&index->first_of_owner, change);
}

void change_index_open(struct change_index *index, const struct sides *sides)
{
	const struct changes *changes = &sides->changes;

	*index = (struct change_index){.changes = changes};
	entry_setting_changes_find(&index->entry_settings, sides);
	for (size_t i = 0; i < changes->count; i++) {
		const struct change *change = &changes->items[i];

		if (change_is_entry_setting(index, change)) {
			index->has_entries = true;
		} else if (owner_of(change, OLD)) {
			index->has_entries |= change_is_read_by_hit(change);
			add_owner(index, owner_of(change, OLD), i);
			add_owner(index, owner_of(change, NEW), i);
		} else if (change_can_be_tried(change)) {
			PUSH(&index->general, i);
		}
	}
}

void change_index_close(struct change_index *index)
{
	free(index->general.items);
	byte_map_free(&index->by_owner);
	free(index->first_of_owner.items);
	name_map_free(&index->entry_settings);
}

static void add_owned(const struct change_index *index, enum version base, const void *owner,
                      struct change_numbers *found)
{
	const struct changes *changes = index->changes;
	size_t known = byte_map_find(&index->by_owner, (const char *)&owner, sizeof(owner));

	if (known == NOT_IN_MAP)
		return;
	for (size_t i = index->first_of_owner.items[known]; i < changes->count; i++) {
		if (owner_of(&changes->items[i], base) != owner)
			return;
		if (change_can_be_tried(&changes->items[i]))
			PUSH(found, i);
	}
}

static void add_entry_setting(const struct change_index *index, const char *key,
                              struct change_numbers *found)
{
	const struct change *change = name_map_get(&index->entry_settings, key);

	if (change && change_can_be_tried(change))
		PUSH(found, (size_t)(change - index->changes->items));
}

static int compare_numbers(const void *left, const void *right)
{
	size_t a = *(const size_t *)left;
	size_t b = *(const size_t *)right;

	return (a > b) - (a < b);
}

static void sort_and_merge(struct change_numbers *numbers)
{
	size_t kept = 1;

	if (numbers->count < 2)
		return;
	qsort(numbers->items, numbers->count, sizeof(*numbers->items), compare_numbers);
	for (size_t i = 1; i < numbers->count; i++)
		if (numbers->items[i] != numbers->items[kept - 1])
			numbers->items[kept++] = numbers->items[i];
	numbers->count = kept;
}

void change_index_find(const struct change_index *index, enum version base,
                       const struct encounter *played, const struct entry_reads *reads,
                       const struct strings *settings_read, struct change_numbers *found)
{
	found->count = 0;
	for (size_t i = 0; i < index->general.count; i++)
		PUSH(found, index->general.items[i]);
	add_owned(index, base, played->hit.attacker->combatant, found);
	add_owned(index, base, played->hit.defender->combatant, found);
	for (size_t i = 0; i < reads->count; i++)
		add_owned(index, base, reads->items[i], found);
	for (size_t i = 0; i < settings_read->count; i++)
		add_entry_setting(index, settings_read->items[i], found);
	sort_and_merge(found);
}
