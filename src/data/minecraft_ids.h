/* Minecraft's ids, in which its own namespace may be left out. */
#ifndef DATA_MINECRAFT_IDS_H
#define DATA_MINECRAFT_IDS_H

#include "support/names.h"

#define MINECRAFT_NAMESPACE "minecraft:"

const char *without_default_namespace(const char *id);

/* Whether a list joined by a vertical bar holds the id. */
bool id_list_has(const char *list, const char *id);

#endif
