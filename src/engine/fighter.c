#include "engine/fighter.h"

#include "support/arithmetic.h"

void fighter_take_combatant(struct fighter *fighter, const struct combatant *combatant)
{
	fighter->combatant = combatant;
	for (size_t i = 0; i < combatant->count; i++) {
		const struct stated *stat = &combatant->stats[i];

		if (!stat_given(fighter, stat->slot))
			values_patch(&fighter->stats, stat->slot, stat->value, stat->place->origin);
	}
}

double pool_maximum(const struct fighter *fighter, int pool_stat, double otherwise)
{
	return most(otherwise, stat_or(fighter, pool_stat, otherwise));
}

void pool_fill(struct fighter *fighter, int state, int pool_stat, double maximum)
{
	if (stat_is_new(fighter, pool_stat))
		fighter->now[state] = stat_or(fighter, pool_stat, maximum);
	fighter->now[state] = least(fighter->now[state], maximum);
}

double periods_between(double first, double period, double from, double to)
{
	double by_the_end = to < first ? 0 : floor((to - first) / period) + 1;
	double before = from < first ? 0 : floor((from - first) / period) + 1;

	return by_the_end - before;
}

static size_t effect_index(const struct fighter *fighter, const char *id)
{
	size_t index = 0;

	id = without_prefix(id, fighter->default_namespace);
	while (index < fighter->effect_count &&
	       strncmp(fighter->effects[index].id, id, EFFECT_ID_SIZE - 1) != 0)
		index++;
	return index;
}

NEVER_INLINE const struct effect *effect_find(const struct fighter *fighter, const char *id)
{
	size_t index = effect_index(fighter, id);

	if (index == fighter->effect_count || fighter->effects[index].until <= fighter->clock)
		return NULL;
	return &fighter->effects[index];
}

void effect_apply(struct fighter *fighter, const char *id, int level, double until)
{
	size_t index = effect_index(fighter, id);
	struct effect *effect = &fighter->effects[index];

	if (index == EFFECT_LIMIT || until <= fighter->clock)
		return;
	if (index == fighter->effect_count) {
		fighter->effect_count++;
		effect->id[0] = '\0';
		strncat(effect->id, without_prefix(id, fighter->default_namespace),
		        EFFECT_ID_SIZE - 1);
	} else if (effect->until > fighter->clock &&
	           (level < effect->level || (level == effect->level && until < effect->until))) {
		return;
	}
	effect->level = level;
	effect->until = until;
}

void effect_remove(struct fighter *fighter, const char *id)
{
	size_t index = effect_index(fighter, id);

	if (index == fighter->effect_count)
		return;
	fighter->effect_count--;
	memmove(&fighter->effects[index], &fighter->effects[index + 1],
	        (fighter->effect_count - index) * sizeof(fighter->effects[0]));
}

bool cooldown_is_running(const struct fighter *fighter, const void *owner)
{
	for (size_t i = 0; i < fighter->cooldown_count; i++)
		if (fighter->cooldowns[i].owner == owner &&
		    fighter->cooldowns[i].until > fighter->clock)
			return true;
	return false;
}

void cooldown_start(struct fighter *fighter, const void *owner, double until)
{
	size_t index = 0;

	while (index < fighter->cooldown_count && fighter->cooldowns[index].owner != owner &&
	       fighter->cooldowns[index].until > fighter->clock)
		index++;
	if (index == EFFECT_LIMIT)
		return;
	fighter->cooldowns[index] = (struct cooldown){owner, until};
	fighter->cooldown_count += index == fighter->cooldown_count;
}
