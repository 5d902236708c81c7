/* The built-in spread of hits with which `diff` compares two sets of rules. */
#ifndef ENGINE_PROBES_H
#define ENGINE_PROBES_H

#include "engine/rules.h"

/* A probe is a list of these, with its id first. */
struct probe_cell {
	const char *column;
	const char *value;
	struct probe_cell *next;
};

struct probes {
	const struct rules *rules; /* the side whose systems are being asked */
	const struct rules *other; /* the other side; the same rules for `list probes` */
	struct name_map columns;   /* in order of first use */
	struct name_map rows;      /* by id */
	struct arena memory;
};

/*
 * Adds a hit: "ID,COLUMN=VALUE,COLUMN=VALUE...", with `\,` for a comma in a value. The id says
 * what it probes; a second probe with the same id is dropped. It must be legal on both sides.
 */
void probe(struct probes *probes, const char *format, ...) PRINTF_LIKE(2);

/* Whether the other side has another value for a numeric setting, and the middle of the two. */
bool probe_between(const struct probes *probes, int setting, double *middle);

/* A name from a file, made safe for probe(). */
const char *probe_text(struct probes *probes, const char *text);

#endif
