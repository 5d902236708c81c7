#include "systems/registry.h"

const struct system openbor_system = {.id = OPENBOR, .name = "openbor"};
