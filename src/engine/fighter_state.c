#include "engine/fighter_state.h"

static void save(struct text *out, const void *from, size_t size)
{
	text_append(out, from, size);
}

static const char *load(const char *bytes, void *to, size_t size)
{
	memcpy(to, bytes, size);
	return bytes + size;
}

/* Member by member, since padding and the rest of an id's array hold leftovers. */
static void save_effect(const struct effect *effect, struct text *out)
{
	save(out, effect->id, strlen(effect->id) + 1);
	save(out, &effect->level, sizeof(effect->level));
	save(out, &effect->until, sizeof(effect->until));
}

static const char *load_effect(struct effect *effect, const char *bytes)
{
	bytes = load(bytes, effect->id, strlen(bytes) + 1);
	bytes = load(bytes, &effect->level, sizeof(effect->level));
	return load(bytes, &effect->until, sizeof(effect->until));
}

void fighter_state_save(const struct fighter *fighter, const struct rules *rules, struct text *out)
{
	save(out, &fighter->clock, sizeof(fighter->clock));
	FOR_EACH_SYSTEM(system, rules)
		save(out, &fighter->now[FIRST_STATE((ptrdiff_t)system->id)],
		     system->state_count * sizeof(fighter->now[0]));
	text_put(out, (char)fighter->effect_count);
	for (size_t i = 0; i < fighter->effect_count; i++)
		save_effect(&fighter->effects[i], out);
	text_put(out, (char)fighter->cooldown_count);
	save(out, fighter->cooldowns, fighter->cooldown_count * sizeof(fighter->cooldowns[0]));
}

const char *fighter_state_load(struct fighter *fighter, const struct rules *rules,
                               const char *bytes)
{
	bytes = load(bytes, &fighter->clock, sizeof(fighter->clock));
	FOR_EACH_SYSTEM(system, rules)
		bytes = load(bytes, &fighter->now[FIRST_STATE((ptrdiff_t)system->id)],
		             system->state_count * sizeof(fighter->now[0]));
	fighter->effect_count = (size_t)*bytes++;
	for (size_t i = 0; i < fighter->effect_count; i++)
		bytes = load_effect(&fighter->effects[i], bytes);
	fighter->cooldown_count = (size_t)*bytes++;
	return load(bytes, fighter->cooldowns,
	            fighter->cooldown_count * sizeof(fighter->cooldowns[0]));
}
