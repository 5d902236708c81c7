/* A sheet of slots over shared defaults. A row patches a few and undoes them: nothing is copied. */
#ifndef ENGINE_VALUES_H
#define ENGINE_VALUES_H

#include "engine/field.h"
#include "support/arena.h"

/* In rising precedence. */
enum origin {
	ORIGIN_DEFAULT,
	ORIGIN_BUILT_IN,
	ORIGIN_CONFIG,
	ORIGIN_ROSTER,
	ORIGIN_EARLIER_ROW,
	ORIGIN_CELL,
	ORIGIN_ASSIGNMENT,
};

/* Where a value was written down. */
struct place {
	enum origin origin;
	const char *file;
	long line;
};

struct values {
	union value *at;
	uint8_t *origin;
	uint16_t *patched;
	size_t patched_count;
	const union value *defaults;
};

/* For reading them: it follows every patch, and saves a step on the way to each value. */
struct values_view {
	const union value *at;
	const uint8_t *origin;
};

static inline struct values_view values_view(const struct values *values)
{
	return (struct values_view){values->at, values->origin};
}

/* Borrows `defaults`; the rest comes from `memory`. */
void values_open(struct values *values, const union value *defaults, size_t count,
                 struct arena *memory);

/* "default", "cell", "roster.csv:3", ... */
void place_write(const struct place *place, struct text *out);

static inline void values_patch(struct values *values, int slot, union value value,
                                enum origin origin)
{
	if (values->origin[slot] == ORIGIN_DEFAULT)
		values->patched[values->patched_count++] = (uint16_t)slot;
	values->at[slot] = value;
	values->origin[slot] = (uint8_t)origin;
}

void values_unpatch(struct values *values, int slot);

static inline void values_undo(struct values *values)
{
	if (values->patched_count == 0)
		return;
	/* A copy, since a store to `origin` could otherwise have changed any of its members. */
	const struct values sheet = *values;

	for (size_t i = 0; i < sheet.patched_count; i++) {
		uint16_t slot = sheet.patched[i];

		sheet.at[slot] = sheet.defaults[slot];
		sheet.origin[slot] = ORIGIN_DEFAULT;
	}
	values->patched_count = 0;
}

#endif
