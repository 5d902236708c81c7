#include "engine/fighter_cache.h"

/* A combatant as it stands before any hit, kept for as long as rows say nothing new of it. */
struct regular {
	const struct combatant *ready_as; /* NULL if it must be spawned again */
	struct fingerprint spelling;      /* of the name by which it was last called, if ready */
	struct fighter fighter;
	CHUNK_ALIGNED double spawned[STATE_SLOTS];
};

void regulars_open(struct regulars *regulars, struct encounter *encounter)
{
	const struct rules *rules = encounter->hit.rules;

	*regulars =
		(struct regulars){.encounter = encounter, .restores_attacker_whole = rules->powers};
	FOR_EACH_SYSTEM(system, rules) {
		regulars->restores_attacker_whole |= !system->attacker_state;
		for (const uint16_t *slot = system->attacker_state; slot && *slot; slot++)
			regulars->attacker_slots[regulars->attacker_slot_count++] = *slot;
	}
}

static struct regular **seat_of(struct regulars *regulars, enum role role,
                                const struct combatant *combatant)
{
	return &regulars->seats[role][combatant->serial % SEATS];
}

static inline void take_role(struct encounter *encounter, enum role role, struct fighter *fighter)
{
	encounter_set_fighter(encounter, role, fighter);
	fighter->name = encounter_name_for(encounter, role);
}

/* Not kept if spawning failed or left effects, nor for nobody, who spawns by role. */
static void engage(struct encounter *encounter, enum role role, struct regular *regular,
                   const struct combatant *combatant)
{
	struct fighter *fighter = &regular->fighter;

	take_role(encounter, role, fighter);
	values_undo(&fighter->stats);
	fighter_take_combatant(fighter, combatant);
	encounter_spawn(encounter, fighter);
	slot_chunks_copy(&encounter->hit.rules->state_in_use, regular->spawned, fighter->now);
	bool reusable = !encounter->hit.diagnostics->failed && fighter->effect_count == 0 &&
	                kind_of(fighter) != KIND_NONE;

	regular->ready_as = reusable ? combatant : NULL;
}

static inline void restore(struct regulars *regulars, enum role role, struct regular *regular)
{
	struct encounter *encounter = regulars->encounter;
	struct fighter *fighter = &regular->fighter;

	take_role(encounter, role, fighter);
	fighter->effect_count = fighter->cooldown_count = 0;
	if (role == DEFENDER || regulars->restores_attacker_whole) {
		slot_chunks_copy(&encounter->hit.rules->state_in_use, fighter->now,
		                 regular->spawned);
		return;
	}
	for (size_t i = 0; i < regulars->attacker_slot_count; i++)
		fighter->now[regulars->attacker_slots[i]] =
			regular->spawned[regulars->attacker_slots[i]];
}

static bool row_alters(const struct encounter *encounter, enum role role)
{
	return encounter->fighters[role].stats.patched_count > 0 ||
	       encounter->settings.patched_count > 0;
}

static void remember(struct regulars *regulars, enum role role, struct regular *regular,
                     const char *name)
{
	const struct fingerprint print = fingerprint_of(name, strlen(name));
	bool reusable = regular->ready_as && print.length <= FINGERPRINT_BYTES &&
	                !regulars->encounter->hit.diagnostics->failed;

	regular->spelling = reusable ? print : NO_FINGERPRINT;
	regulars->by_spelling[role][fingerprint_place(print, MEMORY_PLACES)] = regular;
}

NEVER_INLINE static bool bring_on_slowly(struct regulars *regulars, enum role role)
{
	struct encounter *encounter = regulars->encounter;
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
	struct regular **seat = seat_of(regulars, role, combatant);

	if (!*seat) {
		*seat = arena_allocate(&encounter->memory, 1, sizeof(**seat));
		values_open(&(*seat)->fighter.stats, encounter->hit.rules->stat_defaults,
		            STAT_SLOTS, &encounter->memory);
	}
	if ((*seat)->ready_as == combatant)
		restore(regulars, role, *seat);
	else
		engage(encounter, role, *seat, combatant);
	remember(regulars, role, *seat, name);
	return true;
}

static inline bool bring_on(struct regulars *regulars, enum role role, struct regular *billed)
{
	if (RARELY(!billed || row_alters(regulars->encounter, role)))
		return bring_on_slowly(regulars, role);
	restore(regulars, role, billed);
	return true;
}

static inline struct regular *recall_regular(const struct regulars *regulars, enum role role,
                                             const struct cell *name)
{
	const struct fingerprint print = fingerprint_of(name->text, name->length);
	struct regular *regular =
		regulars->by_spelling[role][fingerprint_place(print, MEMORY_PLACES)];

	return RARELY(!regular || !same_fingerprint(regular->spelling, print)) ? NULL : regular;
}

static inline const struct damage_type *recall_type(struct regulars *regulars,
                                                    const struct cell *name)
{
	const struct fingerprint print = fingerprint_of(name->text, name->length);
	struct known_type *known = &regulars->types[fingerprint_place(print, MEMORY_PLACES)];

	if (RARELY(!same_fingerprint(known->spelling, print))) {
		if (print.length == 0 || print.length > FINGERPRINT_BYTES)
			return NULL;
		*known = (struct known_type){
			print,
			damage_types_find(&regulars->encounter->hit.rules->types, name->text)};
	}
	return known->type;
}

struct billing regulars_bill(struct regulars *regulars, const struct cell *attacker,
                             const struct cell *defender, const struct cell *type)
{
	return (struct billing){{recall_regular(regulars, ATTACKER, attacker),
	                         recall_regular(regulars, DEFENDER, defender)},
	                        recall_type(regulars, type)};
}

bool regulars_play(struct regulars *regulars, const struct billing *billing)
{
	struct hit *hit = &regulars->encounter->hit;

	pipeline_begin_single(hit);
	hit->named_type = billing->type;
	return bring_on(regulars, ATTACKER, billing->regulars[ATTACKER]) &&
	       bring_on(regulars, DEFENDER, billing->regulars[DEFENDER]) &&
	       pipeline_finish_single(hit);
}
