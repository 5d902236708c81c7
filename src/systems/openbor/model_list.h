/* The models that one models.txt names, each made a combatant. */
#ifndef SYSTEMS_OPENBOR_MODEL_LIST_H
#define SYSTEMS_OPENBOR_MODEL_LIST_H

#include "engine/loading.h"
#include "systems/openbor/commands.h"

/* `load NAME PATH` or `know NAME PATH`. */
bool bor_names_model(const struct command_line *line);

/* A model that is missing or broken is no error here: it becomes its combatant's `problem`. */
bool bor_load_models(struct loading *loading);

#endif
