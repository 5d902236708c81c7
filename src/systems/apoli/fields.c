#include "systems/apoli/apoli.h"

static const char *const sources[] = {"none", "projectile", "player", "mob", "explosion"};
static const char *const methods[] = {"name",  "coordinates", "tag",   "projectile",
                                      "melee", "position",    "random"};

static const struct field stats[] = {
	{AP_HUMANOID, "humanoid", "it has limbs rather than bands; if not given, by its entity",
         FLAG(false), .no_default = true},
	{AP_POSE, "pose", "how it holds its limbs", WORD(STANDING, pose_names)},
	{AP_LEFT_HANDED, "left_handed", "swaps main_hand and off_hand", FLAG(false)},
	{AP_POWERS, "powers",
         "ids or file names joined by |, or none; if not given, the files named with -c", TEXT(""),
         .no_default = true},
	{AP_ON_FIRE, "on_fire", "for powers, it is burning", FLAG(false), .alias = "burning"},
	{AP_FOOD_LEVEL, "food_level", "for powers, a player's hunger bar", WHOLE(20, UNIT_POINTS),
         RANGE(0, 20)},
	{AP_ASSUME, "assume", "types of condition taken as true, or after ! as false, joined by |",
         TEXT("")},
	{AP_RESOURCES, "resources",
         "the values of powers' resources, as in my:charge=3, joined by |", TEXT("")},
};

#define QUIRK(slot, name, value)                                                                   \
	{                                                                                          \
		slot, name, "", FLAG(value), .hidden = true                                        \
	}

static const struct field settings[] = {
	QUIRK(AP_HAS_BODY_PART, "the body_part condition exists", true),
	QUIRK(AP_HAS_STANDARD_OPERATIONS, "the standard_ operations exist", true),
	QUIRK(AP_HAS_EARLY_ADDITION, "add_total_early exists", true),
	QUIRK(AP_SEPARATE_PASSES, "the attacker's powers act before the defender's", false),
	QUIRK(AP_SHARES_OF_BASE, "additive multipliers take their share of the base", false),
	QUIRK(AP_MULTIPLIERS_ADD_UP, "multiplicative multipliers add up", false),
	QUIRK(AP_LIMITS_COME_LAST, "add_total_late comes before the total's limits", false),
	QUIRK(AP_LATE_ADDITION_SETS, "add_total_late sets the total", false),
	QUIRK(AP_PREFERS_AMOUNT, "a modifier's amount wins over its value", false),
};

static const struct field inputs[] = {
	{AP_HIT_X, "hit_x", "across the defender: -1 is its right edge, 1 its left",
         NUMBER(0, UNIT_FRACTION), RANGE(-1, 1)},
	{AP_HIT_Y, "hit_y", "up the defender: 0 is its feet, 0.88 its eyes, 1 its crown",
         UNSET(UNIT_FRACTION), RANGE(0, 1)},
	{AP_HIT_Z, "hit_z", "through the defender: -1 is its front, 1 its back",
         NUMBER(-1, UNIT_FRACTION), RANGE(-1, 1)},
	{AP_SOURCE, "source", "what a ray is; none forces a random limb",
         WORD(SOURCE_NONE, sources), .no_default = true},
	{AP_FROM_X, "from_x", "where the ray starts, to the defender's left", AMOUNT(UNIT_BLOCKS)},
	{AP_FROM_Y, "from_y", "the same, above its feet", AMOUNT(UNIT_BLOCKS)},
	{AP_FROM_Z, "from_z", "the same, behind it", AMOUNT(UNIT_BLOCKS)},
	{AP_DIR_X, "dir_x", "a projectile's velocity or a player's look, leftward",
         AMOUNT(UNIT_NONE)},
	{AP_DIR_Y, "dir_y", "the same, upward", AMOUNT(UNIT_NONE)},
	{AP_DIR_Z, "dir_z", "the same, backward", AMOUNT(UNIT_NONE)},
	{AP_PROJECTILE, "projectile",
         "for powers, the entity that was shot or thrown, such as snowball", TEXT("")},
};

static const struct field outcomes[] = {
	{AP_LIMB, "limb", "the limb struck", WORD(BODY, limb_names), .no_default = true},
	{AP_REGIONS, "regions", "every region that holds the point struck", .type = FIELD_SET,
         .words = {body_parts, sizeof(body_parts[0]), REGION_COUNT},
         .derive = apoli_regions_struck},
	{AP_AT_X, "at_x", "the point struck, measured like hit_x", UNSET(UNIT_FRACTION)},
	{AP_AT_Y, "at_y", "the point struck, measured like hit_y", UNSET(UNIT_FRACTION)},
	{AP_AT_Z, "at_z", "the point struck, measured like hit_z", UNSET(UNIT_FRACTION)},
	{AP_GUESSED, "guessed", "the hit had no real direction, or missed by far", FLAG(false)},
	{AP_LOCATED_BY, "located_by", "how the point was found", WORD(BY_CHANCE, methods),
         .no_default = true},
	{AP_ACTIONS, "actions", "what powers did besides changing the damage, and to whom",
         TEXT(""), .stage = STAGE_EFFECTS},
};

const struct fields apoli_stats = {stats, COUNT_OF(stats)};
const struct fields apoli_settings = {settings, COUNT_OF(settings)};
const struct fields apoli_inputs = {inputs, COUNT_OF(inputs)};
const struct fields apoli_outcomes = {outcomes, COUNT_OF(outcomes)};
