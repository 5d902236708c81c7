#include "systems/vanilla/vanilla.h"

const char *const armor_slot_names[ARMOR_SLOTS] = {"helmet", "chestplate", "leggings", "boots"};

const char *const protection_names[PROTECTIONS] = {
	"protection",      "fire_protection", "blast_protection", "projectile_protection",
	"feather_falling",
};

/* clang-format off */
#define PROTECTION_STATS(first, prefix, where) \
	{(first) + PROTECTION_ALL, prefix "protection", "Protection " where, LEVEL}, \
	{(first) + PROTECTION_FIRE, prefix "fire_protection", "Fire Protection " where, LEVEL}, \
	{(first) + PROTECTION_BLAST, prefix "blast_protection", "Blast Protection " where, LEVEL}, \
	{(first) + PROTECTION_PROJECTILE, prefix "projectile_protection", \
	 "Projectile Protection " where, LEVEL}, \
	{(first) + PROTECTION_FALL, prefix "feather_falling", "Feather Falling " where, LEVEL}

#define PIECE_STATS(at, piece, items) \
	{MC_PIECE + (at), piece, "the " piece " worn", TEXT("none"), .list_values = (items)}, \
	{MC_PIECE_ARMOR + (at), piece "_armor", "armor of modded " piece, UNSET(UNIT_POINTS), \
	 NOT_NEGATIVE}, \
	{MC_PIECE_TOUGHNESS + (at), piece "_toughness", "toughness of modded " piece, \
	 UNSET(UNIT_POINTS), NOT_NEGATIVE}, \
	PROTECTION_STATS(MC_PIECE_PROTECTION + (at) * PROTECTIONS, piece "_", "on the " piece)
/* clang-format on */

static const struct field stats[] = {
	SHARES(STAT_ABSORPTION),
	{MC_WEAPON, "weapon", "the item in its main hand", TEXT(""),
         .list_values = gear_list_weapons},
	{MC_ATTACK_SPEED, "attack_speed", "attacks per second; a player's follows its weapon",
         UNSET(UNIT_NONE), RANGE(0.001, 1024), .use = USE_TIME},
	{MC_ATTACK_KNOCKBACK, "attack_knockback", "the attribute; it counts from 0 to 5",
         AMOUNT(UNIT_POINTS)},
	{MC_STRENGTH, "strength", "the Strength effect: 3 more melee damage a level", LEVEL},
	{MC_WEAKNESS, "weakness", "the Weakness effect: 4 less melee damage a level", LEVEL},
	{MC_SHARPNESS, "sharpness", "Sharpness on the weapon", LEVEL},
	{MC_SMITE, "smite", "Smite on the weapon", LEVEL},
	{MC_BANE_OF_ARTHROPODS, "bane_of_arthropods", "Bane of Arthropods on the weapon", LEVEL},
	{MC_BREACH, "breach", "Breach on the weapon", LEVEL},
	{MC_DENSITY, "density", "Density on a mace", LEVEL},
	{MC_KNOCKBACK, "knockback", "Knockback on the weapon", LEVEL},
	{MC_PIERCE_LEVEL, "pierce_level", "Piercing: such an arrow passes a shield", LEVEL},
	{MC_CHARGE, "charge", "a player's attack cooldown progress; in a fight it follows the time",
         NUMBER(1, UNIT_FRACTION), RANGE(0, 1)},
	{MC_CRITICAL, "critical", "a player strikes while falling", FLAG(false)},
	{MC_FALL_DISTANCE, "fall_distance", "how far a mace's holder has fallen",
         AMOUNT(UNIT_BLOCKS), NOT_NEGATIVE},
	{MC_SPRINTING, "sprinting", "a player strikes at a sprint", FLAG(false)},
	{MC_ARMOR, "armor", "armor besides the pieces worn", AMOUNT(UNIT_POINTS)},
	{MC_ARMOR_TOUGHNESS, "armor_toughness", "toughness besides the pieces worn",
         AMOUNT(UNIT_POINTS)},
	{MC_KNOCKBACK_RESISTANCE, "knockback_resistance", "besides that of the pieces worn",
         AMOUNT(UNIT_FRACTION)},
	{MC_RESISTANCE, "resistance", "the Resistance effect", LEVEL},
	{MC_INVULNERABLE_TICKS, "invulnerable_ticks", "the hurt timer, which a full hit sets to 20",
         WHOLE(0, UNIT_TICKS), NOT_NEGATIVE},
	{MC_LAST_DAMAGE, "last_damage", "the damage that the hurt timer remembers",
         AMOUNT(UNIT_HEALTH), NOT_NEGATIVE},
	{MC_UNDEAD, "undead", "Smite works on it", FLAG(false)},
	{MC_ARTHROPOD, "arthropod", "Bane of Arthropods works on it", FLAG(false)},
	{MC_FIRE_IMMUNE, "fire_immune", "by nature, or by the Fire Resistance effect", FLAG(false)},
	{MC_FALL_IMMUNE, "fall_immune", "it takes no fall damage", FLAG(false)},
	{MC_FREEZE_WEAK, "freeze_weak", "freezing hurts it five times as much", FLAG(false)},
	PROTECTION_STATS(MC_PROTECTION, "", "summed over all pieces"),
	PIECE_STATS(SLOT_HEAD, "helmet", gear_list_helmets),
	PIECE_STATS(SLOT_CHEST, "chestplate", gear_list_chestplates),
	PIECE_STATS(SLOT_LEGS, "leggings", gear_list_leggings),
	PIECE_STATS(SLOT_FEET, "boots", gear_list_boots),
	{MC_ARMOR_SET, "armor_set", "the pieces of one set; a piece's own column wins",
         TEXT("none"), .list_values = gear_list_sets, .listed_last = true},
	{MC_DAMAGE_TYPE, "damage_type", "the type of its basic attack", TEXT("")},
	SHARES(STAT_MOVE),
	{MC_POWER, "power", "Power on its bow", LEVEL, .listed_last = true},
	{MC_DRAW_TICKS, "draw_ticks", "how long a player draws its bow", WHOLE(20, UNIT_TICKS),
         RANGE(0, 1e6), .listed_last = true},
	{MC_REGENERATION, "regeneration", "the Regeneration effect, without end", LEVEL,
         .use = USE_TIME, .listed_last = true},
	{MC_NATURAL_REGENERATION, "natural_regeneration", "a player heals on a full food bar",
         FLAG(false), .use = USE_TIME, .listed_last = true},
	{MC_SATURATED, "saturated", "it has saturation too, so food heals eight times as fast",
         FLAG(false), .use = USE_TIME, .listed_last = true},
	{MC_ARMOR_LIMIT, "armor_limit", "the most armor that counts", NUMBER(30, UNIT_POINTS),
         NOT_NEGATIVE, .listed_last = true},
	{MC_TOUGHNESS_LIMIT, "armor_toughness_limit", "the most toughness that counts",
         NUMBER(20, UNIT_POINTS), NOT_NEGATIVE, .listed_last = true},
	{MC_MAX_HEALTH_LIMIT, "max_health_limit", "the most max_health that counts",
         NUMBER(1024, UNIT_HEALTH), RANGE(1, INFINITY), .listed_last = true},
	{MC_ATTACK_DAMAGE_LIMIT, "attack_damage_limit",
         "the most melee damage, before enchantments", NUMBER(2048, UNIT_HEALTH), NOT_NEGATIVE,
         .listed_last = true},
};

static const struct field inputs[] = {
	SHARES(IN_MOVE),
	SHARES(IN_DISTANCE),
	{MC_BLAST_POWER, "blast_power", "the power of an explosion, in place of its move's own",
         UNSET(UNIT_NONE), NOT_NEGATIVE},
};

static const char *const difficulties[] = {"peaceful", "easy", "normal", "hard"};

static const struct field settings[] = {
	{MC_DIFFICULTY, "difficulty", "scales what mobs and explosions do to a player",
         WORD(NORMAL, difficulties)},
};

static const struct field outcomes[] = {
	SHARES(OUT_ARMOR_WEAR),
	SHARES(OUT_KNOCKBACK_Y),
	SHARES(OUT_ABSORBED),
	SHARES(OUT_ABSORPTION_AFTER),
	{MC_SHIELD_WEAR, "shield_wear", "durability that the shield lost", AMOUNT(UNIT_POINTS),
         .stage = STAGE_BLOCK},
	{MC_SHIELD_DISABLED, "shield_disabled", "an axe or a warden has disabled the shield",
         FLAG(false), .stage = STAGE_BLOCK},
	{MC_KNOCKBACK_DISTANCE, "knockback_distance", "how far the push carries, on flat ground",
         AMOUNT(UNIT_BLOCKS), .stage = STAGE_KNOCKBACK, .derive = vanilla_knockback_distance},
};

const struct fields vanilla_stats = {stats, COUNT_OF(stats)};
const struct fields vanilla_settings = {settings, COUNT_OF(settings)};
const struct fields vanilla_inputs = {inputs, COUNT_OF(inputs)};
const struct fields vanilla_outcomes = {outcomes, COUNT_OF(outcomes)};
