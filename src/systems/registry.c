#include "systems/registry.h"

#include "data/minecraft_ids.h"

const struct catalog catalog = {
	.systems =
		{
			[CORE] = &core_system,
			[VANILLA] = &vanilla_system,
			[OVERHAULED] = &overhauled_system,
			[LOCATIONAL] = &locational_system,
			[DRAGONMINEZ] = &dragonminez_system,
			[OPENBOR] = &openbor_system,
			[APOLI] = &apoli_system,
		},
	.fallback = &vanilla_system,
	.default_namespace = MINECRAFT_NAMESPACE,
	.hindrances = "blindness|nausea",
	.groups = "all|roster|hostile|players|enemies|origins|classes",
	.defaults = "overhauled-damage,locational-health",
};
