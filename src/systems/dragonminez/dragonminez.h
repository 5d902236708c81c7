/*
 * DragonMineZ. Damage is a double, and is rounded to a float just where the game rounds it. Costs
 * are cut to whole points, so the order of the operations matters too.
 */
#ifndef SYSTEMS_DRAGONMINEZ_H
#define SYSTEMS_DRAGONMINEZ_H

#include "data/dragonminez.h"
#include "support/arithmetic.h"
#include "systems/dragonminez/slots.h"
#include "systems/vanilla/vanilla.h"

#define DMZ_NAMESPACE "dragonminez:"
#define EFFECT_STUNNED DMZ_NAMESPACE "stunned"
#define EFFECT_STAGGERED DMZ_NAMESPACE "staggered"
#define EFFECT_PARRIED DMZ_NAMESPACE "parried"
#define EFFECT_KNOCKED_DOWN DMZ_NAMESPACE "knocked_down"

/* The mod's own measure of defense is ours divided by this. */
#define DEFENSE_PER_POINT 0.12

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
	const struct character_class *classes;
	size_t class_count;
	const struct pattern *blacklist;
	const struct ready_fallback *fallbacks;
	size_t fallback_count;
};

struct ki_weapon {
	double of[KI_WEAPON_NUMBERS];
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

/* classes.c */
void dmz_prepare_classes(struct rules *rules, struct dmz_rules *prepared);
const struct character_class *dmz_find_class(const struct dmz_rules *prepared, const char *race,
                                             const char *name);

/* NULL if it is no character sheet. An unknown class also fails the hit. */
const struct character_class *dmz_class_of(const struct hit *hit, const struct fighter *fighter);

/* sheet.c: each is the stat if that is given, else what follows from the others. */
void dmz_check_sheet(const struct hit *hit, const struct fighter *fighter);
double dmz_max_health(struct hit *hit, const struct fighter *fighter);
double dmz_max_stamina(const struct hit *hit, const struct fighter *fighter); /* or infinite */
double dmz_max_ki(const struct hit *hit, const struct fighter *fighter);      /* or infinite */
double dmz_max_poise(const struct hit *hit, const struct fighter *fighter);
double dmz_melee_damage(const struct hit *hit, const struct fighter *fighter, bool in_form);
double dmz_ki_damage(const struct hit *hit, const struct fighter *fighter);
double dmz_speed(const struct hit *hit, const struct fighter *fighter);
double dmz_battle_power(const struct hit *hit, const struct fighter *fighter);

/* Works out the defender's defense at the part struck, once a hit, into its two outcomes. */
void dmz_find_defense(struct hit *hit);
double dmz_defense_scaling(const struct hit *hit, const struct fighter *fighter);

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
void dmz_set_powered_down(const struct hit *hit, struct fighter *fighter, bool down);
void dmz_gain(struct fighter *fighter, enum pool pool, double points);

/* What spending `price` would take from the pool, after rounding. */
double dmz_cost(const struct fighter *fighter, enum pool pool, double price);
void dmz_spend(struct hit *hit, struct fighter *fighter, enum pool pool, double price);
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
void dmz_catch_up_ki(struct hit *hit);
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

/* Sets `weapon_category`, and says whether the item in the attacker's hand has one. */
bool dmz_categorise_weapon(struct hit *hit);

/* False if the attacker has none that works. `stock_slot` is its first setting, or 0. */
bool dmz_find_ki_weapon(const struct hit *hit, struct ki_weapon *weapon, int *stock_slot);
void dmz_free_scratch(void *scratch);

/* swing.c and pace.c. The first may end the hit. */
double dmz_swing(struct hit *hit);
double dmz_attack_interval(struct hit *hit);
void dmz_report_pace(struct hit *hit);

/* attack.c */
void dmz_check_attack(struct hit *hit); /* ends a hit that cannot happen */
double dmz_stated_damage(struct hit *hit);
double dmz_raw_damage(struct hit *hit);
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

/* knockback.c and probes.c */
void dmz_knock_back(struct hit *hit, double incoming, double taken);
void dmz_add_probes(struct probes *probes);

#endif
