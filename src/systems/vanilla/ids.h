/* Looking up one of Minecraft's ids in a table. */
#ifndef SYSTEMS_VANILLA_IDS_H
#define SYSTEMS_VANILLA_IDS_H

#include "data/minecraft_ids.h"
#include "engine/field.h"

/* As word_find(), with the default namespace optional. */
static inline int id_find(const struct words *words, const char *id)
{
	return word_find(words, without_default_namespace(id));
}

#endif
