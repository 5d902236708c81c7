/* Named combatants: the built-in mobs, a module's models and the user's rosters. */
#ifndef ENGINE_ROSTER_H
#define ENGINE_ROSTER_H

#include "engine/values.h"
#include "support/name_map.h"

/* Only the stats that it states, its base's among them, so that 100,000 stay small. */
struct combatant {
	const char *name;
	size_t serial;
	const struct place *place;
	struct stated {
		union value value;
		const struct place *place;
		int slot;
	} * stats;
	size_t count;
	size_t capacity;
	const char *groups;  /* those that it is in, joined by a vertical bar; or NULL */
	const char *source;  /* where its roster says that its numbers come from; or NULL */
	const char *problem; /* why a row cannot use it, such as a missing file; or NULL */
};

/* Ready for use when zeroed. */
struct roster {
	struct name_map by_name;
	struct name_map by_short_name; /* the combatant that each stands for, by that one's name */
	const char *default_namespace; /* which a name may leave out */
	const struct roster *under;    /* consulted for names that this one lacks */
	bool complete;                 /* the user gave one, so an unknown name is an error */
	struct arena memory;
};

/* A new combatant, which replaces any of that name. `place` must outlive the roster. */
struct combatant *roster_add(struct roster *roster, const char *name, const struct place *place);

/* Lets it go by its name without the namespace, unless that is another's name or two share it. */
void roster_add_short_name(struct roster *roster, struct combatant *combatant);

/* Room for this many more stats, which saves memory where their number is known. */
void combatant_reserve(struct roster *roster, struct combatant *combatant, size_t more);

/* Sets or replaces a stat. Text and `place` must outlive the roster. */
void combatant_state(struct roster *roster, struct combatant *combatant, int slot,
                     union value value, const struct place *place);

/* Takes each stat of `base` that the combatant does not state itself. */
void combatant_inherit(struct roster *roster, struct combatant *combatant,
                       const struct combatant *base);
void combatant_unstate(struct combatant *combatant, int slot);

/* NULL if it does not state that stat. */
const struct stated *combatant_stat(const struct combatant *combatant, int slot);

/* NULL if unknown. `NAME#2` is a copy of `NAME`. */
const struct combatant *roster_find(const struct roster *roster, const char *name);
/* The name without the default namespace. */
const char *roster_short_name(const struct roster *roster, const char *name);

void roster_free(struct roster *roster);

#endif
