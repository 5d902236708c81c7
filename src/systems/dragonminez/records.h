/*
 * Classes, forms, mobs and techniques: the records of the config folder. Each key of a record is
 * an entry of the rules, which a `rule.` column can set and `diff` can trace.
 */
#ifndef SYSTEMS_DRAGONMINEZ_RECORDS_H
#define SYSTEMS_DRAGONMINEZ_RECORDS_H

#include "engine/hit.h"
#include "systems/dragonminez/slots.h"

enum record_kind {
	RECORD_CLASS,
	RECORD_FORM,
	RECORD_MOB,
	RECORD_KI_TYPE,
	RECORD_STRIKE,
	RECORD_KINDS
};

enum class_key {
	SCALING_STR,
	SCALING_SKP,
	SCALING_STM,
	SCALING_DEF,
	SCALING_VIT,
	SCALING_PWR,
	SCALING_ENE,
	SCALING_DEF_MAX, /* this and the next have no value where they follow the scaling */
	SCALING_VIT_MAX,
	CLASS_BASE, /* by base stat */
	HEALTH_BASE = CLASS_BASE + BASE_STATS,
	HEALTH_PER_VIT,
	KI_BASE,
	KI_PER_ENE,
	STAMINA_BASE,
	STAMINA_PER_VIT,
	STAMINA_PER_RES,
	PASSIVE_ENABLED,
	WARRIOR_COMBO_HITS,
	WARRIOR_MAX_STACKS,
	WARRIOR_STAMINA_PER_STACK,
	WARRIOR_PENETRATION,
	WARRIOR_COMBO_TICKS,
	WARRIOR_STACK_TICKS,
	BERSERKER_LOW,
	BERSERKER_LOW_CRITICAL,
	BERSERKER_LOW_HEALING,
	BERSERKER_HIGH,
	BERSERKER_HIGH_CRITICAL,
	BERSERKER_HIGH_HEALING,
	ARTIST_BONUS,
	ARTIST_HIGH,
	ARTIST_LOW,
	TANK_STAMINA_SHARE,
	TANK_HEALING_BONUS,
	TANK_LOW_FACTOR,
	TANK_LOW,
	SPIRITUALIST_COOLDOWN,
	CLASS_KEYS
};

enum passive {
	PASSIVE_NONE,
	PASSIVE_WARRIOR,
	PASSIVE_BERSERKER,
	PASSIVE_ARTIST,
	PASSIVE_TANK,
	PASSIVE_SPIRITUALIST,
	PASSIVES
};

/* The first seven are in the order of the stats from DMZ_MULTIPLIER on. */
enum form_key {
	FORM_STR,
	FORM_SKP,
	FORM_DEF,
	FORM_VIT,
	FORM_PWR,
	FORM_ENE,
	FORM_STM,
	FORM_SPEED,
	FORM_SWING_DRAIN,
	FORM_ATTACK_SPEED,
	FORM_KI_DRAIN,
	FORM_STAMINA_DRAIN,
	FORM_HEALTH_DRAIN,
	FORM_MAX_MASTERY,
	FORM_MASTERED_STATS,
	FORM_MASTERED_COST,
	FORM_STACK_DRAIN,
	FORM_COMBO,
	FORM_STACKABLE,
	FORM_INCOMPATIBLE,
	FORM_EFFECTS,
	FORM_TRIGGER_ITEMS,
	FORM_DURATION_ITEMS,
	FORM_KEYS
};

enum mob_key { MOB_HEALTH, MOB_MELEE_DAMAGE, MOB_KI_DAMAGE, MOB_KEYS };

/* The ticks are a ki type's cast, and a strike's cooldown. */
enum technique_key { TECHNIQUE_DAMAGE, TECHNIQUE_COST, TECHNIQUE_TICKS, TECHNIQUE_KEYS };

struct record_id {
	enum record_kind kind;
	const char *race;  /* of a class or a form; empty for a stack form or a stand-in class */
	const char *group; /* of a form */
	const char *name;
	/* Filled in by dmz_name_record(). */
	const char *prefix; /* of its entries' keys, with the last dot */
	enum passive passive;
};

struct record {
	struct record_id id;
	size_t number; /* from 1, so that a fighter's state can hold it */
	union value of[CLASS_KEYS];
};

struct records {
	struct record **items;
	size_t count;
	size_t capacity;
	struct name_map by_prefix;
	/* Classes as RACE/CLASS, forms as RACE/GROUP.NAME and RACE/NAME, the rest by name. */
	struct name_map by_name[RECORD_KINDS];
};

/* record_keys.c: a key's slot is its index, and its name is its path within the record. */
extern const struct fields record_keys[RECORD_KINDS];
enum passive dmz_passive_of_class(const char *name);

/* Whether the record has that key, in the edition that runs. */
bool dmz_record_has_key(const struct rules *rules, const struct record_id *id, int key);

/* records.c */
const struct record_id *dmz_name_record(struct rules *rules, struct record_id id);

/* Fills `values` with what the game takes for a key that a file leaves out. */
void dmz_default_record(enum record_kind kind, union value values[CLASS_KEYS]);
void dmz_put_record_key(struct rules *rules, const struct record_id *id, int key, union value value,
                        const struct place *place);

/* Removes the forms that the group has so far, and records `forms` as its members. */
void dmz_replace_form_group(struct rules *rules, const struct record_id *const *forms, size_t count,
                            struct record_id group, const struct place *place);

/* NULL unless a file has given the group. */
const struct place *dmz_place_of_form_group(struct rules *rules, const struct record_id *group);
const struct records *dmz_gather_records(struct rules *rules);

/* NULL if there is none. `race` is NULL for the kinds that have none. */
const struct record *dmz_find_record(const struct rules *rules, enum record_kind kind,
                                     const char *race, const char *name);

/* As the row has it. */
union value record_value(const struct hit *hit, const struct record *record, int key);

static inline double record_number(const struct hit *hit, const struct record *record, int key)
{
	return record_value(hit, record, key).number;
}

/* For `explain`: where `count` keys from `key` on came from. */
void dmz_cite_record(const struct hit *hit, const struct record *record, int key, int count);

/* stock.c */
void dmz_seed_records(struct rules *rules);

/* The stock class of that name, in the edition that runs; false if there is none. */
bool dmz_stock_class(const struct rules *rules, const char *name, union value values[CLASS_KEYS]);

/* combatants.c: `place` is NULL for a stock one. */
void dmz_add_class_combatant(struct rules *rules, const struct record_id *id,
                             const struct place *place);
void dmz_add_mob_combatant(struct rules *rules, const char *id, const union value *values,
                           const struct place *place);

/* choices.c: the values of the stats that name a record. */
void dmz_list_classes(const struct rules *rules, struct strings *values);
void dmz_list_races(const struct rules *rules, struct strings *values);
void dmz_list_forms(const struct rules *rules, struct strings *values);
void dmz_list_stack_forms(const struct rules *rules, struct strings *values);
void dmz_list_ki_weapons(const struct rules *rules, struct strings *values);

#endif
