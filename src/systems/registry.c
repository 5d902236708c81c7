#include "systems/registry.h"

const struct catalog catalog = {
	.systems =
		{
			&core_system,
			[VANILLA] = &vanilla_system,
			[OVERHAULED] = &overhauled_system,
			[LOCATIONAL] = &locational_system,
			[DRAGONMINEZ] = &dragonminez_system,
			[OPENBOR] = &openbor_system,
			[APOLI] = &apoli_system,
		},
	.fallback = &vanilla_system,
	.defaults = "overhauled-damage,locational-health",
};
