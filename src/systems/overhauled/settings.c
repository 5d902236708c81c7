/* Settings and editions. A setting's alias is its key in release 2.4.2. */
#include "systems/overhauled/attribute_rows.h"
#include "systems/overhauled/overhauled.h"

#define CALC "overhauled_damage_calculation."
#define OLD_CALC "damageCalculation."
#define PLAYER "natural_player_attribute_values.natural_"
#define STAMINA_MOD_PLAYER "naturalPlayerAttributeValues.natural_"
#define NEW_ONLY .editions = EDITION(OD_DOCS) | EDITION(OD_CURRENT)
#define OLD_ONLY .editions = EDITION(OD_2_4_2)

/* clang-format off */
#define ATTRIBUTE(slot, name, ...) {NATURAL(slot), PLAYER name, __VA_ARGS__, NEW_ONLY}

#define WEIGHT(slot, key, old_key, type, help, value, ...) \
	{slot, key "." type, help, NUMBER(value, UNIT_FRACTION), .alias = old_key "." type, __VA_ARGS__}

#define VECTOR(first, key, old_key, help, a, b, c, d, e, f, g, h, ...) \
	WEIGHT((first) + GENERIC, key, old_key, "generic", help, a, __VA_ARGS__), \
	WEIGHT((first) + BASHING, key, old_key, "bashing", help, b, __VA_ARGS__), \
	WEIGHT((first) + PIERCING, key, old_key, "piercing", help, c, __VA_ARGS__), \
	WEIGHT((first) + SLASHING, key, old_key, "slashing", help, d, __VA_ARGS__), \
	WEIGHT((first) + POISON, key, old_key, "poison", help, e, __VA_ARGS__), \
	WEIGHT((first) + FIRE, key, old_key, "fire", help, f, __VA_ARGS__), \
	WEIGHT((first) + FROST, key, old_key, "frost", help, g, __VA_ARGS__), \
	WEIGHT((first) + LIGHTNING, key, old_key, "lightning", help, h, __VA_ARGS__)

#define METER_EFFECT(at, meter, effect, duration_adds, amplifier_adds) \
	{OD_EFFECT_ID + (at), "build_up_effects." meter "_build_up.mob_effect_identifier", \
	 "the effect that the meter starts", TEXT(OD_NAMESPACE effect), \
	 .alias = "buildUpEffects." meter "_status_effect_identifier"}, \
	{OD_DURATION_ADDS + (at), "build_up_effects." meter "_build_up.duration_is_additive", \
	 "firing again adds the time left", FLAG(duration_adds), OVER_TIME, \
	 .alias = "buildUpEffects.should_" meter "_duration_be_additive"}, \
	{OD_AMPLIFIER_ADDS + (at), "build_up_effects." meter "_build_up.amplifier_is_additive", \
	 "firing again keeps or raises the level", FLAG(amplifier_adds), OVER_TIME, \
	 .alias = "buildUpEffects.should_" meter "_amplifier_be_additive"}

#define IN_CALC(slot, key, ...) {slot, CALC key, __VA_ARGS__, .alias = OLD_CALC key}
#define QUIRK(slot, name, ...) {slot, name, "", __VA_ARGS__, .hidden = true}
/* clang-format on */

#define EVERYWHERE .editions = 0

static const struct field settings[] = {
	{OD_ENABLED, "enable_overhauled_damage_calculation",
         "off, damage passes unchanged, and each overhaul still replaces vanilla's", FLAG(true),
         NEW_ONLY},
	{OD_NO_JUMP_CRIT, "disable_jump_crit_mechanic", "no critical hits for falling", FLAG(true)},
	IN_CALC(OD_BLOCKING_OVERHAUL, "enable_blocking_overhaul", "off, vanilla's shield blocks",
                FLAG(true)),
	IN_CALC(OD_ARMOR_OVERHAUL, "enable_armor_overhaul", "off, vanilla's armor counts",
                FLAG(true)),
	IN_CALC(OD_KNOCKBACK_OVERHAUL, "enable_knockback_overhaul", "off, vanilla's pushes happen",
                FLAG(true), NEW_ONLY),
	IN_CALC(OD_PROTECTION_OVERHAUL, "enable_protection_overhaul",
                "off, vanilla's Protection counts", FLAG(false), OLD_ONLY),
	IN_CALC(OD_DEBUG_LOG, "enable_debug_log", "logs each hit", FLAG(false), .use = USE_NONE),
	{OD_DAMAGE_INTERRUPTS, CALC "damage_interrupts_item_usage",
         "damage stops the use of an item", FLAG(true), .alias = "damage_interrupts_item_usage"},
	VECTOR(OD_DEFAULT_SPLIT, CALC "default_damage_type_multipliers",
               "damageTypes.default_damage_type_multipliers",
               "its share of a type that is not in the map", 1, 0, 0, 0, 0, 0, 0, 0, EVERYWHERE),
	VECTOR(OD_BLEEDING_WEIGHTS, CALC "bleeding_multipliers", OLD_CALC "bleeding_multipliers",
               "its weight in bleeding", 0, 0, 0.5, 0.5, 0, 0, 0, 0, EVERYWHERE),
	VECTOR(OD_STAGGER_WEIGHTS, CALC "stagger_multipliers", OLD_CALC "stagger_multipliers",
               "its weight in stagger", 0, 0.75, 0.5, 0.5, 0, 0, 0, 0.5, EVERYWHERE),
	VECTOR(OD_APPLIED_WEIGHTS, CALC "applied_damage_multipliers",
               OLD_CALC "applied_damage_multipliers", "its weight in damage to health", 1, 1, 1,
               1.25, 0, 0, 0, 0, EVERYWHERE),

	{OD_FLAT_BLOCK, CALC "blocking_overhaul.blocked_damage_calculation_works_with_flat_values",
         "the blocked_ attributes are amounts, not percentages", FLAG(false),
         .alias = OLD_CALC "blockingOverhaul.blocked_damage_calculation_works_with_flat_values"},
	VECTOR(OD_BLOCK_FORCE_WEIGHTS, CALC "blocking_overhaul.negative_block_force_multipliers",
               OLD_CALC "blockingOverhaul.negative_block_force_multipliers",
               "its weight in the push of a block", 0, 0.75, 0.5, 0.5, 0, 0, 0, 0, EVERYWHERE),
	{OD_BLOCK_NEEDS_STAMINA, "enable_attack_blocking_stamina_cost",
         "a block fails without stamina", FLAG(true),
         .alias = OLD_CALC "blocking_requires_stamina"},
	{OD_BLOCK_KNOCKBACK_FACTOR, "total_applied_blocking_knockback_multiplier",
         "scales the push of a block", NUMBER(1, UNIT_FRACTION),
         .alias = OLD_CALC "blockingOverhaul.total_block_force_multiplier"},

	{OD_USE_TOUGHNESS, CALC "armor_overhaul.enable_armor_toughness_attribute",
         "toughness multiplies armor", FLAG(false),
         .alias = OLD_CALC "armorOverhaul.enable_armor_toughness_attribute"},
	{OD_FLAT_ARMOR, OLD_CALC "armorOverhaul.armor_calculation_works_with_flat_values",
         "armor is a budget that the hit spends", FLAG(false), OLD_ONLY},
	VECTOR(OD_ARMOR_WEIGHTS, CALC "armor_overhaul.armor_multipliers",
               OLD_CALC "armorOverhaul.armor_multipliers",
               "percent of it that a point of armor stops", 1, 1, 0.5, 1.5, 0, 1, 0, 0, EVERYWHERE),
	{OD_PROTECTION_PER_LEVEL,
         OLD_CALC "protectionOverhaul.protection_damage_reduction_per_level",
         "what a protection point stops", NUMBER(2, UNIT_PERCENT), OLD_ONLY},
	VECTOR(OD_PROTECTION_WEIGHTS, CALC "protection_overhaul.protection_multipliers",
               OLD_CALC "protectionOverhaul.protection_multipliers",
               "how well protection works on it", 1, 1, 0.5, 0.6, 0, 1, 0, 0, OLD_ONLY),

	VECTOR(OD_KNOCKBACK_WEIGHTS, CALC "knockback_overhaul.applied_knockback_multipliers",
               OLD_CALC "knockbackOverhaul.applied_knockback_multipliers", "its weight in the push",
               1, 2, 1.25, 0.75, 0, 0, 0, 0, NEW_ONLY),
	{OD_KNOCKBACK_FACTOR, CALC "knockback_overhaul.global_knockback_multiplier",
         "scales the push", NUMBER(0.1, UNIT_FRACTION), NEW_ONLY},
	{OD_KNOCKBACK_INTERRUPTS, CALC "knockback_overhaul.knockback_interrupts_item_usage",
         "a push stops the use of an item", FLAG(true), NEW_ONLY},

	{OD_HIT_STUN, CALC "enable_hit_stun_mechanic", "hits can stun", FLAG(true),
         .alias = "enable_hit_stun_mechanic"},
	{OD_STUN_DURATION, CALC "hit_stun_mechanic.default_hit_stun_settings.duration",
         "how long a hit stuns", WHOLE(1, UNIT_TICKS),
         .alias = "hitStun.default_hit_stun_settings.duration"},
	{OD_STUN_THRESHOLD,
         CALC "hit_stun_mechanic.default_hit_stun_settings.required_attribute_threshold",
         "a hit stuns those whose counter attribute is at most this", AMOUNT(UNIT_POINTS),
         .alias = "hitStun.default_hit_stun_settings.required_attribute_threshold"},
	{OD_STUN_COUNTER, CALC "hit_stun_mechanic.hit_stun_counter_attribute_identifier",
         "the counter attribute", TEXT(OD_NAMESPACE "max_stagger_build_up"),
         .alias = "hitStun.attribute"},
	{OD_STUN_EFFECT_ID, CALC "hit_stun_mechanic.hit_stun_status_effect_identifier",
         "the effect of a stun", TEXT(OD_NAMESPACE "hit_stun"),
         .alias = "hitStun.hit_stun_status_effect_identifier"},

	METER_EFFECT(BLEEDING_METER, "bleeding", "bleeding", false, false),
	METER_EFFECT(BURN_METER, "burn", "burning", true, false),
	METER_EFFECT(FREEZE_METER, "freeze", "frozen", false, false),
	METER_EFFECT(POISON_METER, "poison", "poison", false, true),
	METER_EFFECT(SHOCK_METER, "shock", "shocked", false, false),
	METER_EFFECT(STAGGER_METER, "stagger", "staggered", false, false),
	{OD_CHILL_EFFECT_ID, "build_up_effects.freeze_build_up.chilled_mob_effect_identifier",
         "the effect that any frost starts", TEXT(OD_NAMESPACE "chilled"),
         .alias = "buildUpEffects.chilled_status_effect_identifier"},
	{OD_CHILL_DURATION, "build_up_effects.freeze_build_up.chilled_duration_multiplier",
         "ticks of chill for each point of frost", NUMBER(1, UNIT_FRACTION),
         .alias = "buildUpEffects.chilled_duration_multiplier"},
	{OD_CHILL_DURATION_ADDS, "build_up_effects.freeze_build_up.chilled_duration_is_additive",
         "the time left is added twice, not once", FLAG(false), OVER_TIME,
         .alias = "buildUpEffects.should_chilled_duration_be_additive"},
	{OD_CHILL_AMPLIFIER_ADDS, "build_up_effects.freeze_build_up.chilled_amplifier_is_additive",
         "more frost keeps the level", FLAG(false), OVER_TIME,
         .alias = "buildUpEffects.should_chilled_amplifier_be_additive"},

	{OD_PULSE_PERIOD + BLEEDING_PULSE, "status_effects.bleeding_effect.tick_update_threshold",
         "time between pulses", WHOLE(20, UNIT_TICKS), OVER_TIME, NEW_ONLY},
	{OD_PULSE_DAMAGE + BLEEDING_PULSE, "status_effects.bleeding_effect.max_health_multiplier",
         "the share of maximum health in a pulse", NUMBER(0.1, UNIT_FRACTION), OVER_TIME, NEW_ONLY},
	{OD_MOVING_DOUBLES, "status_effects.bleeding_effect.moving_doubles_damage",
         "moving doubles a pulse", FLAG(true), OVER_TIME, NEW_ONLY},
	{OD_PULSE_PERIOD + BURNING_PULSE, "status_effects.burning_effect.tick_update_threshold",
         "time between pulses", WHOLE(50, UNIT_TICKS), OVER_TIME, NEW_ONLY},
	{OD_PULSE_DAMAGE + BURNING_PULSE, "status_effects.burning_effect.damage_per_tick",
         "the damage of a pulse", NUMBER(2, UNIT_HEALTH), OVER_TIME, NEW_ONLY},
	{OD_PULSE_PERIOD + POISON_PULSE, "status_effects.poison_effect.tick_update_threshold",
         "time between pulses", WHOLE(25, UNIT_TICKS), OVER_TIME, NEW_ONLY},
	{OD_PULSE_DAMAGE + POISON_PULSE, "status_effects.poison_effect.amplifier_multiplier",
         "the damage of a pulse, for each level", NUMBER(1, UNIT_HEALTH), OVER_TIME, NEW_ONLY},
	{OD_CHILL_MOVEMENT, "status_effects.chilled_effect.movement_speed_total_multiplier",
         "the change in movement speed", NUMBER(-0.15, UNIT_FRACTION), NEW_ONLY},
	{OD_CHILL_ATTACK_SPEED, "status_effects.chilled_effect.attack_speed_total_multiplier",
         "the change in attack speed", NUMBER(-0.15, UNIT_FRACTION), NEW_ONLY},
	{OD_STUN_MOVEMENT, "status_effects.hit_stun_effect.movement_speed_total_multiplier",
         "the change in movement speed", NUMBER(-0.7, UNIT_FRACTION), NEW_ONLY},
	{OD_STUN_ATTACK_SPEED, "status_effects.hit_stun_effect.attack_speed_total_multiplier",
         "the change in attack speed", NUMBER(-0.1, UNIT_FRACTION), NEW_ONLY},

	ATTRIBUTES,
	{OD_NATURAL_TOUGHNESS, PLAYER "armor_toughness", "added to its toughness",
         AMOUNT(UNIT_POINTS), UNSIGNED, NEW_ONLY},
	{NATURAL(OD_PARRY_COST), PLAYER "action_stamina_cost_attack_parrying",
         "stamina for a parry", NUMBER(1, UNIT_POINTS), UNSIGNED, NEW_ONLY},
	{NATURAL(OD_BLOCK_COST), STAMINA_MOD_PLAYER "action_stamina_cost_attack_blocking",
         "stamina for a block", NUMBER(1, UNIT_POINTS), UNSIGNED, NEW_ONLY},
	{OD_NATURAL_MAX_STAMINA, STAMINA_MOD_PLAYER "max_stamina", "its maximum stamina",
         NUMBER(10, UNIT_POINTS), UNSIGNED},
	{OD_NATURAL_STAMINA_REGENERATION, STAMINA_MOD_PLAYER "stamina_regeneration",
         "stamina that it regains each second", AMOUNT(UNIT_POINTS), UNSIGNED, OVER_TIME},

	{OD_HAS_BLOCKING_MOD, "has_blocking_overhaul", "Blocking Overhaul is installed", FLAG(true),
         NEW_ONLY},
	{OD_HAS_STAMINA_MOD, "has_stamina_attributes", "Stamina Attributes is installed",
         FLAG(true)},
	{OD_HAS_MANA_MOD, "has_mana_attributes", "Mana Attributes is installed", FLAG(true)},
	{OD_HAS_ENCHANTMENT_PACK, "has_vanilla_enchantments_overhaul",
         "the data pack that reworks Fire, Blast and Projectile Protection is on", FLAG(true)},

	QUIRK(OD_BLOCK_NEEDS_ONE_STAMINA, "a block needs a whole point of stamina", FLAG(false)),
	QUIRK(OD_BLOCKS_EACH_TYPE, "each type is blocked up to its own amount", FLAG(false)),
	QUIRK(OD_EXHAUSTED_IS_GUARDED, "an exhausted block stops stagger", FLAG(false)),
	QUIRK(OD_BLOCK_FORCE_ADDS_DAMAGE, "damage adds to the force of a block", FLAG(false)),
	QUIRK(OD_PLAIN_ARMOR, "armor is unrounded and stops at most all", FLAG(false)),
	QUIRK(OD_BASE_TOUGHNESS, "toughness when none is stated", AMOUNT(UNIT_POINTS)),
	QUIRK(OD_RESISTS_GENERIC, "generic damage can be resisted", FLAG(false)),
	QUIRK(OD_PUSH_NEEDS_OVERHAUL, "the push needs the knockback overhaul", FLAG(false)),
	QUIRK(OD_LEAST_BLEEDING, "the least that a bleeding pulse deals", NUMBER(1, UNIT_HEALTH),
              OVER_TIME),
	QUIRK(OD_POISON_TWICE, "poison builds up twice", FLAG(false)),
	QUIRK(OD_SHARES_REFILL, "mana and stamina gain their share", FLAG(false)),
	QUIRK(OD_OLD_TAGS, "the damage type tags of 2.4.2", FLAG(false)),
};

_Static_assert(OD_SETTING_END <= FIRST_SETTING(OVERHAULED + 1), "the settings outgrow their block");

const struct fields overhauled_settings = {settings, COUNT_OF(settings)};

#define PLAYERS_SHOCK                                                                              \
	{                                                                                          \
		NATURAL(OD_DURATION + SHOCK_METER),                                                \
		{                                                                                  \
			10                                                                         \
		}                                                                                  \
	}

static const struct preset as_documented[] = {
	PLAYERS_SHOCK,
	{OD_USE_TOUGHNESS, {true}},
	{OD_BLOCK_NEEDS_ONE_STAMINA, {true}},
	{OD_BLOCKS_EACH_TYPE, {true}},
	{OD_EXHAUSTED_IS_GUARDED, {true}},
	{OD_BLOCK_FORCE_ADDS_DAMAGE, {true}},
	{OD_PLAIN_ARMOR, {true}},
	{OD_BASE_TOUGHNESS, {1}},
	{OD_RESISTS_GENERIC, {true}},
	{OD_PUSH_NEEDS_OVERHAUL, {true}},
	{OD_LEAST_BLEEDING, {0}},
};

static const struct preset current[] = {PLAYERS_SHOCK};

#define OTHER_MODS(slot, effect)                                                                   \
	{                                                                                          \
		slot,                                                                              \
		{                                                                                  \
			.text = "variousstatuseffects:" effect                                     \
		}                                                                                  \
	}

static const struct preset release_2_4_2[] = {
	{OD_PROTECTION_OVERHAUL, {true}},
	{OD_KNOCKBACK_OVERHAUL, {false}},
	{OD_PUSH_NEEDS_OVERHAUL, {true}},
	{OD_EXHAUSTED_IS_GUARDED, {true}},
	{OD_BASE_TOUGHNESS, {1}},
	{OD_POISON_TWICE, {true}},
	{OD_SHARES_REFILL, {true}},
	{OD_OLD_TAGS, {true}},
	{OD_HAS_ENCHANTMENT_PACK, {false}},
	{NATURAL(OD_PARRY_COST), {0}},
	{NATURAL(OD_BLOCK_COST), {0}},
	{OD_STUN_COUNTER, {.text = OD_NAMESPACE "generic.max_stagger_build_up"}},
	OTHER_MODS(OD_STUN_EFFECT_ID, "hit_stun"),
	OTHER_MODS(OD_CHILL_EFFECT_ID, "chilled"),
	OTHER_MODS(OD_EFFECT_ID + BLEEDING_METER, "bleeding"),
	OTHER_MODS(OD_EFFECT_ID + BURN_METER, "burning"),
	OTHER_MODS(OD_EFFECT_ID + FREEZE_METER, "frozen"),
	OTHER_MODS(OD_EFFECT_ID + POISON_METER, "poison"),
	OTHER_MODS(OD_EFFECT_ID + SHOCK_METER, "shocked"),
	OTHER_MODS(OD_EFFECT_ID + STAGGER_METER, "staggered"),
};

const struct edition overhauled_editions[] = {
	[OD_DOCS] = {"docs", "the rules as the mod's page describes them", PRESETS(as_documented)},
	[OD_CURRENT] = {"current", "the mod's source at commit 3f29e0f", PRESETS(current)},
	[OD_2_4_2] = {"2.4.2", "the release for Minecraft 1.21.1", PRESETS(release_2_4_2),
                      .uses_aliases = true},
};
