/* How Forge corrects the values of a TOML config as it loads it. Each correction is a warning. */
#ifndef SYSTEMS_LOCATIONAL_FORGE_H
#define SYSTEMS_LOCATIONAL_FORGE_H

#include "engine/loading.h"

/* What a list may hold. */
struct forge_items {
	enum { ITEMS_ARE_IDS, ITEMS_ARE_NUMBERS, ITEMS_ARE_WHOLE } kind;
	double low, high;
};

/* The value that the game ends up with. A number is still to be clamped. */
union value forge_read_value(struct loading *loading, const char *key, const struct field *setting,
                             const struct node *node);

/* The same for a list, whose items are joined by a vertical bar. */
union value forge_read_list(struct loading *loading, const char *key, const struct field *setting,
                            const struct node *list, struct forge_items items);

#endif
