/* What the systems have in common: the engine's own fields, and the one list of actions. */
#ifndef SYSTEMS_COMMON_H
#define SYSTEMS_COMMON_H

#include "engine/system.h"

enum game_action {
	/* Locational Health */
	ACTION_BANDAGE = CORE_ACTIONS,
	ACTION_PLASTER,
	ACTION_BANDAGE_WRAP,
	ACTION_MORPHINE,
	ACTION_SLEEP,
	/* DragonMineZ */
	ACTION_CHARGE,
	ACTION_DASH,
	ACTION_COUNT
};

extern const char *const action_names[ACTION_COUNT];
extern const struct system core_system;

#endif
