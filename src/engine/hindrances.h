/*
 * In a time to kill the defender does nothing, so effects that only hinder it make no difference.
 * Left in, their timers would make twenty states of one.
 */
#ifndef ENGINE_HINDRANCES_H
#define ENGINE_HINDRANCES_H

#include "engine/timeline.h"

/* False if a setting or an entry, such as a power, names one of them and so may act on it. */
bool hindrances_are_idle(const struct hit *hit);
void hindrances_remove(struct timeline *timeline, struct fighter *fighter);

#endif
