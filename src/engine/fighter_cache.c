#include "engine/fighter_cache.h"

/* A combatant as it stands before any hit, kept for as long as rows say nothing new of it. */
struct cached_fighter {
	const struct combatant *ready_as; /* NULL if it must be spawned again */
	struct fingerprint spelling;      /* of the name by which it was last called, if ready */
	struct fighter fighter;
	double spawned[STATE_SLOTS];
};

void fighter_cache_open(struct fighter_cache *cache, struct encounter *encounter)
{
	*cache = (struct fighter_cache){.encounter = encounter};
}

static struct cached_fighter **place_for(struct fighter_cache *cache, enum role role,
                                         const struct combatant *combatant)
{
	return &cache->by_serial[role][combatant->serial % CACHED_FIGHTERS];
}

static inline void use_fighter(struct encounter *encounter, enum role role, struct fighter *fighter)
{
	encounter_set_fighter(encounter, role, fighter);
	fighter->name = encounter_name_for(encounter, role);
}

/* It is not cached if set-up failed, it has effects or cooldowns, or it is the environment. */
static void spawn_and_keep(struct encounter *encounter, enum role role,
                           struct cached_fighter *cached, const struct combatant *combatant)
{
	struct fighter *fighter = &cached->fighter;

	use_fighter(encounter, role, fighter);
	values_undo(&fighter->stats);
	fighter_take_combatant(fighter, combatant);
	encounter_spawn(encounter, fighter);
	slot_ranges_copy(&encounter->hit.rules->state_that_hits_change, cached->spawned,
	                 fighter->now);
	bool reusable = !encounter->hit.diagnostics->failed && fighter->effect_count == 0 &&
	                fighter->cooldown_count == 0 && kind_of(fighter) != KIND_NONE;

	cached->ready_as = reusable ? combatant : NULL;
}

static inline void restore(struct fighter_cache *cache, enum role role,
                           struct cached_fighter *cached)
{
	struct encounter *encounter = cache->encounter;
	struct fighter *fighter = &cached->fighter;

	use_fighter(encounter, role, fighter);
	fighter->effect_count = fighter->cooldown_count = 0;
	slot_ranges_copy(&encounter->hit.rules->state_that_hits_change, fighter->now,
	                 cached->spawned);
}

static bool row_alters(const struct encounter *encounter, enum role role)
{
	return encounter->fighters[role].stats.patched_count > 0 ||
	       encounter->settings.patched_count > 0;
}

static void remember_spelling(struct fighter_cache *cache, enum role role,
                              struct cached_fighter *cached, const char *name)
{
	const struct fingerprint print = fingerprint_of(name, strlen(name));
	bool reusable = cached->ready_as && print.length <= FINGERPRINT_BYTES &&
	                !cache->encounter->hit.diagnostics->failed;

	cached->spelling = reusable ? print : NO_FINGERPRINT;
	cache->by_spelling[role][fingerprint_place(print, CACHED_SPELLINGS)] = cached;
}

NEVER_INLINE static bool set_up_by_name(struct fighter_cache *cache, enum role role)
{
	struct encounter *encounter = cache->encounter;
	const char *name = encounter_name_for(encounter, role);

	if (!*name || row_alters(encounter, role)) {
		if (!encounter_fill_role(encounter, role))
			return false;
		encounter_spawn(encounter, &encounter->fighters[role]);
		return true;
	}
	const struct combatant *combatant = encounter_find_combatant(encounter, role, name);

	if (!combatant)
		return false;
	struct cached_fighter **place = place_for(cache, role, combatant);

	if (!*place) {
		*place = arena_allocate(&encounter->memory, 1, sizeof(**place));
		values_open(&(*place)->fighter.stats, encounter->hit.rules->stat_defaults,
		            STAT_SLOTS, &encounter->memory);
	}
	if ((*place)->ready_as == combatant)
		restore(cache, role, *place);
	else
		spawn_and_keep(encounter, role, *place, combatant);
	remember_spelling(cache, role, *place, name);
	return true;
}

static inline bool set_up(struct fighter_cache *cache, enum role role,
                          struct cached_fighter *cached)
{
	if (RARELY(!cached || row_alters(cache->encounter, role)))
		return set_up_by_name(cache, role);
	restore(cache, role, cached);
	return true;
}

static inline struct cached_fighter *find_fighter(const struct fighter_cache *cache, enum role role,
                                                  const struct cell *name)
{
	const struct fingerprint print = fingerprint_of(name->text, name->length);
	struct cached_fighter *cached =
		cache->by_spelling[role][fingerprint_place(print, CACHED_SPELLINGS)];

	return RARELY(!cached || !same_fingerprint(cached->spelling, print)) ? NULL : cached;
}

static inline const struct damage_type *find_type(struct fighter_cache *cache,
                                                  const struct cell *name)
{
	const struct fingerprint print = fingerprint_of(name->text, name->length);
	struct cached_type *known = &cache->types[fingerprint_place(print, CACHED_SPELLINGS)];

	if (RARELY(!same_fingerprint(known->spelling, print))) {
		if (print.length == 0 || print.length > FINGERPRINT_BYTES)
			return NULL;
		*known = (struct cached_type){
			print, damage_types_find(&cache->encounter->hit.rules->types, name->text)};
	}
	return known->type;
}

struct cached_names fighter_cache_find(struct fighter_cache *cache, const struct cell *attacker,
                                       const struct cell *defender, const struct cell *type)
{
	return (struct cached_names){
		{find_fighter(cache, ATTACKER, attacker), find_fighter(cache, DEFENDER, defender)},
		find_type(cache, type)};
}

bool fighter_cache_play(struct fighter_cache *cache, const struct cached_names *names)
{
	struct hit *hit = &cache->encounter->hit;

	pipeline_begin_single(hit);
	hit->named_type = names->type;
	return set_up(cache, ATTACKER, names->fighters[ATTACKER]) &&
	       set_up(cache, DEFENDER, names->fighters[DEFENDER]) && pipeline_finish_single(hit);
}
