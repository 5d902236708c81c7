/* The parts of a slot array that are in use, listed once so that each hit can copy them quickly. */
#ifndef ENGINE_SLOT_RANGES_H
#define ENGINE_SLOT_RANGES_H

#include "engine/slots.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

/* Every range has this many slots, since a copy of a fixed size needs no call. */
enum { RANGE_SLOTS = 8 };

static_assert(STATE_BLOCK % RANGE_SLOTS == 0 && OUTCOME_BLOCK % RANGE_SLOTS == 0,
              "a range must not pass the end of its block");
static_assert(OUTCOME_SLOTS <= STATE_SLOTS, "the list must have room for either array");

struct slot_ranges {
	size_t count;
	unsigned firsts[STATE_SLOTS / RANGE_SLOTS];
};

/* Once for each system. It may add some of the slots that follow, too. */
static inline void slot_ranges_add(struct slot_ranges *ranges, int first_slot, size_t slot_count)
{
	for (unsigned offset = 0; offset < slot_count; offset += RANGE_SLOTS)
		ranges->firsts[ranges->count++] = (unsigned)first_slot + offset;
}

/* Both arrays have slots the size of a double. */
static inline void slot_ranges_copy(const struct slot_ranges *ranges, void *to, const void *from)
{
	size_t count = ranges->count;

	for (size_t i = 0; i < count; i++) {
		size_t first = ranges->firsts[i];

		memcpy((double *)to + first, (const double *)from + first,
		       RANGE_SLOTS * sizeof(double));
	}
}

#endif
