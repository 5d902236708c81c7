/* The keys are First Aid's: Locational Health's own config file is not public. */
#include "systems/locational/locational.h"

#define ONLY_IN_DOCS .editions = EDITION(LH_DOCS)
#define ONLY_IN_FIRST_AID .editions = (EDITION(LH_FIRST_AID) | EDITION(LH_FIRST_AID_1_12))

/* How firstaid.cfg spells the key. */
#define IN_CFG(key) .alias = "general." key

/* clang-format off */
#define EACH_PART(ROW) \
	ROW(PART_HEAD, "head", "Head", "Head", 4), \
	ROW(PART_CHEST, "chest", "Body", "Body", 6), \
	ROW(PART_LEFT_ARM, "left_arm", "Left_Arm", "LeftArm", 4), \
	ROW(PART_RIGHT_ARM, "right_arm", "Right_Arm", "RightArm", 4), \
	ROW(PART_LEFT_LEG, "left_leg", "Left_Leg", "LeftLeg", 4), \
	ROW(PART_RIGHT_LEG, "right_leg", "Right_Leg", "RightLeg", 4), \
	ROW(PART_LEFT_FOOT, "left_foot", "Left_Foot", "LeftFoot", 4), \
	ROW(PART_RIGHT_FOOT, "right_foot", "Right_Foot", "RightFoot", 4)

#define PART_STAT(at, name, key, cfg_key, health) \
	{LH_PART_STAT + (at), name "_health", "that part's health before the hit", UNSET(UNIT_HEALTH), \
	 NOT_NEGATIVE}

#define PART_SETTING(at, name, key, cfg_key, health) \
	{LH_PART_MAX + (at), "Damage System.maxHealth" key, "that part's health", \
	 WHOLE(health, UNIT_HEALTH), CLAMP(2, 12), IN_CFG("damagesystem.maxHealth" cfg_key)}

#define PART_OUTCOME(at, name, key, cfg_key, health) \
	{LH_PART_AFTER + (at), name "_after", "health left in that part", UNSET(UNIT_HEALTH), \
	 .stage = STAGE_HEALTH}

#define SCALING(factors, offsets, at, table, key, cfg_key, factor, offset) \
	{(factors) + (at), "Locational Armor." table ".multiplier" key, "multiplies the piece's own", \
	 NUMBER(factor, UNIT_FRACTION), CLAMP(1, 16), \
	 IN_CFG("locationalarmor." cfg_key "Multiplier")}, \
	{(offsets) + (at), "Locational Armor." table ".offset" key, "is added to a piece that has any", \
	 NUMBER(offset, UNIT_POINTS), CLAMP(0, 4), IN_CFG("locationalarmor." cfg_key "Offset")}

#define SLOT_SCALING(at, key, cfg_key, armor, offset, toughness) \
	SCALING(LH_ARMOR_FACTOR, LH_ARMOR_OFFSET, at, "Armor", key, \
		"armor." cfg_key "Armor", armor, offset), \
	SCALING(LH_TOUGHNESS_FACTOR, LH_TOUGHNESS_OFFSET, at, "Toughness", key, \
		"toughness." cfg_key "Toughness", toughness, 0)

#define ITEM(at, key, heals, seconds, apply_ms, where) \
	{LH_ITEM_HEALS + (at), "Internal Healing." key ".totalsHeals", "HP that it heals in all", \
	 WHOLE(heals, UNIT_HEALTH), CLAMP(1, 127), .use = USE_TIME, .editions = (where), \
	 IN_CFG("internalhealing." key ".totalHeals")}, \
	{LH_ITEM_SECONDS + (at), "Internal Healing." key ".secondsPerHeal", "time for each HP", \
	 WHOLE(seconds, UNIT_SECONDS), CLAMP(1, 32767), .use = USE_TIME, .editions = (where), \
	 IN_CFG("internalhealing." key ".secondsPerHeal")}, \
	{LH_ITEM_APPLY_MS + (at), "Internal Healing." key ".applyTime", \
	 "time to put it on, which ends at its row", WHOLE(apply_ms, UNIT_MILLISECONDS), \
	 CLAMP(0, 16000), .use = USE_NONE, .editions = (where), \
	 IN_CFG("internalhealing." key ".applyTime")}

#define DEBUFF(at, key, cfg_key, cfg_lists, thresholds_key, thresholds, results_key, results) \
	{LH_DEBUFF_ON + (at), "Debuffs." key ".enabled", "this debuff happens", FLAG(true), \
	 ONLY_IN_FIRST_AID, IN_CFG("debuffs." cfg_key)}, \
	{LH_DEBUFF_THRESHOLDS + (at), "Debuffs." key "." thresholds_key, \
	 "its thresholds; the first that is met counts", TEXT(thresholds), ONLY_IN_FIRST_AID, \
	 IN_CFG("debuffs." cfg_lists "conditions." thresholds_key)}, \
	{LH_DEBUFF_RESULTS + (at), "Debuffs." key "." results_key, "the ticks or level for each", \
	 TEXT(results), ONLY_IN_FIRST_AID, IN_CFG("debuffs." cfg_lists "conditions." results_key)}

#define ON_DAMAGE(at, key, cfg_key, from, ticks) \
	DEBUFF(at, key, cfg_key, cfg_key, "damageTaken", from, "debuffLength", ticks)
#define ON_HEALTH(at, key, cfg_key, cfg_lists, below, levels) \
	DEBUFF(at, key, cfg_key, cfg_lists, "healthPercentageLeft", below, "debuffStrength", levels)

#define LEVEL_OUTCOME(slot, name) \
	{slot, name, "its level, from the defender's injuries", AMOUNT(UNIT_LEVEL), .stage = STAGE_HEALTH}
/* clang-format on */

static const struct field stats[] = {
	/* Whichever system mitigates, it may ask for the armor of the part struck. */
	SHARES(MC_PIECE + SLOT_HEAD),
	SHARES(MC_PIECE + SLOT_CHEST),
	SHARES(MC_PIECE + SLOT_LEGS),
	SHARES(MC_PIECE + SLOT_FEET),
	SHARES(MC_ARMOR_SET),
	SHARES(MC_ARMOR_LIMIT),
	SHARES(MC_TOUGHNESS_LIMIT),
	{LH_LOCATIONAL, "locational", "it has eight parts; if not given, a player has", FLAG(false),
         .no_default = true},
	{LH_MORPHINE, "morphine", "no debuff applies", FLAG(false)},
	EACH_PART(PART_STAT),
};

static const char *const enchantment_modes[] = {"LOCAL_ENCHANTMENTS", "GLOBAL_ENCHANTMENTS"};
static const char *const bar_modes[] = {"AVERAGE_ALL", "AVERAGE_CRITICAL", "MIN_CRITICAL",
                                        "CRITICAL_50_PERCENT_OTHER_50_PERCENT"};

static const struct field settings[] = {
	EACH_PART(PART_SETTING),
	{LH_VITAL + PART_HEAD, "Damage System.causeDeathHead", "an empty head kills", FLAG(true),
         IN_CFG("damagesystem.causeDeathHead")},
	{LH_VITAL + PART_CHEST, "Damage System.causeDeathBody", "an empty chest kills", FLAG(true),
         IN_CFG("damagesystem.causeDeathBody")},
	SLOT_SCALING(SLOT_HEAD, "Head", "head", 6, 1, 4),
	SLOT_SCALING(SLOT_CHEST, "Chest", "chest", 2.5, 0, 3),
	SLOT_SCALING(SLOT_LEGS, "Legs", "legs", 3, 0, 3),
	SLOT_SCALING(SLOT_FEET, "Feet", "feet", 6, 0, 3.5),
	ITEM(BANDAGE, "bandage", 1, 18, 2500, 0),
	ITEM(PLASTER, "plaster", 3, 22, 3000, 0),
	ITEM(BANDAGE_WRAP, "bandage_wrap", 5, 18, 2500, EDITION(LH_DOCS)),
	{LH_NATURAL_REGENERATION, "External Healing.allowNaturalRegeneration",
         "a full food bar heals", FLAG(false), .use = USE_TIME,
         IN_CFG("externalhealing.allowNaturalRegeneration")},
	{LH_NATURAL_FACTOR, "External Healing.naturalRegenMultiplier", "scales that healing",
         NUMBER(0.5, UNIT_FRACTION), CLAMP(0, 20), .use = USE_TIME,
         IN_CFG("externalhealing.naturalRegenMultiplier")},
	{LH_POTIONS_HEAL, "External Healing.allowOtherHealingItems", "potions heal", FLAG(true),
         .use = USE_TIME, IN_CFG("externalhealing.allowOtherHealingItems")},
	{LH_POTION_FACTOR, "External Healing.otherRegenMultiplier", "scales a potion",
         NUMBER(0.75, UNIT_FRACTION), CLAMP(0, 20), .use = USE_TIME,
         IN_CFG("externalhealing.otherRegenMultiplier")},
	{LH_SLEEP_SHARE, "External Healing.sleepHealPercentage",
         "the share of all health that sleep restores", NUMBER(0.07, UNIT_FRACTION), CLAMP(0, 1),
         .use = USE_TIME, IN_CFG("externalhealing.sleepHealPercentage")},
	{LH_RESISTANCE_PERCENT, "External Healing.resistanceReductionPercentPerLevel",
         "what a level of Resistance stops", WHOLE(20, UNIT_PERCENT), CLAMP(1, 40),
         IN_CFG("externalhealing.resistanceReductionPercentPerLevel")},
	{LH_SCALE_MAX, "misc.scaleMaxHealth", "the parts grow with maximum health", FLAG(true),
         ONLY_IN_FIRST_AID, IN_CFG("scaleMaxHealth")},
	{LH_CAP_MAX, "misc.capMaxHealth", "a part has at most 12 health and 4 absorption",
         FLAG(true), IN_CFG("capMaxHealth")},
	{LH_BAR_MODE, "misc.vanillaHealthCalculation", "what the ordinary health bar shows",
         WORD(AVERAGE_ALL, bar_modes), IN_CFG("vanillaHealthCalculation")},
	{LH_FRIENDLY_RANDOM, "misc.useFriendlyRandomDistribution",
         "a hit with no part spares the vitals while it can", FLAG(false),
         IN_CFG("useFriendlyRandomDistribution")},
	{LH_ENCHANTMENT_MODE, "misc.armorEnchantmentMode",
         "whether enchantments protect their own piece or all",
         WORD(LOCAL_ENCHANTMENTS, enchantment_modes),
         IN_CFG("enchantmenthandling.armorEnchantmentMode")},
	{LH_HARD_MODE, "misc.hardMode",
         "starving and drowning go for the vitals; modelled for 1.12 alone", FLAG(false),
         .use = USE_UNKNOWN, ONLY_IN_FIRST_AID, IN_CFG("hardMode")},
	{LH_DEBUG, "misc.debug", "logs each hit", FLAG(false), .use = USE_NONE,
         .editions = EDITION(LH_FIRST_AID)},
	{LH_ENCHANTMENT_FACTOR, "Enchantment Handling.enchantmentMultiplier",
         "multiplies a piece's enchantments", WHOLE(4, UNIT_FRACTION), CLAMP(1, 4),
         IN_CFG("enchantmenthandling.enchantmentMultiplier")},
	{LH_OVERRIDDEN, "Enchantment Handling.resourceLocations",
         "enchantments with a multiplier of their own", TEXT("minecraft:feather_falling"),
         IN_CFG("enchantmenthandling.overrideentries.resourceLocation")},
	{LH_OVERRIDE_FACTORS, "Enchantment Handling.overrideMultiplier",
         "those multipliers, in the same order", TEXT("2"),
         IN_CFG("enchantmenthandling.overrideentries.multiplierOverride")},
	{LH_LOW_SHARE, "low_health_fraction", "below this share, a head blinds and a chest sickens",
         NUMBER(0.5, UNIT_FRACTION), RANGE(0, 1), ONLY_IN_DOCS},
	ON_DAMAGE(HEAD_BLINDNESS, "Head.blindness", "head.blindness", "2|1", "160|80"),
	ON_DAMAGE(HEAD_NAUSEA, "Head.nausea", "head.nausea", "3|2", "240|160"),
	ON_DAMAGE(BODY_NAUSEA, "Body.nausea", "body.nausea", "4|2", "240|160"),
	ON_HEALTH(BODY_WEAKNESS, "Body.weakness", "body.weakness", "body.weakness", "0.25|0.5",
                  "2|1"),
	ON_HEALTH(ARM_FATIGUE, "Arms.miningFatigue", "arms.mining_fatigue", "arms.miningfatigue",
                  "0.25|0.5|0.75", "3|2|1"),
	ON_HEALTH(LEG_SLOWNESS, "Legs and Feet.slowness", "legsandfeet.slowness",
                  "legsandfeet.slowness", "0.33|0.6|0.8", "3|2|1"),
	{LH_GRADED_DEBUFFS, "debuffs go by the share of health left", "", FLAG(false),
         .hidden = true},
	{LH_PROPORTIONAL_HEALTH, "extra health scales every part", "", FLAG(false), .hidden = true},
	{LH_ROLLS_DICE, "the dice draw the slot struck and the order of parts", "", FLAG(false),
         .hidden = true},
	{LH_RESISTS_PAST_ARMOR, "Resistance reduces what bypasses armor", "", FLAG(false),
         .hidden = true},
	{LH_STARVES_PAST_ENCHANTMENTS, "enchantments do not reduce starving", "", FLAG(false),
         .hidden = true},
	{LH_HAS_HARD_ROUTES, "hardMode is modelled", "", FLAG(false), .hidden = true},
	{LH_TAKES_ANY_LIST, "lists are not checked, and bad ones turn a debuff off", "",
         FLAG(false), .hidden = true},
};

static const struct field outcomes[] = {
	SHARES(OUT_PART_HEALTH_AFTER),
	EACH_PART(PART_OUTCOME),
	{LH_VANILLA_HEALTH, "vanilla_health", "what the ordinary health bar shows",
         AMOUNT(UNIT_HEALTH), .stage = STAGE_HEALTH, .derive = locational_health_bar},
	LEVEL_OUTCOME(LH_WEAKNESS, "weakness"),
	LEVEL_OUTCOME(LH_SLOWNESS, "slowness"),
	LEVEL_OUTCOME(LH_MINING_FATIGUE, "mining_fatigue"),
	LEVEL_OUTCOME(LH_BLINDNESS, "blindness"),
	LEVEL_OUTCOME(LH_NAUSEA, "nausea"),
	{LH_BLINDNESS_TICKS, "blindness_ticks", "how long the hit blinds", AMOUNT(UNIT_TICKS),
         .stage = STAGE_HEALTH, ONLY_IN_FIRST_AID},
	{LH_NAUSEA_TICKS, "nausea_ticks", "how long the hit sickens", AMOUNT(UNIT_TICKS),
         .stage = STAGE_HEALTH, ONLY_IN_FIRST_AID},
};

const struct fields locational_stats = {stats, COUNT_OF(stats)};
const struct fields locational_settings = {settings, COUNT_OF(settings)};
const struct fields locational_outcomes = {outcomes, COUNT_OF(outcomes)};

static const struct preset first_aid[] = {
	{LH_GRADED_DEBUFFS, {true}},         {LH_PROPORTIONAL_HEALTH, {true}},
	{LH_ITEM_HEALS + BANDAGE, {4}},      {LH_ITEM_HEALS + PLASTER, {2}},
	{LH_ITEM_HEALS + BANDAGE_WRAP, {0}}, {LH_ROLLS_DICE, {true}},
};

static const struct preset first_aid_1_12[] = {
	{LH_GRADED_DEBUFFS, {true}},
	{LH_PROPORTIONAL_HEALTH, {true}},
	{LH_ITEM_HEALS + BANDAGE, {4}},
	{LH_ITEM_HEALS + PLASTER, {2}},
	{LH_ITEM_HEALS + BANDAGE_WRAP, {0}},
	{LH_ROLLS_DICE, {true}},
	{LH_RESISTS_PAST_ARMOR, {true}},
	{LH_STARVES_PAST_ENCHANTMENTS, {true}},
	{LH_HAS_HARD_ROUTES, {true}},
	{LH_TAKES_ANY_LIST, {true}},
	{LH_SCALE_MAX, {false}},
	{LH_OVERRIDE_FACTORS, {.text = "1"}},
	{LH_DEBUFF_RESULTS + HEAD_NAUSEA, {.text = "320|240"}},
	{LH_DEBUFF_RESULTS + BODY_NAUSEA, {.text = "320|160"}},
	{LH_DEBUFF_THRESHOLDS + LEG_SLOWNESS, {.text = "0.35|0.6|0.8"}},
};

const struct edition locational_editions[] = {
	[LH_DOCS] = {"docs",
                     .help = "Baidan546's description, with First Aid's numbers where it has none"},
	[LH_FIRST_AID] = {"first-aid", "First Aid for Minecraft 1.20.1", PRESETS(first_aid)},
	[LH_FIRST_AID_1_12] = {"first-aid-1.12", "First Aid 1.6.22 for Minecraft 1.12.2",
                               PRESETS(first_aid_1_12), .uses_aliases = true},
};
