/* A duel: both sides strike, each at its own pace, until one dies. */
#ifndef ENGINE_DUEL_H
#define ENGINE_DUEL_H

#include "engine/bout_results.h"

/* Leaves the outcomes of the attacker's first hit and of the duel in `row->hit`. */
bool duel_play(struct bout_results *results, struct encounter *row);

#endif
