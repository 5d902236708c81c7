/* The number that a resource power holds, and what else a row says for the sake of conditions. */
#ifndef SYSTEMS_APOLI_RESOURCE_H
#define SYSTEMS_APOLI_RESOURCE_H

#include "systems/apoli/reader.h"

struct resource {
	const char *id;           /* NULL for none */
	const struct node *local; /* its start under its key, if the same file defines it */
};

/* The resource that the member `resource` names. */
struct resource resource_read(struct reader *reader, const struct node *object);

/* The number that a resource power starts at; NULL for any other power. */
const struct node *resource_start(const struct node *power);

/* Whether the fighter's stat `resources` gives the value. A malformed stat fails the hit. */
bool resource_is_stated(struct hit *hit, const struct fighter *fighter,
                        const struct resource *resource, double *value);

/* The stated value, else the start. False if there is neither. */
bool resource_value(struct hit *hit, const struct fighter *fighter, const struct resource *resource,
                    double *value);

#endif
