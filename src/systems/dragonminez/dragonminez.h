/*
 * DragonMineZ. Damage is a double, and is rounded to a float just where the game rounds it. Costs
 * are cut to whole points, so the order of the operations matters too.
 */
#ifndef SYSTEMS_DRAGONMINEZ_H
#define SYSTEMS_DRAGONMINEZ_H

#include "data/dragonminez.h"
#include "support/arithmetic.h"
#include "support/memory.h"
#include "systems/dragonminez/character.h"
#include "systems/vanilla/vanilla.h"

#define DMZ_NAMESPACE "dragonminez:"
#define EFFECT_STUNNED DMZ_NAMESPACE "stunned"
#define EFFECT_STAGGERED DMZ_NAMESPACE "staggered"
#define EFFECT_PARRIED DMZ_NAMESPACE "parried"
#define EFFECT_KNOCKED_DOWN DMZ_NAMESPACE "knocked_down"

/* The mod's own measure of defense is ours divided by this. */
#define DEFENSE_PER_POINT 0.12

/* In 2.2.1, the hard cap is at least this many times the soft cap. */
#define LEAST_CAP_RATIO 1.01

#define OFF_HAND_FACTOR 0.9

/* How near the adaptive defense's zero ratio may come to its parity ratio. */
#define LEAST_RATIO_GAP 0.0001

/* What the mod makes of a damage type. */
enum attack {
	ATTACK_OTHER,
	ATTACK_MELEE,
	ATTACK_KI,
	ATTACK_STRIKE,
	ATTACK_PROJECTILE,
	ATTACK_SURGE_BURST,
	ATTACK_KI_BURST,
	ATTACK_BYPASS,
};

/* What `prepare` makes. */
struct dmz_rules {
	const enum attack *attacks; /* by the index of a damage type */
	const struct records *records;
	const struct pattern *blacklist;
	const struct ready_fallback *fallbacks;
	size_t fallback_count;
};

struct ki_weapon {
	double of[KI_WEAPON_NUMBERS];
	const char *combo;
};

extern const struct fields dmz_stats, dmz_inputs, dmz_outcomes, dmz_settings;
extern const struct edition dmz_editions[DMZ_EDITIONS];
extern const char *const relation_names[RELATIONS];
extern const char *const stock_ki_weapons[STOCK_KI_WEAPONS];
extern const struct loader dmz_loader;
extern const struct timing dmz_timing;

static inline const struct dmz_rules *dmz_rules_of(const struct rules *rules)
{
	return rules->data[DRAGONMINEZ];
}

/* The moment at which a setting in ticks runs out, if it starts now. */
static inline double after_ticks(const struct hit *hit, int setting)
{
	return hit->time + setting_of(hit, setting) * TICK_MS;
}

/* types.c */
bool dmz_declare(struct loading *loading);
bool dmz_knows_damage_type(const char *name);
const enum attack *dmz_sort_types(struct rules *rules);
enum attack dmz_attack_of(const struct hit *hit);
bool dmz_is_swing(const struct hit *hit); /* a player's melee */

/* Why the mod's block and defense leave this hit alone, or NULL if they handle it. */
const char *dmz_why_unhandled(const struct hit *hit);

/* pools.c: spending adds to the cost outcomes. */
static inline double pool_of(const struct fighter *fighter, enum pool pool)
{
	return fighter->now[DMZ_POOL + (int)pool];
}

static inline double pool_max_of(const struct fighter *fighter, enum pool pool)
{
	return fighter->now[DMZ_POOL_MAX + (int)pool];
}

double to_quarters(double points);
void dmz_spawn_pools(const struct hit *hit, struct fighter *fighter);
void dmz_resize_pools(struct hit *hit, struct fighter *fighter); /* health too */
void dmz_set_powered_down(const struct hit *hit, struct fighter *fighter, bool down);

/* What the pool would hold if it were set to `points`. */
double dmz_stored(const struct fighter *fighter, enum pool pool, double points);
void dmz_gain(struct fighter *fighter, enum pool pool, double points);

/* What spending `price` would take from the pool, after rounding. */
double dmz_cost(const struct fighter *fighter, enum pool pool, double price);
void dmz_spend(struct hit *hit, struct fighter *fighter, enum pool pool, double price);
void dmz_after_spending_ki(struct hit *hit, struct fighter *fighter, double spent);
void dmz_empty(struct hit *hit, struct fighter *fighter, enum pool pool);

/* status.c */
bool dmz_is_stunned(const struct fighter *fighter);
bool dmz_is_guarding(const struct fighter *fighter);
bool dmz_was_parried(const struct fighter *fighter);
bool dmz_is_down(const struct fighter *fighter);
void dmz_stun(struct hit *hit, struct fighter *fighter, double ticks);
void dmz_spawn(struct hit *hit, struct fighter *fighter);
void dmz_report(struct hit *hit);

/* surge.c */
static inline bool is_charging(const struct fighter *fighter)
{
	return state_flag(fighter, DMZ_IS_CHARGING);
}

static inline bool is_surging(const struct fighter *fighter)
{
	return state_flag(fighter, DMZ_IS_SURGING);
}

void dmz_spawn_surge(const struct hit *hit, struct fighter *fighter);
void dmz_start_charge(struct hit *hit);
void dmz_stop_charge(struct fighter *fighter);
void dmz_interrupt_charge(struct hit *hit);
void dmz_lose_surge(const struct hit *hit, struct fighter *fighter);
void dmz_drain_surge(const struct hit *hit, struct fighter *fighter, double ki_spent);
bool dmz_has_full_ki(const struct fighter *fighter);
void dmz_move_surge_bar(struct hit *hit);
void dmz_note_ki_gain(struct hit *hit); /* for a defender whose ki was not full */
double dmz_next_surge_event(const struct hit *hit);
void dmz_play_surge_event(struct hit *hit);

/* burst.c: each sets the push, and may end the hit. */
double dmz_surge_burst(struct hit *hit);
void dmz_ki_burst(struct hit *hit);
void dmz_burst_push(struct hit *hit, int strength_setting, double falloff);

/* relation.c */
bool dmz_are_sparring(const struct hit *hit);
const char *dmz_why_not_a_target(struct hit *hit); /* NULL if the swing may hit */

/* weapon.c */
bool dmz_prepare_weapons(struct loading *loading, struct dmz_rules *prepared);
bool dmz_category_exists(const struct rules *rules, const char *category);
bool dmz_is_empty_handed(const struct fighter *fighter);
const struct mod_weapon *dmz_find_mod_weapon(const struct fighter *fighter); /* or NULL */

/* The item's damage and speed, which are a fist's if we do not know it. */
struct weapon dmz_held_item(const struct fighter *fighter);

/* Sets `weapon_category`, and says whether the item in the attacker's hand has one. */
bool dmz_categorise_weapon(struct hit *hit);

/* False if the attacker has none that works. `stock_slot` is its first setting, or 0. */
bool dmz_find_ki_weapon(const struct hit *hit, struct ki_weapon *weapon, int *stock_slot);
void dmz_free_scratch(void *scratch);

/* moveset.c */
void dmz_spawn_combo(struct fighter *fighter);
void dmz_categorise_empty_hand(struct hit *hit);

/* Each moves the attacker's combo on. The first returns this swing's multiplier. */
double dmz_take_step(struct hit *hit);
void dmz_miss_step(struct hit *hit);
float dmz_weapon_damage(struct hit *hit, double step);

/* techniques.c: `hit->move` is a struct stock_technique. */
struct record_id dmz_technique_id(const struct stock_technique *technique);
void dmz_moves_of(const struct rules *rules, const struct combatant *attacker,
                  struct strings *names);

/* Sets `hit->move` and returns its type; NULL if the hit is no technique. */
const struct damage_type *dmz_choose_technique(struct hit *hit);
double dmz_next_blow(struct hit *hit);          /* its damage; it may end the hit */
double dmz_technique_interval(struct hit *hit); /* in ticks */
double dmz_technique_ready_at(const struct hit *hit);

/* At a strike's first hit, how long the strike lasts; else 0. */
double dmz_strike_ticks(const struct hit *hit);

/* swing.c and pace.c. The first may end the hit. */
double dmz_swing(struct hit *hit);
double dmz_attack_interval(struct hit *hit);
double dmz_swing_interval(const struct hit *hit); /* in ticks */
void dmz_report_pace(struct hit *hit);

/* attack.c */
void dmz_check_attack(struct hit *hit); /* ends a hit that cannot happen */
double dmz_stated_damage(struct hit *hit);
double dmz_raw_damage(struct hit *hit, double blow); /* `blow` counts for a technique */
double dmz_penetration(struct hit *hit);

/* dodge.c and dash.c */
double dmz_dodge(struct hit *hit, double amount);
double dmz_ms_since_dash(const struct hit *hit);
bool dmz_evades_in_time(struct hit *hit);
void dmz_note_hurt(struct hit *hit);
void dmz_dash(struct hit *hit);

/* block.c: what is left of `defended`, which is `incoming` after defense. */
double dmz_block(struct hit *hit, double incoming, double defended);

/* mitigate.c: the first two return the damage left, and add to `mitigated`. */
double dmz_defend(struct hit *hit, double incoming);
double dmz_ki_protection(struct hit *hit, double incoming, double amount);
bool dmz_is_negated(const struct hit *hit, double incoming, double defended);

/* knockback.c, probes.c and probe_records.c */
void dmz_knock_back(struct hit *hit, double incoming, double taken);
void dmz_add_probes(struct probes *probes);
void dmz_probe_records(struct probes *probes);

#endif
