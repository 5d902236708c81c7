/* A data pack's own damage types, and the names by which the `name` condition knows a type. */
#ifndef SYSTEMS_APOLI_PACK_TYPES_H
#define SYSTEMS_APOLI_PACK_TYPES_H

#include "systems/apoli/pack.h"

bool pack_type_load(struct loading *loading, const struct pack_file *file);
void pack_types_declare(struct rules *rules);

/* Notes each `name` condition that no damage type can pass. */
void pack_types_check_names(struct loading *loading, const struct power_set *set);

const char *message_name(const struct rules *rules, const struct damage_type *type);

#endif
