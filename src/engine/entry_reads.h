/* Which entries a row reads, so that `diff` need try only those, each in place of its old self. */
#ifndef ENGINE_ENTRY_READS_H
#define ENGINE_ENTRY_READS_H

#include "engine/hit.h"

struct entry_reads {
	const struct entry **items; /* may repeat */
	size_t count;
	size_t capacity;
	const struct entry *replaced; /* or NULL */
	const struct entry *replacement;
};

/* The entry's data, for a system that sets `reads_entries_by_hit`. NULL gives NULL. */
const void *entry_data(const struct hit *hit, const struct entry *entry);

#endif
