#include "engine/values.h"

void values_open(struct values *values, const union value *defaults, size_t count,
                 struct arena *memory)
{
	*values = (struct values){
		.at = arena_take(memory, count * sizeof(*values->at)),
		.origin = arena_allocate(memory, count, sizeof(*values->origin)),
		.patched = arena_take(memory, count * sizeof(*values->patched)),
		.defaults = defaults,
	};
	memcpy(values->at, defaults, count * sizeof(*defaults));
}

void values_unpatch(struct values *values, int slot)
{
	for (size_t i = 0; i < values->patched_count; i++)
		if (values->patched[i] == slot)
			values->patched[i] = values->patched[--values->patched_count];
	values->at[slot] = values->defaults[slot];
	values->origin[slot] = ORIGIN_DEFAULT;
}

void place_write(const struct place *place, struct text *out)
{
	static const char *const names[] = {
		[ORIGIN_DEFAULT] = "default",         [ORIGIN_BUILT_IN] = "built in",
		[ORIGIN_CONFIG] = "config",           [ORIGIN_ROSTER] = "roster",
		[ORIGIN_EARLIER_ROW] = "earlier row", [ORIGIN_CELL] = "cell",
		[ORIGIN_ASSIGNMENT] = "assignment",
	};

	if (!place || !place->file)
		text_add(out, names[place ? place->origin : ORIGIN_DEFAULT]);
	else if (place->line == 0)
		text_add(out, place->file);
	else
		text_printf(out, "%s:%ld", place->file, place->line);
}
