/* The parts of a slot array that are in use, listed once so that each hit can copy them quickly. */
#ifndef ENGINE_SLOT_RANGES_H
#define ENGINE_SLOT_RANGES_H

#include "engine/slots.h"

#include <stddef.h>
#include <string.h>

/* Copying this many unused slots costs less than a second call. */
enum { WIDEST_GAP = 24 };

struct slot_ranges {
	size_t count;
	struct slot_range {
		size_t first;
		size_t end;
	} items[SYSTEM_LIMIT];
};

/* Once for each system. */
static inline void slot_ranges_add(struct slot_ranges *ranges, int first_slot, size_t slot_count)
{
	const struct slot_range added = {(size_t)first_slot, (size_t)first_slot + slot_count};
	size_t last = ranges->count - 1;

	if (slot_count == 0)
		return;
	if (ranges->count > 0 && added.first - ranges->items[last].end <= WIDEST_GAP)
		ranges->items[last].end = added.end;
	else
		ranges->items[ranges->count++] = added;
}

/* Both arrays have slots the size of a double. */
static inline void slot_ranges_copy(const struct slot_ranges *ranges, void *to, const void *from)
{
	for (size_t i = 0; i < ranges->count; i++) {
		const struct slot_range *range = &ranges->items[i];

		memcpy((double *)to + range->first, (const double *)from + range->first,
		       (range->end - range->first) * sizeof(double));
	}
}

#endif
