/* Every system. A new one is a folder, a name here and a line in registry.c. */
#ifndef SYSTEMS_REGISTRY_H
#define SYSTEMS_REGISTRY_H

#include "engine/system.h"
#include "systems/common.h"

/* Apoli is last because it reads a data pack's tags, which overrule every system's own. */
enum system_id { VANILLA = 1, OVERHAULED, LOCATIONAL, DRAGONMINEZ, OPENBOR, APOLI };

extern const struct system vanilla_system, overhauled_system, locational_system, dragonminez_system,
	openbor_system, apoli_system;
extern const struct catalog catalog;

#endif
