#include "systems/apoli/regions.h"

#include "engine/field.h"
#include "support/names.h"
#include "systems/vanilla/ids.h"

#define ARMS (LIMB_BIT(RIGHT_ARM) | LIMB_BIT(LEFT_ARM))
#define LEGS (LIMB_BIT(RIGHT_LEG) | LIMB_BIT(LEFT_LEG))

/* In the game, rounding decides a hit exactly on an edge; here it is inside. */
#define SLACK 1e-6

const struct body_part body_parts[BODY_PART_COUNT] = {
	{"achilles_heel", LEGS, .zone = ZONE_HEEL},
	{"back", LIMB_BIT(BODY), .zone = ZONE_BACK},
	{"chest", LIMB_BIT(BODY), .zone = ZONE_CHEST},
	{"feet", LEGS, .zone = ZONE_FOOT},
	{"hands", ARMS, .zone = ZONE_HAND},
	{"left_foot|foot_left", LIMB_BIT(LEFT_LEG), .zone = ZONE_FOOT},
	{"left_hand|hand_left|left_fist", LIMB_BIT(LEFT_ARM), .zone = ZONE_HAND},
	{"right_foot|foot_right", LIMB_BIT(RIGHT_LEG), .zone = ZONE_FOOT},
	{"right_hand|hand_right|right_fist", LIMB_BIT(RIGHT_ARM), .zone = ZONE_HAND},
	{"head|hat|headwear|hat_layer|head_layer", .limbs = LIMB_BIT(HEAD)},
	{"body|torso|waist|jacket|body_layer", .limbs = LIMB_BIT(BODY)},
	{"left_arm|arm_left|left_sleeve|left_arm_layer", .limbs = LIMB_BIT(LEFT_ARM)},
	{"right_arm|arm_right|right_sleeve|right_arm_layer", .limbs = LIMB_BIT(RIGHT_ARM)},
	{"left_leg|leg_left|left_pants|left_leg_layer", .limbs = LIMB_BIT(LEFT_LEG)},
	{"right_leg|leg_right|right_pants|right_leg_layer", .limbs = LIMB_BIT(RIGHT_LEG)},
	{"main_hand|hand_main", LIMB_BIT(RIGHT_ARM), ZONE_HAND, .by_handedness = true},
	{"off_hand|hand_off", LIMB_BIT(LEFT_ARM), ZONE_HAND, .by_handedness = true},
	{"arms", .limbs = ARMS},
	{"legs", .limbs = LEGS},
	{"upper|upper_body", .limbs = LIMB_BIT(HEAD) | LIMB_BIT(BODY) | ARMS},
	{"lower|lower_body", .limbs = LIMB_BIT(BODY) | LEGS},
	{"whole|any|all", .limbs = LIMB_BIT(HEAD) | LIMB_BIT(BODY) | ARMS | LEGS},
	{"arm", ARMS, .ours = true},
	{"hand", ARMS, ZONE_HAND, .ours = true},
	{"leg", LEGS, .ours = true},
	{"foot", LEGS, ZONE_FOOT, .ours = true},
	{"heel|heels", LEGS, ZONE_HEEL, .ours = true},
};

static const char *const without_hitbox[] = {
	"wings|icarus_wings|ears|horns|horn|snout|tail|claws",
	"ears_chest|ears_cape|halo|digitigrade_legs",
	"right_wing|wing_right|icarus_right_wing|right_ear|ear_right|right_arm_claw|claw_right_arm",
	"right_leg_claw|claw_right_leg|right_digitigrade_leg|digitigrade_right_leg",
	"left_wing|wing_left|icarus_left_wing|left_ear|ear_left|left_arm_claw|claw_left_arm",
	"left_leg_claw|claw_left_leg|left_digitigrade_leg|digitigrade_left_leg",
};

static void refuse_unknown(const char *name, size_t count, struct diag *diag)
{
	struct suggestion suggestion = {.typed = name};
	char usual[BODY_PART_COUNT][LIST_ITEM_SIZE];

	for (size_t i = 0; i < count; i++) {
		const char *names = body_parts[i].names;

		list_next(&names, '|', usual[i]);
		suggestion_offer(&suggestion, usual[i]);
	}
	diag_set(diag, "unknown body part " QUOTED, name);
	if (!suggestion_append(&suggestion, "", diag))
		diag_append(diag, "; see `hitcalc list positions`");
}

static const struct body_part *find_among_first(size_t count, const char *name, struct diag *diag)
{
	static const struct field cosmetic = {WORDS(without_hitbox)};
	int index = id_find(&(struct words){body_parts, sizeof(body_parts[0]), count}, name);

	if (index >= 0)
		return &body_parts[index];
	if (id_find(&cosmetic.words, name) >= 0)
		diag_set(diag, QUOTED " has no hitbox for a hit to land on", name);
	else
		refuse_unknown(name, count, diag);
	return NULL;
}

const struct body_part *body_part_find(const char *name, struct diag *diag)
{
	return find_among_first(BODY_PART_COUNT, name, diag);
}

const struct body_part *body_part_find_in_game(const char *name, struct diag *diag)
{
	size_t count = BODY_PART_COUNT;

	while (body_parts[count - 1].ours)
		count--;
	return find_among_first(count, name, diag);
}

unsigned body_part_limbs(const struct body_part *part, bool left_handed)
{
	return part->by_handedness && left_handed ? part->limbs ^ ARMS : part->limbs;
}

static bool zone_holds(enum zone zone, struct point local)
{
	switch (zone) {
	case ZONE_HAND:
		return local.y >= 7 - SLACK;
	case ZONE_FOOT:
		return local.y >= 9 - SLACK;
	case ZONE_HEEL:
		return local.y >= 9 - SLACK && local.z >= -SLACK;
	case ZONE_CHEST:
		return local.y <= 6 + SLACK && local.z <= SLACK;
	case ZONE_BACK:
		return local.z >= -SLACK;
	case ZONE_ANY:
		break;
	}
	return true;
}

bool body_part_holds(const struct body_part *part, const struct spot *spot, bool left_handed)
{
	return (body_part_limbs(part, left_handed) & LIMB_BIT(spot->limb)) &&
	       zone_holds(part->zone, spot->local);
}

unsigned regions_holding(const struct spot *spot)
{
	unsigned regions = 0;

	for (unsigned i = 0; i < REGION_COUNT; i++)
		if (body_part_holds(&body_parts[i], spot, false))
			regions |= 1U << i;
	return regions;
}

enum part part_holding(const struct spot *spot)
{
	static const enum part parts[LIMB_COUNT][2] = {
		[HEAD] = {PART_HEAD, PART_HEAD},
		[BODY] = {PART_CHEST, PART_CHEST},
		[RIGHT_ARM] = {PART_RIGHT_ARM, PART_RIGHT_ARM},
		[LEFT_ARM] = {PART_LEFT_ARM, PART_LEFT_ARM},
		[RIGHT_LEG] = {PART_RIGHT_LEG, PART_RIGHT_FOOT},
		[LEFT_LEG] = {PART_LEFT_LEG, PART_LEFT_FOOT},
	};

	return parts[spot->limb][zone_holds(ZONE_FOOT, spot->local)];
}
