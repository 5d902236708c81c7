#include "engine/effect_list.h"

#include <stdio.h>

#define LONGEST_SUFFIX ":2147483647|"

/* The first letter nearly always decides. */
static inline int compare_names(const struct listed_effect *a, const struct listed_effect *b)
{
	int order = (unsigned char)*a->name - (unsigned char)*b->name;

	return RARELY(order == 0) ? strcmp(a->name, b->name) : order;
}

NEVER_INLINE static void sort_and_merge(struct effect_list *list)
{
	struct listed_effect *items = list->items;
	size_t kept = 0;

	for (size_t i = 0; i < list->count; i++) {
		const struct listed_effect next = items[i];
		size_t place = kept;
		int order = 1;

		while (place > 0 && (order = compare_names(&next, &items[place - 1])) < 0)
			place--;
		if (RARELY(order == 0)) {
			if (next.level > items[place - 1].level)
				items[place - 1].level = next.level;
			continue;
		}
		if (place < kept)
			memmove(&items[place + 1], &items[place], (kept - place) * sizeof(*items));
		items[place] = next;
		kept++;
	}
	list->count = kept;
}

/* Most names take four overlapping moves, whatever their length. */
static inline char *put_name(char *at, const char *name, size_t length)
{
	if (RARELY(length < 4 || length > 16))
		return mempcpy(at, name, length);
	size_t last = length - 4;
	size_t inset = length / 8 * 4;

	memcpy(at, name, 4);
	memcpy(at + inset, name + inset, 4);
	memcpy(at + last - inset, name + last - inset, 4);
	memcpy(at + last, name + last, 4);
	return at + length;
}

/* "name|" or "name:level|". Returns where that ends. */
static inline char *put_effect(char *at, const struct listed_effect *effect)
{
	int level = effect->level;

	at = put_name(at, effect->name, effect->length);
	if (RARELY(level > 9))
		return at + sprintf(at, ":%d|", level);
	at[0] = ':';
	at[1] = (char)('0' + level);
	at += 2 * (size_t)(level > 1);
	*at = '|';
	return at + 1;
}

const char *effect_list_text(struct effect_list *list, struct arena *memory)
{
	if (list->count == 0)
		return "";
	const struct listed_effect *items = list->items;
	size_t room = items->length + list->count * sizeof(LONGEST_SUFFIX);
	bool in_order = true;

	for (size_t i = 1; i < list->count; i++) {
		room += items[i].length;
		in_order &= (unsigned char)*items[i - 1].name < (unsigned char)*items[i].name;
	}
	if (!in_order)
		sort_and_merge(list);
	char *text = arena_take(memory, room);
	char *end = text;

	for (size_t i = 0; i < list->count; i++)
		end = put_effect(end, &list->items[i]);
	end[-1] = '\0';
	return text;
}
