/* The spawns of a module's levels. Each that sets `health` is a combatant, MODEL@LEVEL. */
#ifndef SYSTEMS_OPENBOR_LEVELS_H
#define SYSTEMS_OPENBOR_LEVELS_H

#include "engine/loading.h"
#include "systems/openbor/scripts.h"

struct level_source {
	struct loading *loading; /* of models.txt */
	const char *folder;      /* the module's, or NULL */
	/* The combatant of the model that a level calls by this name, or NULL. */
	const struct combatant *(*find_model)(void *context, const char *name);
	void *context;
	struct script_files *script_files;
};

/* A module may have no levels.txt. A level file that cannot be read draws a note. */
void bor_load_levels(const struct level_source *source);

#endif
