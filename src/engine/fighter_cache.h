/* The quick way to play single hits: a combatant is set up once, and kept for later rows. */
#ifndef ENGINE_FIGHTER_CACHE_H
#define ENGINE_FIGHTER_CACHE_H

#include "engine/encounter.h"
#include "support/fingerprint.h"

enum { SEATS = 64, MEMORY_PLACES = 256 };

struct regulars {
	struct encounter *encounter;
	struct regular *seats[ROLES][SEATS]; /* by the combatant's serial number */
	/* What the names in the last rows stood for. A name may take over the place of another. */
	struct regular *by_spelling[ROLES][MEMORY_PLACES];
	struct known_type {
		struct fingerprint spelling;
		const struct damage_type *type;
	} types[MEMORY_PLACES];
	bool restores_attacker_whole;
	size_t attacker_slot_count; /* else these are all that a hit changes in it */
	uint16_t attacker_slots[STATE_SLOTS];
};

/* It uses the encounter's memory, and so needs no closing. */
void regulars_open(struct regulars *regulars, struct encounter *encounter);

/* What a row's names are known to stand for. Any may be NULL, to be found when it is needed. */
struct billing {
	struct regular *regulars[ROLES];
	const struct damage_type *type;
};

/* Best asked before the row's other cells are read, so that the processor does both at once. */
struct billing regulars_bill(struct regulars *regulars, const struct cell *attacker,
                             const struct cell *defender, const struct cell *type);

/* As encounter_fill_roles() and encounter_play(), but the encounter's own fighters may be left
 * uncast. */
bool regulars_play(struct regulars *regulars, const struct billing *billing);

#endif
