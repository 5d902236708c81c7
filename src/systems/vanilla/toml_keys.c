#include "systems/vanilla/toml_keys.h"

#include <string.h>

bool table_has_any(const struct node *table, const char *keys)
{
	char key[LIST_ITEM_SIZE];

	while (list_next(&keys, '|', key))
		if (node_get(table, key))
			return true;
	return false;
}

bool warn_of_quoted_dots(struct loading *loading, const struct node *member)
{
	if (!strchr(member->key, '.'))
		return false;
	loading_warn(loading, member->line,
	             "unknown key " QUOTED
	             ", which the game ignores: a quoted key is one name, dots "
	             "and all, so quote each part by itself",
	             member->key);
	return true;
}
