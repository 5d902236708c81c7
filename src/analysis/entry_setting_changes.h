/*
 * Changes to entries that hits read as settings, such as the keys of a class. There may be
 * thousands, so each is tried only on a row that reads it, and without rules of its own.
 */
#ifndef ANALYSIS_ENTRY_SETTING_CHANGES_H
#define ANALYSIS_ENTRY_SETTING_CHANGES_H

#include "analysis/sides.h"
#include "engine/hit.h"
#include "support/byte_map.h"

/* Fills `by_key` with each such `struct change`. */
void entry_setting_changes_find(struct name_map *by_key, const struct sides *sides);

/* The settings that a row has read. Ready for use when zeroed. */
struct entry_setting_log {
	struct entry_setting_hook hook;
	struct byte_map seen;
	struct strings keys;
	struct arena memory;
};

/* Empties the log, and returns the hook that fills it. */
struct entry_setting_hook *entry_setting_log_start(struct entry_setting_log *log);
void entry_setting_log_free(struct entry_setting_log *log);

struct entry_setting_swap {
	struct entry_setting_hook hook;
	const struct hit *hit;
	const char *key;
	const struct field *kind;
	union value value;
};

/* Returns the hook that gives the hit the value which the change has on the other side. */
struct entry_setting_hook *entry_setting_swap_start(struct entry_setting_swap *swap,
                                                    const struct hit *hit,
                                                    const struct change *change, enum version base);

#endif
