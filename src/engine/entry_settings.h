/*
 * Entries that a `rule.` column can set like any setting. There may be thousands, so an entry gets
 * a slot only when a column names it.
 */
#ifndef ENGINE_ENTRY_SETTINGS_H
#define ENGINE_ENTRY_SETTINGS_H

#include "engine/field.h"
#include "engine/slots.h"
#include "engine/values.h"

struct entry;
struct hit;
struct rules;

/* It grows only while columns are read. Rules that play the same rows must share one. */
struct entry_settings {
	struct entry_setting {
		struct field field;       /* named by the entry's whole key */
		const struct field *kind; /* the entry's `setting` */
	} items[ENTRY_SETTING_LIMIT];
	_Atomic size_t count;
};

/* NULL once every slot is taken. */
const struct field *entry_setting_for(const struct rules *rules, const struct entry *entry);

/* NULL if no entry has that slot. */
const struct field *entry_setting_at(const struct rules *rules, int slot);

/* What the row sets the entry to whose key is `prefix` and the name of `kind`; or NULL. */
const union value *entry_setting_in_row(const struct rules *rules, struct values_view settings,
                                        const char *prefix, const struct field *kind);

/* Is shown each such setting as a hit reads it, and returns the value that the hit is to use. */
struct entry_setting_hook {
	union value (*read)(void *context, const char *prefix, const struct field *kind,
	                    union value value);
	void *context;
};

/* The value of that entry for the hit. `own` is what the rules give it. */
union value entry_setting_of(const struct hit *hit, const char *prefix, const struct field *kind,
                             union value own);

#endif
