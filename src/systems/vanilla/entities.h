/* What Minecraft's code does for one kind of mob alone: its moves and its immunities. */
#ifndef SYSTEMS_VANILLA_ENTITIES_H
#define SYSTEMS_VANILLA_ENTITIES_H

#include "systems/vanilla/vanilla.h"

/* A row of the table of moves, with its names looked up. */
struct move {
	const struct mob_move *row;
	const struct damage_type *type; /* NULL for the basic attack's */
	const struct gear_item *weapon; /* or NULL */
};

enum special_mob {
	NOT_SPECIAL,
	BLAZE,
	BREEZE,
	ENDERMAN,
	SPIDER,
	WITHER,
	WITHER_SKELETON,
	WARDEN,
};

struct entity {
	const struct mob *mob; /* NULL for the environment, and for one that is not built in */
	enum special_mob special;
	const struct move *moves;
	size_t move_count;
	const struct move *usual; /* or NULL */
};

/* The environment's moves are the hazards. The built-in mobs follow these two. */
enum { ENVIRONMENT, OTHER_ENTITY, FIRST_MOB, ENTITY_COUNT = FIRST_MOB + MOB_COUNT };

struct vanilla_data {
	struct entity entities[ENTITY_COUNT];
	struct move moves[MOB_MOVE_COUNT];
	struct move pulses[PULSING_EFFECTS]; /* of those that hurt */
	struct name_map entities_by_name;
};

static inline const struct vanilla_data *vanilla_data(const struct rules *rules)
{
	return rules->data[VANILLA];
}

static inline const struct entity *entity_of(const struct hit *hit, const struct fighter *fighter)
{
	const struct entity *entities = vanilla_data(hit->rules)->entities;

	if (fighter == hit->attacker && !has_attacker(hit))
		return &entities[ENVIRONMENT];
	return &entities[(size_t)fighter->now[MC_ENTITY]];
}

/* Only under vanilla and the systems built on it is the hit's move one of these. */
static inline bool has_minecrafts_moves(const struct rules *rules)
{
	return rules->combat == &vanilla_system || rules->combat->base == &vanilla_system;
}

static inline const struct move *move_of(const struct hit *hit)
{
	return hit->move && has_minecrafts_moves(hit->rules) ? hit->move : NULL;
}

/* entities.c */
bool vanilla_prepare(struct loading *loading);
const struct entity *entity_find(const struct rules *rules, const char *id, enum kind kind);
bool is_immune_by_nature(struct hit *hit, const struct fighter *fighter, const char *effect);

/* Why the defender's kind of mob is untouched by this hit; or NULL. */
const char *reason_it_cannot_be_hit(struct hit *hit);

/* move_damage.c: for any move but plain melee. May end the hit. */
float move_damage(struct hit *hit, const struct move *move);

/* pulses.c */
extern const struct mob_move pulse_rows[PULSING_EFFECTS];
void spawn_pulses(struct hit *hit, struct fighter *fighter);

/* What the ordinary health bar shows, whatever the defender's body. */
static inline double health_bar(const struct hit *hit)
{
	const struct fighter *defender = hit->defender;

	return defender->body->health_bar ? defender->body->health_bar(hit)
	                                  : defender->now[STATE_HEALTH];
}

#endif
