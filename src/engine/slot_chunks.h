/* The parts of a slot array that are in use, listed once so that each hit can copy them quickly. */
#ifndef ENGINE_SLOT_CHUNKS_H
#define ENGINE_SLOT_CHUNKS_H

#include "engine/slots.h"

#include <assert.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* All are equally long, so that a copy is a few moves rather than a call. */
enum { CHUNK_SLOTS = 8, CHUNK_BYTES = CHUNK_SLOTS * sizeof(double) };

/* For the arrays that are copied: a move that straddles two cache lines is slow. */
#define CHUNK_ALIGNED _Alignas(max_align_t)

static_assert(STATE_BLOCK % CHUNK_SLOTS == 0 && OUTCOME_BLOCK % CHUNK_SLOTS == 0,
              "a chunk must end within its system's block");
static_assert(OUTCOME_SLOTS <= STATE_SLOTS, "the list must have room for either array");

struct slot_chunks {
	size_t count;
	uint16_t offsets[STATE_SLOTS / CHUNK_SLOTS]; /* in bytes */
};

static inline void slot_chunks_add(struct slot_chunks *chunks, int first_slot, size_t slot_count)
{
	for (size_t slot = 0; slot < slot_count; slot += CHUNK_SLOTS)
		chunks->offsets[chunks->count++] =
			(uint16_t)(((size_t)first_slot + slot) * sizeof(double));
}

static inline void slot_chunks_copy(const struct slot_chunks *chunks, void *to, const void *from)
{
	const uint16_t *end = chunks->offsets + chunks->count;

	for (const uint16_t *offset = chunks->offsets; offset < end; offset++)
		memcpy((char *)to + *offset, (const char *)from + *offset, CHUNK_BYTES);
}

#endif
