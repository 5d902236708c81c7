/* The arithmetic of a power: operations on one running value. */
#ifndef SYSTEMS_APOLI_MODIFIER_H
#define SYSTEMS_APOLI_MODIFIER_H

#include "systems/apoli/resource.h"

struct modifiers {
	struct modifier *items;
	size_t count;
	bool has_formula;
};

struct modifier {
	size_t operation;
	double value, amount;     /* the number under its two keys; each stands in for the other */
	struct modifiers nested;  /* these act on the number first */
	struct resource resource; /* which takes the place of the number */
	const char *power;
	const struct fighter *holder; /* set while it acts */
};

/* From the members `modifier` and `modifiers`, in that order. */
struct modifiers modifiers_read(struct reader *reader, const struct node *object);

/* What one of them needs that the row does not give; or NULL. */
const char *modifiers_doubt(struct hit *hit, const struct fighter *holder,
                            const struct modifiers *modifiers);

/* Adds them to a pool that has room. */
void modifiers_pool(struct modifiers *pool, const struct modifiers *modifiers,
                    const struct fighter *holder);

/* A pool, in the order of the operations' ranks, and within a rank as listed. */
double modifiers_apply(struct hit *hit, const struct modifiers *pool, double input);

#endif
