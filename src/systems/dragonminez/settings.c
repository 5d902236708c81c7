/* The keys of combat.json and of general-server.json's `gameplay`, and the editions. */
#include "systems/dragonminez/dragonminez.h"

const char *const stock_ki_weapons[STOCK_KI_WEAPONS] = {"blade", "scythe", "clawlance"};

static const char *const odd_items[] = {"hits", "misses", "vanilla_damage"};

#define ONLY_2_2_1 .editions = EDITION(DMZ_2_2_1)
#define OVER_TIME .use = USE_TIME
#define RATIO(value) NUMBER(value, UNIT_FRACTION)
#define SHARE(value) RATIO(value), CLAMP(0, 1)
#define AT_LEAST(low) CLAMP(low, INFINITY)

/* clang-format off */
#define KI_FIELD(at, field, key, ...) \
	{DMZ_KI_WEAPONS + (at) * KI_WEAPON_FIELDS + (field), "kiWeaponsConfig." key, __VA_ARGS__}

#define KI_WEAPON(at, name, damage, cost, speed, combo) \
	KI_FIELD(at, KI_BASE_DAMAGE, name ".baseDamage", "damage added to each swing", \
	         AMOUNT(UNIT_HEALTH), AT_LEAST(0)), \
	KI_FIELD(at, KI_SCALING_DAMAGE, name ".kiScalingDamage", \
	         "share of Ki Damage added at Ki Manipulation 10", RATIO(damage), AT_LEAST(0)), \
	KI_FIELD(at, KI_BASE_COST, name ".baseKiCost", "ki for each swing", AMOUNT(UNIT_POINTS), \
	         AT_LEAST(0)), \
	KI_FIELD(at, KI_SCALING_COST, name ".kiScalingCost", \
	         "more ki, as a share of baselineFormDrain", RATIO(cost), AT_LEAST(0)), \
	KI_FIELD(at, KI_ATTACK_SPEED, name ".attackSpeed", "added to attacks per second", \
	         NUMBER(speed, UNIT_NONE)), \
	KI_FIELD(at, KI_COLOR, name ".forcedColor", "its colour", TEXT("#FFFFFF"), \
	         .use = USE_NONE), \
	KI_FIELD(at, KI_COMBO, name ".weaponCombo", "its moveset", TEXT(DMZ_NAMESPACE combo))

#define FLIGHT(at, ...) {DMZ_FLIGHT + (at), __VA_ARGS__, .use = USE_UNKNOWN}
#define IDLE(at, ...) {DMZ_IDLE + (at), __VA_ARGS__, .use = USE_NONE}
#define QUIRK(slot, name, ...) {slot, name, "", __VA_ARGS__, .hidden = true}
/* clang-format on */

static const struct field settings[] = {
	{DMZ_STAMINA_RATIO, "staminaConsumptionRatio", "a swing's stamina per point of base damage",
         RATIO(0.083)},
	{DMZ_PARRY_PENALTY, "parryStaminaCostPenalty", "on that, for 4 seconds after being parried",
         RATIO(2)},
	{DMZ_BASELINE_DRAIN, "baselineFormDrain",
         "the ki that prices ki weapons and perfect evasions", WHOLE(80, UNIT_POINTS)},
	{DMZ_INFUSION_DAMAGE, "kiInfusionDamagePerLevel",
         "share of maximum ki that each level adds to a swing", RATIO(0.025)},
	{DMZ_INFUSION_FIRST_COST, "kiInfusionBaseCostPct", "maximum ki spent a swing at level 1",
         NUMBER(2.5, UNIT_PERCENT)},
	{DMZ_INFUSION_LAST_COST, "kiInfusionMaxCostPct", "maximum ki spent a swing at level 10",
         NUMBER(7.5, UNIT_PERCENT)},
	KI_WEAPON(0, "blade", 0.25, 0.075, -2.4, "sword"),
	KI_WEAPON(1, "scythe", 0.45, 0.105, -2.8, "scythe"),
	KI_WEAPON(2, "clawlance", 0.65, 0.175, -2.6, "trident"),
	{DMZ_STRIKE_COOLDOWN, "strikeGlobalCooldownTicks",
         "between a player's strikes; half after a miss", WHOLE(60, UNIT_TICKS), SINCE_2_2,
         OVER_TIME},
	{DMZ_INTERVAL_CAP, "attackIntervalCap", "the shortest time between swings, if above 2",
         WHOLE(2, UNIT_TICKS)},
	{DMZ_HIT_MOUNT, "allowAttackingMount", "a player can hit the mount that it rides",
         FLAG(false)},
	{DMZ_RELATION_TO + CREATURE_ANIMAL, "playerRelationToPassives", "toward unlisted animals",
         WORD(RELATION_HOSTILE, relation_names)},
	{DMZ_RELATION_TO + CREATURE_MONSTER, "playerRelationToHostiles", "toward unlisted monsters",
         WORD(RELATION_HOSTILE, relation_names)},
	{DMZ_RELATION_TO + CREATURE_OTHER, "playerRelationToOther",
         "toward all else that is unlisted", WORD(RELATION_HOSTILE, relation_names)},
	{DMZ_FALLBACK_ENABLED, "fallbackCompatibilityEnabled",
         "categories are guessed from ids; the game always guesses", FLAG(true),
         .unused_in = EDITION(DMZ_2_2_1) | EDITION(DMZ_2_2) | EDITION(DMZ_2_1)},
	{DMZ_BLACKLIST, "blacklistItemIdRegex", "ids for which no category is guessed",
         TEXT("pickaxe")},
	{DMZ_ACCURATE_BATTLE_POWER, "accurateMobBattlePower",
         "a mob's armor, range and speed count too", FLAG(true)},

	{DMZ_SPEED_ENABLED, "enableSpeedSystem", "there is Speed, and so dodging", FLAG(true),
         SINCE_2_2},
	{DMZ_SPEED_REFERENCE, "speedReferenceStat", "the res that adds 1 to Speed",
         NUMBER(10000, UNIT_POINTS), AT_LEAST(1), SINCE_2_2},
	{DMZ_FORM_SPEED_FACTOR, "transformedSpeedCap", "on the Speed that res adds, in a form",
         RATIO(2), AT_LEAST(0.01), SINCE_2_2},
	{DMZ_DODGE_ENABLED, "enableSpeedDodge", "Meditation can dodge melee", FLAG(true),
         SINCE_2_2},
	{DMZ_SPEED_NEED_FIRST, "speedDodgeRatioAtLevel1", "Speed ratio needed at Meditation 1",
         RATIO(2.5), AT_LEAST(1), SINCE_2_2},
	{DMZ_SPEED_NEED_LAST, "speedDodgeRatioAtMaxLevel", "Speed ratio needed at Meditation 10",
         RATIO(1.4), AT_LEAST(1), SINCE_2_2},
	{DMZ_SPEED_SPAN, "speedDodgeFullChanceSpeedRatio", "times that need, for the best chance",
         RATIO(2), AT_LEAST(1.01), SINCE_2_2},
	{DMZ_POWER_NEED_FIRST, "speedDodgeBpRatioAtLevel1",
         "Battle Power ratio needed at Meditation 1", RATIO(2), AT_LEAST(0.01), SINCE_2_2},
	{DMZ_POWER_NEED_LAST, "speedDodgeBpRatioAtMaxLevel",
         "Battle Power ratio needed at Meditation 10", RATIO(1), AT_LEAST(0.01), SINCE_2_2},
	{DMZ_POWER_SPAN, "speedDodgeFullChanceBpRatio", "times that need, for the best chance",
         RATIO(10), AT_LEAST(1.01), SINCE_2_2},
	{DMZ_MOB_SPEED, "nonPlayerAttackerSpeed", "Speed of a mob with no Battle Power",
         NUMBER(1, UNIT_NONE), AT_LEAST(0.01), SINCE_2_2},
	{DMZ_DODGE_BASE, "speedDodgeBaseChance", "the chance when the need is just met", SHARE(0.1),
         SINCE_2_2},
	{DMZ_DODGE_TOP_PVP, "speedDodgeMaxChancePvp", "the best chance against a player",
         SHARE(0.35), SINCE_2_2},
	{DMZ_DODGE_TOP_PVE, "speedDodgeMaxChancePve", "the best chance against a mob", SHARE(0.5),
         SINCE_2_2},
	{DMZ_DODGE_FLOOR, "speedDodgeMeditationChanceFloor",
         "share of the best chance open to Meditation 1", SHARE(0.6), SINCE_2_2},
	{DMZ_STREAK_FACTOR, "speedDodgeStreakMultiplier", "on the chance, for each dodge in a row",
         SHARE(0.75), SINCE_2_2},
	{DMZ_STREAK_TICKS, "speedDodgeStreakResetTicks",
         "how long a streak outlives its last dodge", WHOLE(60, UNIT_TICKS), AT_LEAST(0), SINCE_2_2,
         OVER_TIME},
	{DMZ_DODGE_COOLDOWN, "speedDodgeCooldownTicks", "between dodges", WHOLE(10, UNIT_TICKS),
         AT_LEAST(0), SINCE_2_2, OVER_TIME},
	{DMZ_DODGE_COST, "speedDodgeStaminaCostPct", "share of maximum stamina that a dodge costs",
         SHARE(0.03), SINCE_2_2},
	{DMZ_EVASION_ENABLED, "enablePerfectEvasion", "a well-timed dash is a perfect evasion",
         FLAG(true)},
	{DMZ_EVASION_WINDOW, "perfectEvasionWindowMs", "how near to the hit that dash must be",
         WHOLE(200, UNIT_MILLISECONDS)},
	{DMZ_DASH_COOLDOWN, "dashCooldownSeconds", "between ordinary dashes",
         WHOLE(4, UNIT_SECONDS), OVER_TIME},

	{DMZ_BLOCK_ENABLED, "enableBlocking", "players can block", FLAG(true)},
	{DMZ_PARRY_ENABLED, "enableParrying", "a fresh block is a parry", FLAG(true)},
	{DMZ_PARRY_WINDOW, "parryWindowMs", "how fresh it must be", WHOLE(150, UNIT_MILLISECONDS)},
	{DMZ_BLOCK_COST, "blockStaminaCost", "a block's stamina per point of damage", RATIO(0.25)},
	{DMZ_POISE_FACTOR, "poiseDamageMultiplier", "a block's poise per point of damage",
         RATIO(0.25)},
	{DMZ_BLOCK_CAP, "blockDamageReductionCap", "the most that a block stops", RATIO(0.65)},
	{DMZ_BLOCK_MIN, "blockDamageReductionMin", "the least that a block stops", RATIO(0.05)},
	{DMZ_BREAK_STUN, "blockBreakStunDurationTicks", "the stun of a broken guard",
         WHOLE(60, UNIT_TICKS)},
	{DMZ_POISE_COOLDOWN, "poiseRegenCooldown", "from a block until poise returns",
         WHOLE(100, UNIT_TICKS), OVER_TIME},

	{DMZ_BREAK_DECAY, "defenseDecayOnGuardBreak", "defense lost while the guard is broken",
         RATIO(0.66)},
	{DMZ_NEGATION_ENABLED, "cancelDamageEventIfMitigationTooHigh", "small hits are negated",
         FLAG(true)},
	{DMZ_NEGATION_THRESHOLD, "cancelDamageMitigationThreshold",
         "how many times the hit the flat defense must then be", RATIO(2.5), AT_LEAST(1)},
	{DMZ_FLAT_CAP, "flatMitigationMaxAbsorbFraction",
         "the most of a hit that flat defense takes", SHARE(0.82)},
	{DMZ_PERCENT_SCALE, "defenseReductionScale",
         "share of the highest defense that halves a hit", RATIO(0.11), AT_LEAST(0.01),
         .editions = EDITION(DMZ_DOCS) | EDITION(DMZ_2_2) | EDITION(DMZ_2_1)},
	{DMZ_PERCENT_CAP, "baseDamageReductionCap", "the highest percent reduction", RATIO(0.88)},
	{DMZ_ENCHANTMENT_CAP, "enchantmentDamageReductionCap", "the same, together with Protection",
         RATIO(0.93)},
	{DMZ_ADAPTIVE_ENABLED, "enableAdaptativeDefenseMitigation",
         "hits near the flat defense are reduced further", FLAG(true)},
	{DMZ_PARITY_RATIO, "adaptativeMitigationParityRatio", "a ratio of hit to flat defense",
         RATIO(1), AT_LEAST(0.0001)},
	{DMZ_PARITY_VALUE, "adaptativeMitigationParityValue",
         "the adaptive reduction at that ratio", SHARE(0.35)},
	{DMZ_ZERO_RATIO, "adaptativeMitigationZeroRatio",
         "the ratio at which it ends; held above the parity ratio", RATIO(14)},
	{DMZ_ADAPTIVE_CAP, "adaptativeDefenseMitigationCap", "the highest adaptive reduction",
         SHARE(0.65)},
	{DMZ_PROTECTION_PER_LEVEL, "kiProtectionMitigationPerLevel",
         "what each level of Ki Protection stops", RATIO(0.025)},
	{DMZ_PROTECTION_COST, "kiProtectionCostRatio",
         "its ki per point of damage; 0 switches it off", RATIO(0.15)},
	{DMZ_SOFTCAP_FRACTION, "defenseSoftcapStatFraction",
         "share of the highest defense at which the soft cap lies", RATIO(0.015), CLAMP(0.0001, 1),
         ONLY_2_2_1},
	{DMZ_SOFTCAP_REDUCTION, "defenseSoftcapReduction", "the percent reduction at the soft cap",
         RATIO(0.5), CLAMP(0.01, 0.99), ONLY_2_2_1},
	{DMZ_HARDCAP_FRACTION, "defenseHardcapStatFraction",
         "share at which the reduction is highest; held above the soft cap", RATIO(0.05),
         CLAMP(-INFINITY, 1), ONLY_2_2_1},

	{DMZ_KNOCKBACK_ENABLED, "enableDamageScaledKnockback",
         "a player's knockback follows the damage", FLAG(true), SINCE_2_2},
	{DMZ_KNOCKBACK_MIN, "knockbackMinMultiplier", "for a hit of which nothing got through",
         SHARE(0.15), SINCE_2_2},
	{DMZ_HEAVY_FRACTION, "knockbackHeavyHitHealthFraction",
         "share of maximum health that makes a hit heavy", RATIO(0.15), CLAMP(0.01, 1), SINCE_2_2},
	{DMZ_HEAVY_GAIN, "knockbackHeavyHitGain", "how fast knockback grows beyond that", RATIO(3),
         AT_LEAST(0), SINCE_2_2},
	{DMZ_KNOCKBACK_MAX, "knockbackMaxMultiplier", "where it stops growing", RATIO(2.5),
         AT_LEAST(1), SINCE_2_2},
	{DMZ_KNOCKDOWN_SECONDS, "knockdownDurationSeconds", "how long a spared player stays down",
         WHOLE(30, UNIT_SECONDS)},

	{DMZ_CHARGE_INTERRUPTS, "kiChargeInterruptOnHit", "a hit stops ki charging", FLAG(true),
         SINCE_2_2},
	{DMZ_CHARGE_DEFLECTS, "kiChargeDeflectsProjectiles",
         "charging turns arrows and the like away", FLAG(true), SINCE_2_2},
	{DMZ_CHARGE_LOCK, "kiChargeInterruptLockTicks", "until charging can start again",
         WHOLE(10, UNIT_TICKS), SINCE_2_2, OVER_TIME},
	{DMZ_SURGE_ENABLED, "enableKiSurge", "there are Ki Surges and both bursts", FLAG(true),
         SINCE_2_2},
	{DMZ_KI_BURST_RADIUS, "kiBurstRadius", "the reach of a Ki Burst", NUMBER(8, UNIT_BLOCKS),
         SINCE_2_2},
	{DMZ_KI_BURST_PUSH, "kiBurstKnockback", "its push at the centre", NUMBER(1.4, UNIT_NONE),
         SINCE_2_2},
	{DMZ_SURGE_FILL, "surgeFillSeconds", "charging at full ki until the surge starts",
         NUMBER(4, UNIT_SECONDS), SINCE_2_2, OVER_TIME},
	{DMZ_SURGE_DURATION, "surgeDurationSeconds", "a surge in which no ki is spent",
         NUMBER(12, UNIT_SECONDS), SINCE_2_2, OVER_TIME},
	{DMZ_SURGE_COOLDOWN, "surgeCooldownSeconds", "until the bar can fill again",
         WHOLE(15, UNIT_SECONDS), SINCE_2_2, OVER_TIME},
	{DMZ_SURGE_DRAIN, "surgeDrainPerKiFraction", "share of the bar lost per share of ki spent",
         RATIO(1.5), SINCE_2_2},
	{DMZ_SURGE_BURST_DAMAGE, "surgeBurstDamageRatio",
         "share of maximum ki that a surge's burst deals at the centre", RATIO(0.25), SINCE_2_2},
	{DMZ_SURGE_BURST_RADIUS, "surgeBurstRadius", "that burst's reach", NUMBER(10, UNIT_BLOCKS),
         SINCE_2_2},
	{DMZ_SURGE_BURST_PUSH, "surgeBurstKnockback", "its push at the centre",
         NUMBER(2.2, UNIT_NONE), SINCE_2_2},
	{DMZ_SURGE_KI_COST, "surgeKiCostMultiplier", "on ki spent in a surge", RATIO(1.25),
         SINCE_2_2},
	{DMZ_SURGE_KI_DAMAGE, "surgeKiDamageMultiplier", "on ki attacks in a surge", RATIO(1.15),
         SINCE_2_2},
	{DMZ_SURGE_ATTACK_SPEED, "surgeAttackSpeedMultiplier", "on attack speed in a surge",
         RATIO(1.4), SINCE_2_2},
	{DMZ_SURGE_CAST_SPEED, "surgeKiChargeSpeedMultiplier", "on charging a technique in a surge",
         RATIO(1.2), SINCE_2_2},

	{DMZ_MAX_VALUE, "gameplay.maxValue",
         "the highest level or stat, which sets the percent curve", WHOLE(1000000, UNIT_POINTS),
         AT_LEAST(1000)},
	{DMZ_MAX_IS_LEVEL, "gameplay.maxLevelValueInsteadOfStats",
         "maxValue is a level, so a stat can be three times it", FLAG(true)},
	{DMZ_DEFENSE_KNEE, "gameplay.defCurveKnee", "the res at which DEF_scaling_max is reached",
         NUMBER(20000, UNIT_POINTS), NOT_NEGATIVE, SINCE_2_2},
	{DMZ_VITALITY_KNEE, "gameplay.vitCurveKnee", "the vit at which VIT_scaling_max is reached",
         NUMBER(16000, UNIT_POINTS), NOT_NEGATIVE, SINCE_2_2},
	{DMZ_FORMS_MULTIPLY, "gameplay.multiplicationInsteadOfAdditionForMultipliers",
         "the multipliers of forms and effects multiply, rather than add up", FLAG(false)},
	{DMZ_ULTIMATE_IS_FIXED, "gameplay.ultimateFormFixedValue",
         "Ultimate gains nothing from the best form", FLAG(false)},

	IDLE(0, "flatMitigationFactor", "left over from an older version", RATIO(0.1),
             .editions = EDITION(DMZ_2_1)),
	IDLE(1, "upswingMultiplier", "on the attack delay after mining", RATIO(0.5), CLAMP(0.2, 1)),
	IDLE(2, "speedMovementCap", "the most that Speed multiplies movement by", RATIO(3),
             AT_LEAST(1), SINCE_2_2),
	IDLE(3, "speedStepAssistThreshold", "the Speed that steps up blocks", NUMBER(2, UNIT_NONE),
             AT_LEAST(1), SINCE_2_2),
	IDLE(4, "speedStepAssistBonus", "how much higher it steps", NUMBER(0.5, UNIT_BLOCKS),
             AT_LEAST(0), SINCE_2_2),
	IDLE(5, "doubleDashCooldownSeconds", "between double dashes", WHOLE(12, UNIT_SECONDS)),
	IDLE(6, "teleportCooldownSeconds", "between warps", WHOLE(30, UNIT_SECONDS)),
	IDLE(7, "surgeKiSpeedMultiplier", "on ki projectiles' speed in a surge", RATIO(1.25),
             SINCE_2_2),
	IDLE(8, "surgeMoveSpeedMultiplier", "on movement in a surge", RATIO(1.25), SINCE_2_2),
	FLIGHT(0, "surgeFlySpeedMultiplier", "on flight in a surge", RATIO(1.25), SINCE_2_2),
	IDLE(9, "surgeAuraScaleMultiplier", "on the aura's size in a surge", RATIO(1.25),
             SINCE_2_2),
	IDLE(10, "surgeAuraSpeedMultiplier", "on the aura's animation in a surge", RATIO(1.5),
             SINCE_2_2),
	FLIGHT(1, "combatFlyAutoSwitchOnDamage", "damage switches a flier to combat flight",
               FLAG(true)),
	FLIGHT(2, "combatFlyLockSeconds", "how long that holds", WHOLE(8, UNIT_SECONDS)),
	FLIGHT(3, "combatFlyBaseSpeed", "the speed of combat flight", NUMBER(0.3, UNIT_NONE)),
	FLIGHT(4, "combatFlySprintSpeed", "the same at a sprint", NUMBER(0.5, UNIT_NONE)),
	FLIGHT(5, "combatFlyHoldSpeedMultiplier", "on that, with the key held", RATIO(1.6)),
	FLIGHT(6, "combatFlyDrainMultiplier", "on the ki that combat flight drains", RATIO(0.5)),
	FLIGHT(7, "combatFlyImpulseKiCostPct", "share of baselineFormDrain that a boost costs",
               RATIO(0.05)),
	FLIGHT(8, "combatFlyImpulseCooldownTicks", "between boosts", WHOLE(25, UNIT_TICKS)),
	IDLE(11, "weaponRegistryLogging", "the game logs each weapon's category", FLAG(false)),
	IDLE(12, "weaponRegistryCompression", "it compresses them for clients", FLAG(true)),
	IDLE(13, "masteryBlacklistEntities", "entities that give no mastery",
             TEXT("minecraft:silverfish|dummmmmmy:target_dummy")),
	IDLE(14, "killPlayersOnCombatLogout", "logging out of a fight kills", FLAG(true)),

	QUIRK(DMZ_CURVED_STATS, "defense_and_health_are_curved", FLAG(true)),
	QUIRK(DMZ_ODD_ITEM, "swing_of_an_item_without_category", WORD(ODD_ITEM_MISSES, odd_items)),
	QUIRK(DMZ_FREE_PARRY, "parry_is_free", FLAG(false)),
	QUIRK(DMZ_COSTS_AS_DOCUMENTED, "defender_pays_as_documented", FLAG(false)),
	QUIRK(DMZ_EVASION_PREVENTS, "perfect_evasion_prevents_damage", FLAG(false)),
	QUIRK(DMZ_FALLBACK_CAN_BE_OFF, "weapon_fallback_can_be_off", FLAG(false)),
	QUIRK(DMZ_HAS_CORAL_BLADE, "coral_blade_is_a_category", FLAG(false)),
	QUIRK(DMZ_HAS_SOFT_CAP, "defense_has_a_soft_cap", FLAG(false)),
	QUIRK(DMZ_OLD_RATES, "drains_and_meditation_of_2_1", FLAG(false)),
};

const struct fields dmz_settings = {settings, COUNT_OF(settings)};

static const struct preset documented[] = {
	{DMZ_ODD_ITEM, {ODD_ITEM_HITS}},   {DMZ_FREE_PARRY, {true}},
	{DMZ_COSTS_AS_DOCUMENTED, {true}}, {DMZ_EVASION_PREVENTS, {true}},
	{DMZ_FALLBACK_CAN_BE_OFF, {true}}, {DMZ_HAS_CORAL_BLADE, {true}},
};

/* What 2.1 lacks is switched off, and its files have no key to switch it on. */
static const struct preset version_2_1[] = {
	{DMZ_CURVED_STATS, {false}},    {DMZ_ODD_ITEM, {ODD_ITEM_IS_VANILLA}},
	{DMZ_SPEED_ENABLED, {false}},   {DMZ_KNOCKBACK_ENABLED, {false}},
	{DMZ_SURGE_ENABLED, {false}},   {DMZ_CHARGE_INTERRUPTS, {false}},
	{DMZ_CHARGE_DEFLECTS, {false}}, {DMZ_STRIKE_COOLDOWN, {0}},
	{DMZ_MAX_VALUE, {10000}},       {DMZ_PERCENT_CAP, {0.75}},
	{DMZ_ENCHANTMENT_CAP, {0.85}},  {DMZ_PARITY_VALUE, {0.25}},
	{DMZ_ZERO_RATIO, {5}},          {DMZ_OLD_RATES, {true}},
};

static const struct preset version_2_2_1[] = {
	{DMZ_HAS_SOFT_CAP, {true}},
	{DMZ_PARITY_VALUE, {0.15}},
};

const struct edition dmz_editions[DMZ_EDITIONS] = {
	[DMZ_DOCS] = {"docs", "version 2.2 as its documentation describes it", PRESETS(documented)},
	[DMZ_2_2] = {"2.2", .help = "version 2.2 as it plays"},
	[DMZ_2_1] = {"2.1", "version 2.1.3: no Speed, surge or scaled knockback",
                     PRESETS(version_2_1)},
	[DMZ_2_2_1] = {"2.2.1", "version 2.2 with a soft cap on defense", PRESETS(version_2_2_1)},
};
