/* The values at which a power's conditions may turn, as cells for the hits that probe it. */
#ifndef SYSTEMS_APOLI_FACETS_H
#define SYSTEMS_APOLI_FACETS_H

#include "engine/probes.h"
#include "systems/apoli/power.h"

enum facet { BY_TYPE, BY_PLACE, BY_DAMAGE, BY_FIGHTERS, FACETS };
enum { CHOICE_LIMIT = 256, EDGE_LIMIT = 12 };

/* In rising order. */
struct edges {
	double at[EDGE_LIMIT];
	size_t count;
};

struct facets {
	struct probes *probes;
	struct choices {
		const char *cells[CHOICE_LIMIT]; /* each "COLUMN=VALUE,...", and no two alike */
		size_t count;
	} of[FACETS];
	struct edges ranges[3]; /* by axis */
	struct edges amounts;
};

void facets_add(struct facets *facets, enum facet facet, const char *format, ...) PRINTF_LIKE(3);

/* Every part and region by name, the back of the body, and guesses at each limb. */
void facets_add_places(struct facets *facets);

/* What the power asks about. `power` may be NULL. */
void facets_gather(struct facets *facets, const struct power *power);

/* Adds a value on each side of every bound and threshold gathered so far. */
void facets_finish(struct facets *facets);

/* A damage type's id as a cell that is legal even where no system has the type. */
const char *type_cell(struct probes *probes, const char *id);

#endif
