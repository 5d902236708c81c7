#include "engine/roster.h"

#include <stdio.h>

const char *roster_short_name(const struct roster *roster, const char *name)
{
	return without_prefix(name, roster->default_namespace);
}

struct combatant *roster_add(struct roster *roster, const char *name, const struct place *place)
{
	struct combatant *combatant = arena_allocate(&roster->memory, 1, sizeof(*combatant));

	combatant->name = arena_string(&roster->memory, roster_short_name(roster, name));
	combatant->serial = roster->by_name.count;
	combatant->place = place;
	name_map_put(&roster->by_name, combatant->name, combatant);
	return combatant;
}

void roster_add_short_name(struct roster *roster, struct combatant *combatant)
{
	const char *name = without_namespace(combatant->name);
	const struct combatant *rival = name_map_get(&roster->by_short_name, name);

	if (!rival || same_name(rival->name, combatant->name)) {
		name_map_put(&roster->by_short_name, name, combatant);
		return;
	}
	if (rival->problem)
		return;
	struct combatant *shared = arena_allocate(&roster->memory, 1, sizeof(*shared));

	*shared = (struct combatant){.name = name, .place = combatant->place};
	shared->problem = arena_printf(&roster->memory,
	                               QUOTED " may be " QUOTED " or " QUOTED "; give the id", name,
	                               rival->name, combatant->name);
	name_map_put(&roster->by_short_name, name, shared);
}

static size_t index_of(const struct combatant *combatant, int slot)
{
	size_t index = 0;

	while (index < combatant->count && combatant->stats[index].slot != slot)
		index++;
	return index;
}

const struct stated *combatant_stat(const struct combatant *combatant, int slot)
{
	size_t index = index_of(combatant, slot);

	return index < combatant->count ? &combatant->stats[index] : NULL;
}

void combatant_reserve(struct roster *roster, struct combatant *combatant, size_t more)
{
	size_t capacity = combatant->count + more;
	struct stated *stats = arena_allocate(&roster->memory, capacity, sizeof(*stats));

	for (size_t i = 0; i < combatant->count; i++)
		stats[i] = combatant->stats[i];
	combatant->stats = stats;
	combatant->capacity = capacity;
}

void combatant_state(struct roster *roster, struct combatant *combatant, int slot,
                     union value value, const struct place *place)
{
	size_t index = index_of(combatant, slot);

	if (index == combatant->capacity)
		combatant_reserve(roster, combatant, index ? index : 4);
	combatant->stats[index] = (struct stated){value, place, slot};
	combatant->count += index == combatant->count;
}

void combatant_inherit(struct roster *roster, struct combatant *combatant,
                       const struct combatant *base)
{
	for (size_t i = 0; i < base->count; i++) {
		const struct stated *stat = &base->stats[i];

		if (index_of(combatant, stat->slot) == combatant->count)
			combatant_state(roster, combatant, stat->slot, stat->value, stat->place);
	}
	if (!combatant->problem)
		combatant->problem = base->problem;
}

void combatant_unstate(struct combatant *combatant, int slot)
{
	size_t index = index_of(combatant, slot);

	if (index < combatant->count)
		combatant->stats[index] = combatant->stats[--combatant->count];
}

static const struct combatant *find_exactly(const struct roster *roster, const char *name)
{
	const struct combatant *found = NULL;

	for (; roster && !found; roster = roster->under)
		found = name_map_get(&roster->by_name, roster_short_name(roster, name));
	return found;
}

static const struct combatant *find_by_either_name(const struct roster *roster, const char *name)
{
	const struct combatant *found = find_exactly(roster, name);

	if (found)
		return found;
	for (const struct roster *each = roster; each && !found; each = each->under)
		found = name_map_get(&each->by_short_name, name);
	if (!found || found->problem)
		return found;
	/* A roster may have replaced it since. */
	return find_exactly(roster, found->name);
}

static const struct combatant *find_otherwise(const struct roster *roster, const char *name)
{
	const struct combatant *found = find_by_either_name(roster, name);
	const char *copy_mark = found ? NULL : strrchr(name, '#');
	char original[LIST_ITEM_SIZE];

	if (!copy_mark)
		return found;
	snprintf(original, sizeof(original), "%.*s", (int)(copy_mark - name), name);
	return find_by_either_name(roster, original);
}

const struct combatant *roster_find(const struct roster *roster, const char *name)
{
	const struct combatant *found = name_map_get(&roster->by_name, name);

	return found ? found : find_otherwise(roster, name);
}

void roster_free(struct roster *roster)
{
	name_map_free(&roster->by_name);
	name_map_free(&roster->by_short_name);
	arena_free(&roster->memory);
}
