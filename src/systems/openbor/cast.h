/* The models that one models.txt names, each made a combatant. */
#ifndef SYSTEMS_OPENBOR_CAST_H
#define SYSTEMS_OPENBOR_CAST_H

#include "engine/loading.h"
#include "systems/openbor/lines.h"

/* `load NAME PATH` or `know NAME PATH`. */
bool bor_names_model(const struct command_line *line);

/* A model that is missing or broken is no error here: it becomes its combatant's `problem`. */
bool bor_load_cast(struct loading *loading);

#endif
