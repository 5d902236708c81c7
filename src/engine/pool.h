/* The ordinary body: one pool of health, with absorption on top. */
#ifndef ENGINE_POOL_H
#define ENGINE_POOL_H

#include "engine/fighter.h"

extern const struct body one_pool;

void pool_spawn(struct fighter *fighter);

#endif
