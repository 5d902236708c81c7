#include "systems/registry.h"

const struct system dragonminez_system = {.id = DRAGONMINEZ, .name = "dragonminez"};
