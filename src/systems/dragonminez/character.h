/* A fighter as the mod sees it: its class, six stats and forms, and what follows from them. */
#ifndef SYSTEMS_DRAGONMINEZ_CHARACTER_H
#define SYSTEMS_DRAGONMINEZ_CHARACTER_H

#include "systems/dragonminez/records.h"

/* A view that lasts until the fighter's forms change. */
struct character {
	const struct hit *hit;
	const struct fighter *fighter;
	const struct record *class;             /* NULL if it is no character sheet */
	const struct record *mob;               /* its entry in entities.json, or NULL */
	const struct record *forms[FORM_SLOTS]; /* the active ones; either may be NULL */
	const struct record *best_form;         /* on which Ultimate builds, or NULL */
	double points[BASE_STATS];
};

static inline double class_number(const struct character *character, int key)
{
	return record_number(character->hit, character->class, key);
}

static inline bool is_transformed(const struct character *character)
{
	return character->forms[OWN_FORM] || character->forms[STACK_FORM];
}

/* identity.c. The first looks the names up, and fails the hit if one is unknown. */
struct character dmz_read_character(const struct hit *hit, const struct fighter *fighter);
void dmz_spawn_character(const struct hit *hit, struct fighter *fighter);

/* Of a fighter that has been spawned. */
struct character dmz_character(const struct hit *hit, const struct fighter *fighter);

static inline bool has_class(const struct fighter *fighter)
{
	return state_flag(fighter, DMZ_CLASS_RECORD);
}

/* level.c */
void dmz_share_points(struct character *character);
void dmz_check_points(const struct character *character);
double dmz_level(const struct character *character);

/* forms.c */

/* On a stat, FORM_STR to FORM_STM: the forms' and the stated one together. */
double dmz_multiplier(const struct character *character, enum form_key key);
double dmz_power_multiplier_on_res(const struct character *character);
double dmz_form_speed(const struct character *character);

/* The product of one key over the active forms. */
double dmz_form_product(const struct character *character, enum form_key key);

/* What the forms take from one pool each second. */
struct drain {
	double strength; /* before the pool and the damage count; it also slows regeneration */
	double points;
};

struct drain dmz_form_drain(const struct character *character, enum form_key key);
void dmz_check_forms(const struct character *character);
void dmz_trace_forms(const struct character *character);

/* character.c: each is the stat if that is given, else what follows from the others. */
extern const int dmz_mob_stats[MOB_KEYS];
double dmz_release(const struct fighter *fighter); /* as a fraction */
double dmz_max_health(struct hit *hit, const struct fighter *fighter);
double dmz_health_of(struct hit *hit, const struct character *character); /* its maximum */
double dmz_max_stamina(const struct character *character);                /* or infinite */
double dmz_max_ki(const struct character *character);                     /* or infinite */

enum multipliers { WITHOUT_MULTIPLIERS, WITH_MULTIPLIERS };

double dmz_melee_damage(const struct character *character, enum multipliers multipliers);
double dmz_strike_damage(const struct character *character, enum multipliers multipliers);
double dmz_ki_damage(const struct character *character, enum multipliers multipliers);
double dmz_speed(const struct hit *hit, const struct fighter *fighter);
double dmz_battle_power(const struct hit *hit, const struct fighter *fighter);

/* The worth of a point rises from `first` to `last` at the knee, and stays there. */
double dmz_curve(const struct hit *hit, double points, double first, double last, int knee_setting);

/* defense.c */
void dmz_spawn_armor(struct hit *hit, struct fighter *fighter);
double dmz_defense_scaling(const struct character *character);
double dmz_max_poise(const struct hit *hit, const struct fighter *fighter);

/* Works out the defender's defense at the part struck, once a hit, into its two outcomes. */
void dmz_find_defense(struct hit *hit);

/* passives.c */
double dmz_health_share(const struct fighter *fighter);
void dmz_spawn_stacks(const struct character *character, struct fighter *fighter);
void dmz_count_swing(struct hit *hit);
double dmz_stack_penetration(const struct character *character);
double dmz_stack_stamina_factor(const struct character *character, double time);
double dmz_passive_critical_chance(const struct character *character);
double dmz_passive_strike_factor(const struct character *character, const struct fighter *target);
double dmz_passive_cooldown(const struct character *character, double ticks);

/* `health` and `stamina` are a second's gains, and `share` is how much health it has left. */
double dmz_passive_healing(const struct character *character, double health, double stamina,
                           double share);

#endif
