/* All that hits and time can change in a fighter, as bytes that can be copied and compared. */
#ifndef ENGINE_FIGHTER_STATE_H
#define ENGINE_FIGHTER_STATE_H

#include "engine/fighter.h"
#include "engine/rules.h"

/* Appends the state. Two fighters of one combatant are in the same state if the bytes are equal. */
void fighter_state_save(const struct fighter *fighter, const struct rules *rules, struct text *out);

/* Puts a fighter of the same combatant into a saved state. Returns where its bytes end. */
const char *fighter_state_load(struct fighter *fighter, const struct rules *rules,
                               const char *bytes);

#endif
