/* The arithmetic of a power: operations on one running value. */
#ifndef SYSTEMS_APOLI_MODIFIER_H
#define SYSTEMS_APOLI_MODIFIER_H

#include "systems/apoli/reader.h"

struct modifiers {
	struct modifier *items;
	size_t count;
	const char *doubt; /* what one of them needs that no row can give; or NULL */
};

struct modifier {
	size_t operation;
	double value, amount;    /* the number under its two keys; each stands in for the other */
	struct modifiers nested; /* these act on the number first */
	const char *power;
};

/* From the members `modifier` and `modifiers`, in that order. */
struct modifiers modifiers_read(struct reader *reader, const struct node *object);

/* In the order of the operations' ranks, and within a rank as listed. */
double modifiers_apply(const struct hit *hit, const struct modifiers *modifiers, double input);

#endif
