/* The parts of a slot array that are in use, listed once so that each hit can copy them quickly. */
#ifndef ENGINE_SLOT_CHUNKS_H
#define ENGINE_SLOT_CHUNKS_H

#include "engine/slots.h"

#include <assert.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* All are equally long, so that a copy is a few moves rather than a call. */
enum { STRETCH_SLOTS = 8, STRETCH_BYTES = STRETCH_SLOTS * sizeof(double) };

/* For the arrays that are copied: a move that straddles two cache lines is slow. */
#define STRETCH_ALIGNED _Alignas(max_align_t)

static_assert(STATE_BLOCK % STRETCH_SLOTS == 0 && OUTCOME_BLOCK % STRETCH_SLOTS == 0,
              "a stretch must end within its system's block");
static_assert(OUTCOME_SLOTS <= STATE_SLOTS, "the list must have room for either array");

struct stretches {
	size_t count;
	uint16_t offsets[STATE_SLOTS / STRETCH_SLOTS]; /* in bytes */
};

static inline void stretches_add(struct stretches *stretches, int first_slot, size_t slot_count)
{
	for (size_t slot = 0; slot < slot_count; slot += STRETCH_SLOTS)
		stretches->offsets[stretches->count++] =
			(uint16_t)(((size_t)first_slot + slot) * sizeof(double));
}

static inline void stretches_copy(const struct stretches *stretches, void *to, const void *from)
{
	const uint16_t *end = stretches->offsets + stretches->count;

	for (const uint16_t *offset = stretches->offsets; offset < end; offset++)
		memcpy((char *)to + *offset, (const char *)from + *offset, STRETCH_BYTES);
}

#endif
