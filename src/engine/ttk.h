/* Time to kill: one row's hit, again and again on the same two fighters. */
#ifndef ENGINE_TTK_H
#define ENGINE_TTK_H

#include "engine/bout_results.h"

/* Leaves the first hit's outcomes and those of ttk in `row->hit`. False for a bad row. */
bool ttk_play(struct bout_results *results, struct encounter *row);

#endif
