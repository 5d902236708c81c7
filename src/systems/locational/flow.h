/* Damage flowing through the parts, a layer at a time. A set of parts is their PART_BIT()s. */
#ifndef SYSTEMS_LOCATIONAL_FLOW_H
#define SYSTEMS_LOCATIONAL_FLOW_H

#include "systems/locational/locational.h"

#define CHEST_SLOT_PARTS (CHEST_PART | ARM_PARTS)

enum { NO_PART = -1 };

/* Each layer is some of the parts under one piece of armor. */
struct layers {
	int count;
	unsigned parts[ARMOR_SLOTS];
};

struct flow {
	struct hit *hit;
	float damage;  /* what is still to be placed, before armor */
	bool armored;  /* each layer's armor and enchantments are still to be met */
	bool shuffles; /* with First Aid's dice; else the parts come in a fixed order */
	int favoured;  /* the part that comes first wherever the game shuffles; or NO_PART */
	int opening;   /* the part that was drawn to come first in the first layer; or NO_PART */
	float vital_floor;
};

extern const unsigned slot_parts[ARMOR_SLOTS];

static inline int lowest_part(unsigned parts)
{
	return __builtin_ctz(parts);
}

/* flow.c */
enum armor_slot slot_of(unsigned parts);

/* One layer, unless none of its parts can take any more. */
void flow_into(struct flow *flow, unsigned parts);

/* A layer for each slot among `parts`, in a shuffled order. */
void flow_through_slots(struct flow *flow, unsigned parts);

/* These layers in turn, and then the neighbouring parts while damage remains. */
void flow_and_overflow(struct flow *flow, const struct layers *layers);

/* The same, from a layer for each slot among `parts`, in a shuffled order. */
void flow_shuffled_and_overflow(struct flow *flow, unsigned parts);

/* An equal share to every part. */
void flow_evenly(struct flow *flow);

/* shuffle.c: each draws the next one of a shuffle. Without dice it is the first, from the head. */
enum part draw_part(struct hit *hit, unsigned parts);

/* Each slot among `parts` is as likely as the next, or as likely as its number of parts. */
enum slot_odds { EQUAL_SLOTS, BY_PARTS };
enum armor_slot draw_slot(struct hit *hit, unsigned parts, enum slot_odds odds);
enum armor_slot draw_weighted_slot(struct hit *hit, const double weights[static ARMOR_SLOTS],
                                   enum armor_slot otherwise);

/* 1 from the feet up, or -1. */
int draw_direction(struct hit *hit);

/* symmetry.c: these do nothing, except for exact odds. */
bool are_equal_twins(const struct hit *hit, unsigned parts);
bool any_order_ends_alike(const struct hit *hit, unsigned parts, float damage);
void put_weaker_limbs_left(struct hit *hit);

/* bands.c: where First Aid lands a hit that has no route of its own. */
enum reach { AT_POSITION, BY_PROJECTILE_BAND, WITHIN_MELEE_REACH, ROUND_THE_RING };

bool row_gives_position(const struct hit *hit);
enum reach reach_of(const struct hit *hit);

/* The parts in the bands that the attacker's height reaches. */
unsigned parts_within_reach(const struct hit *hit);
enum armor_slot draw_projectile_band(struct hit *hit);

#endif
