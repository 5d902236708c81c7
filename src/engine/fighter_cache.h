/* The fast way to play single hits: a combatant is set up once, and kept for later rows. */
#ifndef ENGINE_FIGHTER_CACHE_H
#define ENGINE_FIGHTER_CACHE_H

#include "engine/encounter.h"
#include "support/fingerprint.h"

enum { CACHED_FIGHTERS = 64, CACHED_SPELLINGS = 256 };

struct fighter_cache {
	struct encounter *encounter;
	struct cached_fighter *by_serial[ROLES][CACHED_FIGHTERS];
	/* What the names in the last rows stood for. A name may push out another. */
	struct cached_fighter *by_spelling[ROLES][CACHED_SPELLINGS];
	struct cached_type {
		struct fingerprint spelling;
		const struct damage_type *type;
	} types[CACHED_SPELLINGS];
};

/* It uses the encounter's memory, and so needs no closing. */
void fighter_cache_open(struct fighter_cache *cache, struct encounter *encounter);

/* What the cache knows of a row's names. Each is NULL if it must be looked up. */
struct cached_names {
	struct cached_fighter *fighters[ROLES];
	const struct damage_type *type;
};

/* Call this before the row's other cells are read, so that the processor does both at once. */
struct cached_names fighter_cache_find(struct fighter_cache *cache, const struct cell *attacker,
                                       const struct cell *defender, const struct cell *type);

/* Gives the same outcomes as encounter_fill_roles() and then encounter_play(). */
bool fighter_cache_play(struct fighter_cache *cache, const struct cached_names *names);

#endif
