/* The keys of each kind of record, with what the game takes where a file leaves one out. */
#include "systems/dragonminez/dragonminez.h"

/* clang-format off */
#define KEY(index, key, ...) [index] = {index, key, "", __VA_ARGS__}
#define RATIO(value) NUMBER(value, UNIT_FRACTION)
#define BASE(stat, key) KEY(CLASS_BASE + (stat), "baseStats." key, WHOLE(5, UNIT_POINTS))
#define PASSIVE(index, key, ...) KEY(index, "passive.values." key, __VA_ARGS__)
#define MULTIPLIER(index, key) KEY(index, key "Multiplier", RATIO(1), CLAMP(0.01, INFINITY))
#define NOT_BELOW_0 CLAMP(0, INFINITY)
/* clang-format on */

static const struct field class_keys[CLASS_KEYS] = {
	KEY(SCALING_STR, "STR_scaling", RATIO(1)),
	KEY(SCALING_SKP, "SKP_scaling", RATIO(1)),
	KEY(SCALING_STM, "STM_scaling", RATIO(1)),
	KEY(SCALING_DEF, "DEF_scaling", RATIO(1)),
	KEY(SCALING_VIT, "VIT_scaling", RATIO(1)),
	KEY(SCALING_PWR, "PWR_scaling", RATIO(1)),
	KEY(SCALING_ENE, "ENE_scaling", RATIO(1)),
	KEY(SCALING_DEF_MAX, "DEF_scaling_max", UNSET(UNIT_FRACTION), SINCE_2_2),
	KEY(SCALING_VIT_MAX, "VIT_scaling_max", UNSET(UNIT_FRACTION), SINCE_2_2),
	BASE(BASE_STR, "STR"),
	BASE(BASE_SKP, "SKP"),
	BASE(BASE_RES, "RES"),
	BASE(BASE_VIT, "VIT"),
	BASE(BASE_PWR, "PWR"),
	BASE(BASE_ENE, "ENE"),
	KEY(HEALTH_BASE, "baseHp5", NUMBER(1.25, UNIT_HEALTH)),
	KEY(HEALTH_PER_VIT, "hp5VitScaling", RATIO(0.0375)),
	KEY(KI_BASE, "baseEp5", NUMBER(10, UNIT_POINTS)),
	KEY(KI_PER_ENE, "ep5EneScaling", RATIO(0.2)),
	KEY(STAMINA_BASE, "baseSp5", NUMBER(10, UNIT_POINTS)),
	KEY(STAMINA_PER_VIT, "sp5StmScaling", RATIO(0.1)),
	KEY(STAMINA_PER_RES, "sp5ResScaling", RATIO(0), SINCE_2_2),
	KEY(PASSIVE_ENABLED, "passive.enabled", FLAG(true)),
	PASSIVE(WARRIOR_COMBO_HITS, "comboHits", NUMBER(3, UNIT_NONE), .use = USE_TIME),
	PASSIVE(WARRIOR_MAX_STACKS, "maxStacks", NUMBER(5, UNIT_NONE)),
	PASSIVE(WARRIOR_STAMINA_PER_STACK, "stmRegenPerStack", RATIO(0.1)),
	PASSIVE(WARRIOR_PENETRATION, "armorPenAtMax", RATIO(0.1)),
	PASSIVE(WARRIOR_COMBO_TICKS, "comboResetTicks", NUMBER(60, UNIT_TICKS), .use = USE_TIME),
	PASSIVE(WARRIOR_STACK_TICKS, "stackDurationTicks", NUMBER(100, UNIT_TICKS),
                .use = USE_TIME),
	PASSIVE(BERSERKER_LOW, "hpThreshLow", RATIO(0.33)),
	PASSIVE(BERSERKER_LOW_CRITICAL, "critLow", RATIO(0.25)),
	PASSIVE(BERSERKER_LOW_HEALING, "hpRegenLow", RATIO(0.75)),
	PASSIVE(BERSERKER_HIGH, "hpThreshHigh", RATIO(0.66)),
	PASSIVE(BERSERKER_HIGH_CRITICAL, "critHigh", RATIO(0.1)),
	PASSIVE(BERSERKER_HIGH_HEALING, "hpRegenHigh", RATIO(0.25)),
	PASSIVE(ARTIST_BONUS, "maxBonus", RATIO(0.25)),
	PASSIVE(ARTIST_HIGH, "hpHigh", RATIO(0.75)),
	PASSIVE(ARTIST_LOW, "hpLow", RATIO(0.25)),
	PASSIVE(TANK_STAMINA_SHARE, "stmToHpRegenRatio", RATIO(0.5)),
	PASSIVE(TANK_HEALING_BONUS, "healingBonus", RATIO(0.25)),
	PASSIVE(TANK_LOW_FACTOR, "lowHpMultiplier", RATIO(2)),
	PASSIVE(TANK_LOW, "lowHpThreshold", RATIO(0.3)),
	PASSIVE(SPIRITUALIST_COOLDOWN, "cdPrimary", RATIO(0.2)),
};

/* The stock files have negative drains, and mobs with no ki damage, so neither draws a warning. */
static const struct field form_keys[FORM_KEYS] = {
	MULTIPLIER(FORM_STR, "str"),
	MULTIPLIER(FORM_SKP, "skp"),
	MULTIPLIER(FORM_DEF, "def"),
	MULTIPLIER(FORM_VIT, "vit"),
	MULTIPLIER(FORM_PWR, "pwr"),
	MULTIPLIER(FORM_ENE, "ene"),
	MULTIPLIER(FORM_STM, "stm"),
	MULTIPLIER(FORM_SPEED, "speed"),
	KEY(FORM_SWING_DRAIN, "staminaDrainMultiplier", RATIO(1), NOT_BELOW_0),
	KEY(FORM_ATTACK_SPEED, "attackSpeed", RATIO(1), CLAMP(0.1, INFINITY)),
	KEY(FORM_KI_DRAIN, "energyDrain", RATIO(0)),
	KEY(FORM_STAMINA_DRAIN, "staminaDrain", RATIO(0)),
	KEY(FORM_HEALTH_DRAIN, "healthDrain", RATIO(0)),
	KEY(FORM_MAX_MASTERY, "maxMastery", NUMBER(100, UNIT_POINTS)),
	KEY(FORM_MASTERED_STATS, "maxStatsMultiplier", RATIO(1.25), NOT_BELOW_0),
	KEY(FORM_MASTERED_COST, "maxCostMultiplier", RATIO(0.5), NOT_BELOW_0),
	KEY(FORM_STACK_DRAIN, "stackDrainMultiplier", RATIO(2), CLAMP(0.01, INFINITY)),
	KEY(FORM_COMBO, "formCombo", TEXT("")),
	KEY(FORM_STACKABLE, "formStackable", FLAG(true)),
	KEY(FORM_INCOMPATIBLE, "incompatibleWith", TEXT("")),
	KEY(FORM_EFFECTS, "mobEffects", TEXT(""), .use = USE_UNKNOWN),
	KEY(FORM_TRIGGER_ITEMS, "triggerItemCosts", TEXT(""), .use = USE_UNKNOWN),
	KEY(FORM_DURATION_ITEMS, "durationItemCosts", TEXT(""), .use = USE_UNKNOWN),
};

static const struct field mob_keys[MOB_KEYS] = {
	KEY(MOB_HEALTH, "health", NUMBER(20, UNIT_HEALTH)),
	KEY(MOB_MELEE_DAMAGE, "meleeDamage", NUMBER(1, UNIT_HEALTH)),
	KEY(MOB_KI_DAMAGE, "kiDamage", NUMBER(1, UNIT_HEALTH)),
};

static const struct field ki_type_keys[TECHNIQUE_KEYS] = {
	KEY(TECHNIQUE_DAMAGE, "damageMultiplier", RATIO(1), NOT_BELOW_0),
	KEY(TECHNIQUE_COST, "kiCostMultiplier", RATIO(1), NOT_BELOW_0),
	KEY(TECHNIQUE_TICKS, "castTimeTicks", WHOLE(30, UNIT_TICKS), NOT_BELOW_0),
};

static const struct field strike_keys[TECHNIQUE_KEYS] = {
	KEY(TECHNIQUE_DAMAGE, "damageMultiplier", RATIO(1), NOT_BELOW_0),
	KEY(TECHNIQUE_COST, "kiCostMultiplier", RATIO(1), NOT_BELOW_0),
	KEY(TECHNIQUE_TICKS, "cooldownTicks", WHOLE(80, UNIT_TICKS)),
};

const struct fields record_keys[RECORD_KINDS] = {
	[RECORD_CLASS] = {class_keys, CLASS_KEYS},
	[RECORD_FORM] = {form_keys, FORM_KEYS},
	[RECORD_MOB] = {mob_keys, MOB_KEYS},
	[RECORD_KI_TYPE] = {ki_type_keys, TECHNIQUE_KEYS},
	[RECORD_STRIKE] = {strike_keys, TECHNIQUE_KEYS},
};

/* The game ties a passive to the name of the class. */
static const struct {
	const char *class;
	int first_key, last_key;
} passives[PASSIVES] = {
	[PASSIVE_WARRIOR] = {"warrior", WARRIOR_COMBO_HITS, WARRIOR_STACK_TICKS},
	[PASSIVE_BERSERKER] = {"berserker", BERSERKER_LOW, BERSERKER_HIGH_HEALING},
	[PASSIVE_ARTIST] = {"martialartist", ARTIST_BONUS, ARTIST_LOW},
	[PASSIVE_TANK] = {"tank", TANK_STAMINA_SHARE, TANK_LOW},
	[PASSIVE_SPIRITUALIST] = {"spiritualist", SPIRITUALIST_COOLDOWN, SPIRITUALIST_COOLDOWN},
};

enum passive dmz_passive_of_class(const char *name)
{
	for (enum passive passive = PASSIVE_WARRIOR; passive < PASSIVES; passive++)
		if (same_name(name, passives[passive].class))
			return passive;
	return PASSIVE_NONE;
}

bool dmz_record_has_key(const struct rules *rules, const struct record_id *id, int key)
{
	unsigned editions = record_keys[id->kind].rows[key].editions;

	if (editions && !(editions & EDITION(rules_edition(rules, &dragonminez_system))))
		return false;
	if (id->kind != RECORD_CLASS || key < PASSIVE_ENABLED)
		return true;
	if (key == PASSIVE_ENABLED)
		return id->passive != PASSIVE_NONE;
	return key >= passives[id->passive].first_key && key <= passives[id->passive].last_key;
}
