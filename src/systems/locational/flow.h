/* Damage flowing through the parts, a layer at a time. */
#ifndef SYSTEMS_LOCATIONAL_FLOW_H
#define SYSTEMS_LOCATIONAL_FLOW_H

#include "systems/locational/locational.h"

/* Each layer is some of the parts under one piece of armor, as bits. */
struct layers {
	int count;
	unsigned parts[ARMOR_SLOTS];
};

struct flow {
	struct hit *hit;
	float damage; /* what is still to be placed, before armor */
	bool armored; /* each layer's armor and enchantments are still to be met */
	int first;    /* the part that comes first wherever the game shuffles; -1 for none */
	float vital_floor;
};

extern const unsigned slot_parts[ARMOR_SLOTS];

enum armor_slot slot_of(unsigned parts);

/* One layer for each slot among `parts`: that of the first part, then from the head down. */
void layers_find(struct layers *layers, unsigned parts, int first);

void flow_through(struct flow *flow, const struct layers *layers);

/* The same, and then on into neighbouring parts, leaving out `excluded`, while damage remains. */
void flow_and_overflow(struct flow *flow, const struct layers *layers, unsigned excluded);

/* An equal share to every part. */
void flow_evenly(struct flow *flow);

#endif
