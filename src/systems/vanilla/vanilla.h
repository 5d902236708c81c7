/* Minecraft's own combat, and the steps of it that the mods build on. Damage is a 32-bit float. */
#ifndef SYSTEMS_VANILLA_H
#define SYSTEMS_VANILLA_H

#include "data/minecraft.h"
#include "engine/loading.h"
#include "engine/pipeline.h"
#include "systems/registry.h"
#include "systems/vanilla/gear.h"

enum armor_slot { SLOT_HEAD, SLOT_CHEST, SLOT_LEGS, SLOT_FEET, ARMOR_SLOTS };

enum protection {
	PROTECTION_ALL,
	PROTECTION_FIRE,
	PROTECTION_BLAST,
	PROTECTION_PROJECTILE,
	PROTECTION_FALL,
	PROTECTIONS
};

enum difficulty { PEACEFUL, EASY, NORMAL, HARD };

enum vanilla_stat {
	MC_WEAPON = FIRST_STAT(VANILLA),
	MC_ATTACK_SPEED,
	MC_ATTACK_KNOCKBACK,
	MC_STRENGTH,
	MC_WEAKNESS,
	MC_SHARPNESS,
	MC_SMITE,
	MC_BANE_OF_ARTHROPODS,
	MC_BREACH,
	MC_DENSITY,
	MC_KNOCKBACK,
	MC_PIERCE_LEVEL,
	MC_CHARGE,
	MC_CRITICAL,
	MC_FALL_DISTANCE,
	MC_SPRINTING,
	MC_ARMOR,
	MC_ARMOR_TOUGHNESS,
	MC_KNOCKBACK_RESISTANCE,
	MC_RESISTANCE,
	MC_INVULNERABLE_TICKS,
	MC_LAST_DAMAGE,
	MC_UNDEAD, /* these five follow enum mob_trait */
	MC_ARTHROPOD,
	MC_FIRE_IMMUNE,
	MC_FALL_IMMUNE,
	MC_FREEZE_WEAK,
	MC_PIECE, /* by armor slot, like the next two */
	MC_PIECE_ARMOR = MC_PIECE + ARMOR_SLOTS,
	MC_PIECE_TOUGHNESS = MC_PIECE_ARMOR + ARMOR_SLOTS,
	MC_PROTECTION = MC_PIECE_TOUGHNESS + ARMOR_SLOTS,  /* by enum protection */
	MC_PIECE_PROTECTION = MC_PROTECTION + PROTECTIONS, /* by armor slot, then protection */
	MC_ARMOR_SET = MC_PIECE_PROTECTION + ARMOR_SLOTS * PROTECTIONS,
	MC_DAMAGE_TYPE,
	MC_POWER,
	MC_DRAW_TICKS,
	MC_REGENERATION,
	MC_NATURAL_REGENERATION,
	MC_SATURATED,
	MC_ARMOR_LIMIT,
	MC_TOUGHNESS_LIMIT,
	MC_MAX_HEALTH_LIMIT,
	MC_ATTACK_DAMAGE_LIMIT,
};

enum vanilla_input { MC_BLAST_POWER = FIRST_INPUT(VANILLA) };

/* The effects that pulse, in the order in which they do at one instant. */
enum pulsing_effect { BURNING, POISONED, WITHERING, REGENERATING, PULSING_EFFECTS };

enum vanilla_setting { MC_DIFFICULTY = FIRST_SETTING(VANILLA) };

enum vanilla_outcome {
	MC_SHIELD_WEAR = FIRST_OUTCOME(VANILLA),
	MC_SHIELD_DISABLED,
	MC_KNOCKBACK_DISTANCE,
};

enum vanilla_state {
	MC_GUARDED_UNTIL = FIRST_STATE(VANILLA), /* while the hurt timer is above 10 */
	MC_REMEMBERED_DAMAGE,
	MC_SHIELD_DOWN_UNTIL,
	MC_HAS_SWUNG,
	MC_SWUNG_AT,
	MC_BLINDED,    /* by its injuries */
	MC_BURNS_FROM, /* no pulse of fire comes before this, just after lava or flames */
	MC_FED_FOR,    /* the time below full health since food last healed it */
	MC_REGENERATES_SINCE,
	MC_PULSED, /* by pulsing effect: the end of the one that has had its pulse at this instant
	            */
	/* Worked out at spawning. */
	MC_ENTITY = MC_PULSED + PULSING_EFFECTS, /* see entity_of() */
	MC_REGENERATION_LEVEL,
	MC_PIECES_WORN,
	MC_PIECES_THAT_BURN,
	MC_TOTAL_ARMOR,
	MC_TOTAL_TOUGHNESS,
	MC_TOTAL_KNOCKBACK_RESISTANCE,
	MC_TOTAL_PROTECTION, /* by enum protection */
	MC_STATE_END = MC_TOTAL_PROTECTION + PROTECTIONS
};

/* A hit on its way through the steps. */
struct blow {
	float damage;
	bool sprint_hit; /* a charged hit at a sprint, which pushes harder */
	bool shielded;   /* stopped by a shield: no wear and no push follow */
	bool partial;    /* only its excess over the last hit got past the hurt timer */
};

/* The defender's motion, in blocks per tick. */
struct velocity {
	double away;
	double up;
	bool pushed;
};

#define HURT_TIMER_MS (10 * TICK_MS)
#define PLAIN_PUSH 0.4
#define STANDING_STILL ((struct velocity){.up = -0.0784})

struct piece {
	bool worn;
	bool fire_resistant;
	double armor, toughness, knockback_resistance;
	const struct gear_item *item; /* NULL if there is none, or only its numbers are given */
};

extern const struct fields vanilla_stats, vanilla_settings, vanilla_inputs, vanilla_outcomes;
extern const struct timing vanilla_timing;
extern const char *const armor_slot_names[ARMOR_SLOTS];
extern const char *const protection_names[PROTECTIONS];

/* Not floored. */
static inline struct armor vanilla_armor_total(const struct fighter *fighter)
{
	return (struct armor){(float)fighter->now[MC_TOTAL_ARMOR],
	                      (float)fighter->now[MC_TOTAL_TOUGHNESS]};
}

static inline double vanilla_protection_level(const struct fighter *fighter,
                                              enum protection protection)
{
	return fighter->now[MC_TOTAL_PROTECTION + protection];
}

static inline double vanilla_knockback_resistance(const struct fighter *fighter)
{
	return fighter->now[MC_TOTAL_KNOCKBACK_RESISTANCE];
}

/* One of the five flags from MC_UNDEAD on, which a power can set or clear. */
static inline bool vanilla_is(struct hit *hit, const struct fighter *fighter, int flag)
{
	return stat_with_powers(hit, fighter, flag, stat_of(fighter, flag)) != 0;
}

/* built_in.c */
void vanilla_populate(struct rules *rules);
bool vanilla_declare(struct loading *loading);
bool vanilla_knows_damage_type(const char *name);

/* attack.c: the attacker's damage, powers, immunity, difficulty and any borrowed dodge. */
struct blow vanilla_attack(struct hit *hit, bool allow_critical);
const struct damage_type *vanilla_basic_attack(struct hit *hit);

/* The type that the attacker or its weapon states for a basic attack; or empty. */
const char *vanilla_stated_type(const struct hit *hit);

/* melee.c */
struct blow vanilla_melee(struct hit *hit, bool allow_critical);

/* The attribute with Strength and Weakness, or the row's damage in its place. */
float vanilla_base_damage(struct hit *hit);

/* What a row deals that is neither melee nor a move. */
float vanilla_stated_damage(struct hit *hit);
void vanilla_warn_of_no_damage(const struct hit *hit);

/* By the attacker's attack speed, or 0 if it has none. */
double vanilla_attack_interval(struct hit *hit);

/* equipped.c: NULL for an empty slot, and for a name that is not known. */
const struct gear_item *vanilla_worn_item(const struct fighter *fighter, enum armor_slot slot);
const struct gear_item *vanilla_bare_hand(const struct gear *gear);

/* NULL if the name is not known; `&weapons[0]` for a bare hand. */
const struct weapon *vanilla_find_weapon(const struct fighter *attacker);

/* An attacker with no weapon of its own holds its move's. NULL if the name is not known. */
const struct gear_item *vanilla_held_item(const struct hit *hit);
void vanilla_warn_of_harmless_weapon(const struct hit *hit, const struct gear_item *item);

/* Each fails for a piece or a set that is not known, or a piece in the wrong slot. */
void vanilla_check_equipped(const struct hit *hit, const struct fighter *fighter,
                            const struct piece pieces[static ARMOR_SLOTS]);
bool vanilla_check_rosters(const struct rules *rules, struct diag *diag);

/* For `explain`: the cells of the item that a sheet gave. Takes NULL too. */
void vanilla_cite_item(const struct hit *hit, const struct gear_item *item);

/* moves.c: hooks for a combat system that has Minecraft's moves, which supplies these two. */
struct move_steps {
	const struct damage_type *(*melee_type)(struct hit *hit);
	void (*strike)(struct hit *hit); /* one hit, from vanilla_attack() on */
};

const struct damage_type *vanilla_choose_move(struct hit *hit, const struct move_steps *steps);
void vanilla_play_move(struct hit *hit, const struct move_steps *steps);
double vanilla_move_interval(struct hit *hit);
void vanilla_moves_of(const struct rules *rules, const struct combatant *attacker,
                      struct strings *names);

/* entities.c: by its nature or by its powers. */
bool vanilla_is_immune_to(struct hit *hit, const struct fighter *fighter, const char *effect);

/* shield.c */
double vanilla_shield(struct hit *hit, double amount);
bool vanilla_pierces(const struct hit *hit);

/* Freezing, the helmet rule and the hurt timer, which poison in body parts skips. May end the hit.
 */
void vanilla_after_block(struct hit *hit, struct blow *blow);

/* Empty for an empty slot; NULL for a piece that the row gives only by its numbers. */
const char *vanilla_piece_id(const struct fighter *fighter, enum armor_slot slot);

/* armor.c */
struct piece vanilla_piece(const struct fighter *fighter, enum armor_slot slot);

/* Looks up the four pieces, and fails the hit if one is not known. */
void vanilla_find_pieces(struct hit *hit, const struct fighter *fighter,
                         struct piece pieces[static ARMOR_SLOTS]);

/* The four pieces together, on top of `total`. */
struct piece vanilla_add_pieces(const struct piece pieces[static ARMOR_SLOTS], struct piece total);

/* Its own, its pieces' and its powers' armor together, held within its limits. */
struct piece vanilla_armor_attributes(struct hit *hit, const struct fighter *fighter,
                                      const struct piece pieces[static ARMOR_SLOTS]);
void vanilla_spawn_armor(struct hit *hit, struct fighter *fighter);
void vanilla_cite_armor(const struct hit *hit);

/* What is left of `damage` after this much armor. It counts nothing in the outcomes. */
float vanilla_pass_armor(struct hit *hit, float damage, struct armor armor);

/* The same for protection points. */
float vanilla_pass_protection(float damage, float points);

/* Whether this hit costs the piece durability, and how much a piece loses of `damage`. */
bool vanilla_wears(const struct hit *hit, struct piece piece);
float vanilla_wear(float damage);

/* Protection points that one level of this enchantment gives against the hit. */
int vanilla_protection_weight(const struct hit *hit, enum protection protection);

float vanilla_protection_points(const struct hit *hit);
int vanilla_resistance_level(const struct fighter *fighter);

/* Each returns the damage left, and adds to `mitigated`. */
float vanilla_armor(struct hit *hit, float damage);
float vanilla_resistance(struct hit *hit, float damage);
float vanilla_protection(struct hit *hit, float damage, float points);

/* knockback.c */
void vanilla_push(struct hit *hit, struct velocity *velocity, double strength, double resistance);

double vanilla_attack_knockback(struct hit *hit, const struct fighter *attacker);
void vanilla_own_pushes(struct hit *hit, const struct blow *blow, struct velocity *velocity);
void vanilla_launch(struct hit *hit, struct velocity velocity);
double vanilla_knockback_distance(const struct hit *hit);

/* system.c and probes.c */
double vanilla_max_health(struct hit *hit, const struct fighter *fighter);
void vanilla_add_probes(struct probes *probes);

#endif
