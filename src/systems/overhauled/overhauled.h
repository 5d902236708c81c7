/* Overhauled Damage: a hit is a vector over eight attack types, in 32-bit floats. */
#ifndef SYSTEMS_OVERHAULED_H
#define SYSTEMS_OVERHAULED_H

#include "support/arithmetic.h"
#include "systems/vanilla/vanilla.h"

enum { GENERIC, BASHING, PIERCING, SLASHING, POISON, FIRE, FROST, LIGHTNING, ATTACK_TYPES };

/* In byte order, as `triggers` lists them. */
enum { BLEEDING_METER, BURN_METER, FREEZE_METER, POISON_METER, SHOCK_METER, STAGGER_METER, METERS };

enum { BLEEDING_PULSE, BURNING_PULSE, POISON_PULSE, PULSES };
enum { OD_DOCS, OD_CURRENT, OD_2_4_2 };
enum block_failure { NO_FAILURE, FAILED_NO_STAMINA, FAILED_EXHAUSTED, FAILED_STAGGERED };

/* A player takes each of these attributes from a `natural_` setting, unless it is stated. */
enum overhauled_attribute {
	OD_ADDITIONAL = FIRST_STAT(OVERHAULED), /* by attack type, like the next three */
	OD_INCREASED = OD_ADDITIONAL + ATTACK_TYPES,
	OD_RESISTANCE = OD_INCREASED + ATTACK_TYPES,
	OD_BLOCKED = OD_RESISTANCE + ATTACK_TYPES,
	OD_METER_MAX = OD_BLOCKED + ATTACK_TYPES, /* by meter, like the next four */
	OD_DURATION = OD_METER_MAX + METERS,
	OD_DECAY_PERIOD = OD_DURATION + METERS,
	OD_DECAY = OD_DECAY_PERIOD + METERS,
	OD_DECAY_DELAY = OD_DECAY + METERS,
	OD_BLOCKED_PHYSICAL = OD_DECAY_DELAY + METERS,
	OD_MANA_SHARE,
	OD_STAMINA_SHARE,
	OD_BLOCK_FORCE,
	OD_PARRY_WINDOW,
	OD_PARRY_MULTIPLIER,
	OD_PARRY_COST,
	OD_BLOCK_COST,
	OD_ATTRIBUTE_END
};

enum overhauled_stat {
	OD_CAN_PARRY = OD_ATTRIBUTE_END,
	OD_PARRIES_ATTACKS,
	OD_UNBLOCKABLE,
	OD_MOVING,
	OD_BLEEDING_PROTECTION,
	OD_FROST_PROTECTION,
	OD_LIGHTNING_PROTECTION,
	OD_POISON_PROTECTION,
	OD_FIRE_ASPECT,
	OD_FROST_ASPECT,
	OD_LIGHTNING_ASPECT,
	OD_POISON_ASPECT,
};

enum overhauled_input { OD_APPLIES_BLEEDING = FIRST_INPUT(OVERHAULED) };

enum overhauled_setting {
	OD_NATURAL = FIRST_SETTING(OVERHAULED), /* see NATURAL() */
	/* Vectors, by attack type. */
	OD_DEFAULT_SPLIT = OD_NATURAL + OD_ATTRIBUTE_END - OD_ADDITIONAL,
	OD_BLEEDING_WEIGHTS = OD_DEFAULT_SPLIT + ATTACK_TYPES,
	OD_STAGGER_WEIGHTS = OD_BLEEDING_WEIGHTS + ATTACK_TYPES,
	OD_APPLIED_WEIGHTS = OD_STAGGER_WEIGHTS + ATTACK_TYPES,
	OD_BLOCK_FORCE_WEIGHTS = OD_APPLIED_WEIGHTS + ATTACK_TYPES,
	OD_ARMOR_WEIGHTS = OD_BLOCK_FORCE_WEIGHTS + ATTACK_TYPES,
	OD_KNOCKBACK_WEIGHTS = OD_ARMOR_WEIGHTS + ATTACK_TYPES,
	OD_PROTECTION_WEIGHTS = OD_KNOCKBACK_WEIGHTS + ATTACK_TYPES,
	/* By meter. */
	OD_EFFECT_ID = OD_PROTECTION_WEIGHTS + ATTACK_TYPES,
	OD_DURATION_ADDS = OD_EFFECT_ID + METERS,
	OD_AMPLIFIER_ADDS = OD_DURATION_ADDS + METERS,
	OD_PULSE_PERIOD = OD_AMPLIFIER_ADDS + METERS, /* by pulse, like the next */
	OD_PULSE_DAMAGE = OD_PULSE_PERIOD + PULSES,
	OD_MOVING_DOUBLES = OD_PULSE_DAMAGE + PULSES,
	OD_ENABLED,
	OD_NO_JUMP_CRIT,
	OD_BLOCKING_OVERHAUL,
	OD_ARMOR_OVERHAUL,
	OD_KNOCKBACK_OVERHAUL,
	OD_PROTECTION_OVERHAUL,
	OD_DEBUG_LOG,
	OD_FLAT_BLOCK,
	OD_BLOCK_NEEDS_STAMINA,
	OD_BLOCK_KNOCKBACK_FACTOR,
	OD_USE_TOUGHNESS,
	OD_FLAT_ARMOR,
	OD_PROTECTION_PER_LEVEL,
	OD_KNOCKBACK_FACTOR,
	OD_DAMAGE_INTERRUPTS,
	OD_KNOCKBACK_INTERRUPTS,
	OD_HIT_STUN,
	OD_STUN_DURATION,
	OD_STUN_THRESHOLD,
	OD_STUN_COUNTER,
	OD_STUN_EFFECT_ID,
	OD_STUN_MOVEMENT,
	OD_STUN_ATTACK_SPEED,
	OD_CHILL_EFFECT_ID,
	OD_CHILL_DURATION,
	OD_CHILL_DURATION_ADDS,
	OD_CHILL_AMPLIFIER_ADDS,
	OD_CHILL_MOVEMENT,
	OD_CHILL_ATTACK_SPEED,
	OD_NATURAL_TOUGHNESS,
	OD_NATURAL_MAX_STAMINA,
	OD_NATURAL_STAMINA_REGENERATION,
	OD_HAS_BLOCKING_MOD,
	OD_HAS_STAMINA_MOD,
	OD_HAS_MANA_MOD,
	OD_HAS_ENCHANTMENT_PACK,
	/* Hidden: where the editions differ. */
	OD_BLOCK_NEEDS_ONE_STAMINA,
	OD_BLOCKS_EACH_TYPE,
	OD_EXHAUSTED_IS_GUARDED,
	OD_BLOCK_FORCE_ADDS_DAMAGE,
	OD_PLAIN_ARMOR,
	OD_BASE_TOUGHNESS,
	OD_RESISTS_GENERIC,
	OD_PUSH_NEEDS_OVERHAUL,
	OD_LEAST_BLEEDING,
	OD_POISON_TWICE,
	OD_SHARES_REFILL,
	OD_OLD_TAGS,
	OD_SETTING_END
};

#define NATURAL(attribute) (OD_NATURAL + (attribute)-OD_ADDITIONAL)

enum overhauled_outcome {
	OD_BLOCK_FAILURE = FIRST_OUTCOME(OVERHAULED),
	OD_ATTACKER_STAGGER,
	OD_RECOIL,
	OD_PUSH,
	OD_APPLIED,
	OD_TRIGGERS,
	OD_CHILLED_TICKS,
	OD_HIT_STUN_TICKS,
	OD_INTERRUPTS,
	OD_MOVEMENT_FACTOR,
	OD_ATTACK_SPEED_FACTOR,
	OD_METER_AFTER, /* by meter */
};

enum overhauled_state {
	OD_METER = FIRST_STATE(OVERHAULED), /* by meter, like the next */
	OD_FILLED_AT = OD_METER + METERS,
	OD_PULSING_UNTIL = OD_FILLED_AT + METERS, /* by pulse, like the next two */
	OD_PULSED_AT = OD_PULSING_UNTIL + PULSES,
	OD_PULSE_LEVEL = OD_PULSED_AT + PULSES,
	OD_STAMINA = OD_PULSE_LEVEL + PULSES,
	OD_STAMINA_RETURNS_AT,
	OD_MANA,
	/* Worked out at spawning. */
	OD_HAS_BONUSES,
	OD_HAS_ASPECTS,
	OD_HAS_RESISTANCE,
	OD_FULL_AT,                                             /* by meter */
	OD_TOTAL_RESISTANCE = OD_FULL_AT + METERS,              /* by attack type */
	OD_BLOCK_STRENGTH = OD_TOTAL_RESISTANCE + ATTACK_TYPES, /* likewise */
	OD_HAS_BLOCK_STAT = OD_BLOCK_STRENGTH + ATTACK_TYPES,
	OD_STATE_END
};

#define OD_NAMESPACE "overhauleddamage:"
#define SPLIT_ENTRY "damage_type_multipliers."
#define STUN_ENTRY "hit_stun_settings."

struct vector {
	float of[ATTACK_TYPES];
};

struct hit_stun {
	double ticks, threshold;
};

/* What the maps and tags say of one damage type. */
struct type_rules {
	const struct vector *split;  /* NULL for the default */
	const struct hit_stun *stun; /* likewise */
	bool is_true;
	bool bleeds;
};

extern const struct fields overhauled_stats, overhauled_settings, overhauled_inputs,
	overhauled_outcomes;
extern const struct edition overhauled_editions[3];
extern const struct loader overhauled_loader;
extern const struct timing overhauled_timing;
extern const char *const attack_type_names[ATTACK_TYPES];
extern const char *const meter_names[METERS];

/* Without enchantments. */
static inline double base_attribute(const struct hit *hit, const struct fighter *fighter, int slot)
{
	if (is_player(fighter) && !stat_given(fighter, slot))
		return setting_of(hit, NATURAL(slot));
	return stat_of(fighter, slot);
}

static inline float meter_maximum(const struct fighter *fighter, int meter)
{
	return (float)fighter->now[OD_FULL_AT + meter];
}

static inline const struct type_rules *type_rules(const struct hit *hit)
{
	return (const struct type_rules *)hit->rules->data[OVERHAULED] + hit->type->index;
}

/* vector.c */
struct vector vector_from(const double numbers[static ATTACK_TYPES]);
struct vector setting_vector(const struct hit *hit, int first);
float vector_sum(const struct vector *vector);

/* The dot product with a vector of settings, summed left to right. */
float weigh(const struct hit *hit, const struct vector *vector, int weights);

/* "bashing 6 + fire 2", and "bashing 6 x 0.75 + fire 2 x 0"; for `explain` only. */
const char *vector_text(struct hit *hit, const struct vector *vector);
const char *weighing_text(struct hit *hit, const struct vector *vector, int weights);
void cite_weights(const struct hit *hit, const struct vector *vector, int weights);

/* attributes.c: with enchantments, and held in range. */
void add_up_attributes(const struct hit *hit, struct fighter *fighter);
double effect_ticks(const struct hit *hit, const struct fighter *fighter, int meter);
void cite_attribute(const struct hit *hit, const struct fighter *fighter, int slot, bool always);

/* Vanilla's, less what the mod's data pack has turned into attributes. */
float overhauled_protection_points(const struct hit *hit);

/* types.c */
void overhauled_seed(struct rules *rules);
bool overhauled_declare(struct loading *loading);
bool overhauled_prepare(struct loading *loading);
bool overhauled_knows_damage_type(const char *name);
const struct damage_type *overhauled_basic_attack(struct hit *hit);
void put_split(struct rules *rules, const char *id, struct vector split, const struct place *place);

/* block.c */
void find_block_strengths(const struct hit *hit, struct fighter *fighter);

/* Returns whether the hit counts as guarded. */
bool overhauled_block(struct hit *hit, struct vector *amounts);

/* mitigate.c */
void overhauled_mitigate(struct hit *hit, struct vector *amounts);

/* meters.c */
void meter_raise(struct hit *hit, struct fighter *fighter, int meter, float amount);

/* Inline, as a hit has nothing for most meters. */
static inline void meter_add(struct hit *hit, struct fighter *fighter, int meter, float amount)
{
	if (!(amount <= 0))
		meter_raise(hit, fighter, meter, amount);
}

bool meter_is_full(const struct hit *hit, const struct fighter *fighter, int meter);
void overhauled_effects(struct hit *hit, const struct vector *amounts, bool guarded);
void overhauled_aspects(struct hit *hit);
double overhauled_movement_factor(const struct hit *hit);
double overhauled_attack_speed_factor(const struct hit *hit);
void overhauled_report_meters(struct hit *hit);

/* pools.c */
void overhauled_spawn_pools(struct hit *hit, struct fighter *fighter);
void spend_stamina(struct hit *hit, float amount);
void overhauled_regenerate(struct hit *hit);

/* Shares the applied damage out among mana, stamina and health. */
void overhauled_hurt(struct hit *hit, float applied);

/* time.c */
void overhauled_start_effect(struct hit *hit, const char *id, int level, double until);
void overhauled_restate_meters(struct hit *hit, struct fighter *fighter);

/* probes.c */
void overhauled_add_probes(struct probes *probes);

#endif
