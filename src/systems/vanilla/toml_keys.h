/* What the mods' readers of TOML have in common. */
#ifndef SYSTEMS_VANILLA_TOML_KEYS_H
#define SYSTEMS_VANILLA_TOML_KEYS_H

#include "engine/loading.h"

/* Whether the table has any of these keys, which are joined by a vertical bar. */
bool table_has_any(const struct node *table, const char *keys);

/* A quoted key is one name, dots and all, and no setting has such a name. True if it warned. */
bool warn_of_quoted_dots(struct loading *loading, const struct node *member);

#endif
