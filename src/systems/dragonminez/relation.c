/* Whom a player's swing may hit. */
#include "data/minecraft_ids.h"
#include "systems/dragonminez/entries.h"

static bool both_have(const struct hit *hit, int stat)
{
	return *stat_text(hit->attacker, stat) && *stat_text(hit->defender, stat);
}

static bool share(const struct hit *hit, int stat)
{
	return both_have(hit, stat) &&
	       same_name(stat_text(hit->attacker, stat), stat_text(hit->defender, stat));
}

bool dmz_are_sparring(const struct hit *hit)
{
	return input_flag(hit, DMZ_PARTY_PVP) && share(hit, DMZ_PARTY);
}

/* A row may change the kind of a built-in combatant and leave its entity behind. */
static const char *entity_of(const struct fighter *fighter)
{
	const char *entity = stat_text(fighter, STAT_ENTITY);

	if (stat_stated(fighter, STAT_ENTITY))
		return entity;
	if (is_player(fighter))
		return "player";
	return strcmp(entity, "player") == 0 ? "" : entity;
}

static enum creature creature_of(const struct fighter *fighter)
{
	if (stat_given(fighter, DMZ_CREATURE))
		return (enum creature)stat_of(fighter, DMZ_CREATURE);
	if (id_list_has(monster_entities, entity_of(fighter)))
		return CREATURE_MONSTER;
	return id_list_has(animal_entities, entity_of(fighter)) ? CREATURE_ANIMAL : CREATURE_OTHER;
}

static enum relation because(struct hit *hit, enum relation relation, const char *reason)
{
	TRACE(hit, STAGE_ATTACK, "the defender is %s, by %s", relation_names[relation], reason);
	return relation;
}

static enum relation relation_of(struct hit *hit)
{
	const struct fighter *defender = hit->defender;

	if (stat_given(defender, DMZ_DISPOSITION))
		return because(hit, (enum relation)stat_of(defender, DMZ_DISPOSITION),
		               "its own disposition");
	if (share(hit, DMZ_PARTY))
		return because(hit, dmz_are_sparring(hit) ? RELATION_HOSTILE : RELATION_FRIENDLY,
		               "their party");
	if (both_have(hit, DMZ_TEAM))
		return because(hit, share(hit, DMZ_TEAM) ? RELATION_FRIENDLY : RELATION_HOSTILE,
		               "their teams");
	const struct entry *entry = dmz_find_relation(hit->rules, entity_of(defender));

	if (entry)
		return because(hit, *(const enum relation *)entry->data, entry->key);
	int setting = DMZ_RELATION_TO + (int)creature_of(defender);
	enum relation relation = because(hit, (enum relation)setting_of(hit, setting), "default");

	CITE(hit, {OF_RULES(setting)});
	return relation;
}

const char *dmz_why_not_a_target(struct hit *hit)
{
	enum relation relation = relation_of(hit);

	set_outcome(hit, DMZ_OUT_RELATION, relation);
	if (relation == RELATION_FRIENDLY)
		return "a swing passes friends by";
	if (relation == RELATION_NEUTRAL && !input_flag(hit, DMZ_CROSSHAIR))
		return "a neutral target is hit only under the crosshair";
	if (input_flag(hit, DMZ_RIDING) && !setting_flag(hit, DMZ_HIT_MOUNT) &&
	    creature_of(hit->defender) != CREATURE_MONSTER)
		return "allowAttackingMount is off";
	return NULL;
}
