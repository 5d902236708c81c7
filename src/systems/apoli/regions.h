/* The names of limbs, regions and groups, for a row's position and for a power's condition. */
#ifndef SYSTEMS_APOLI_REGIONS_H
#define SYSTEMS_APOLI_REGIONS_H

#include "engine/core.h"
#include "support/diag.h"
#include "systems/apoli/humanoid.h"

#define LIMB_BIT(limb) (1U << (limb))

enum zone { ZONE_ANY, ZONE_HAND, ZONE_FOOT, ZONE_HEEL, ZONE_CHEST, ZONE_BACK };

struct body_part {
	const char *names; /* joined by a vertical bar, with the usual one first */
	unsigned limbs;
	enum zone zone;
	bool by_handedness; /* `limbs` is for the right-handed */
	bool ours;          /* a name for positions that the game does not have */
};

/* The regions come first, in byte order, and the names that are `ours` last. */
enum { REGION_COUNT = 9, BODY_PART_COUNT = 27 };

extern const struct body_part body_parts[BODY_PART_COUNT];

/* NULL, with a message, for an unknown name or for one that has no hitbox. */
const struct body_part *body_part_find(const char *name, struct diag *diag);

/* The same for a power's file, where a name that is `ours` is unknown. */
const struct body_part *body_part_find_in_game(const char *name, struct diag *diag);
unsigned body_part_limbs(const struct body_part *part, bool left_handed);
bool body_part_holds(const struct body_part *part, const struct spot *spot, bool left_handed);

/* A bit for each region that holds the spot. */
unsigned regions_holding(const struct spot *spot);

/* Which of the eight parts it is: the body is the chest, and the end of a leg is its foot. */
enum part part_holding(const struct spot *spot);

#endif
