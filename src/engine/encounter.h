/* One row at work: its values over the rules, its two fighters, and the hit. Each thread has one.
 */
#ifndef ENGINE_ENCOUNTER_H
#define ENGINE_ENCOUNTER_H

#include "engine/pipeline.h"

enum role { ATTACKER, DEFENDER, ROLES };

struct encounter {
	struct values settings;
	struct values inputs;
	struct fighter fighters[ROLES];
	struct hit hit;
	struct arena memory;
};

/* The encounter may not be moved afterwards. */
void encounter_open(struct encounter *encounter, const struct rules *rules,
                    struct diagnostics *diagnostics);

/* Undoes the last row's stats and settings. Its inputs stay until the caller changes them. */
void encounter_clear(struct encounter *encounter);

/* Finds the row's two combatants, and fills in the stats that its cells left open. */
bool encounter_fill_roles(struct encounter *encounter);

/* Resolves the hit between fresh fighters at time 0. False if the row is in error. */
bool encounter_play(struct encounter *encounter);
void encounter_close(struct encounter *encounter);

/* The steps of those two, for one side. Finding gives NULL once it has failed the hit. */
const struct combatant *encounter_find_combatant(const struct encounter *encounter, enum role role,
                                                 const char *name);
bool encounter_fill_role(struct encounter *encounter, enum role role);
void encounter_spawn(struct encounter *encounter, struct fighter *fighter);

static inline const char *encounter_name_for(const struct encounter *encounter, enum role role)
{
	return input_text(&encounter->hit, role == ATTACKER ? IN_ATTACKER : IN_DEFENDER);
}

static inline void encounter_set_fighter(struct encounter *encounter, enum role role,
                                         struct fighter *fighter)
{
	*(role == ATTACKER ? &encounter->hit.attacker : &encounter->hit.defender) = fighter;
}

#endif
