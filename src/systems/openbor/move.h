/* A move as it plays: which of its boxes a hit is, and when the next one touches the defender. */
#ifndef SYSTEMS_OPENBOR_MOVE_H
#define SYSTEMS_OPENBOR_MOVE_H

#include "systems/openbor/animation.h"

/* By the row or by the attacker's stat, rather than chosen for it. */
bool bor_move_is_stated(const struct hit *hit);

/* Empty if the row has none. */
const char *bor_move_name(const struct hit *hit);

/* Its `span` is NULL if the row names no box of a move. */
struct blow bor_find_blow(const struct hit *hit);

/* After each blow, whether it touched the defender or not. */
void bor_plan_next_blow(const struct strike *strike, bool touched);

#endif
