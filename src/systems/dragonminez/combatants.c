/* Classes and mobs as combatants that a row can name. */
#include "systems/dragonminez/dragonminez.h"

static const struct place built_in = {.origin = ORIGIN_BUILT_IN};

static struct combatant *add_like(struct roster *roster, const char *name, const char *model,
                                  const struct place *place)
{
	const struct combatant *base = roster_find(roster, model);
	struct combatant *combatant = roster_add(roster, name, place);

	combatant_inherit(roster, combatant, base);
	return combatant;
}

static struct combatant *add_character(struct roster *roster, const char *name,
                                       const struct record_id *id, const struct place *place)
{
	struct combatant *combatant = add_like(roster, name, "player", place);

	combatant_state(roster, combatant, DMZ_RACE, (union value){.text = id->race}, &built_in);
	combatant_state(roster, combatant, DMZ_CLASS, (union value){.text = id->name}, &built_in);
	combatant_state(roster, combatant, DMZ_LEVEL, (union value){1}, &built_in);
	return combatant;
}

/* A class that is called like a mob does not take that mob's name. */
void dmz_add_class_combatant(struct rules *rules, const struct record_id *id,
                             const struct place *place)
{
	struct roster *roster = &rules->roster;
	const char *name = arena_printf(&rules->memory, "%s/%s", id->race, id->name);

	if (name_map_get(&roster->by_name, name))
		return;
	if (!place)
		place = &built_in;
	add_character(roster, name, id, place);
	if (same_name(id->race, "human") && !roster_find(roster, id->name))
		add_character(roster, id->name, id, place)->groups = "classes";
}

static struct combatant *add_mob(struct roster *roster, const char *id, const struct place *place)
{
	struct combatant *mob = add_like(roster, id, "dummy", place);

	combatant_state(roster, mob, STAT_ENTITY, (union value){.text = mob->name}, &built_in);
	mob->groups = "enemies";
	if (starts_with(id, DMZ_NAMESPACE))
		roster_add_short_name(roster, mob);
	return mob;
}

void dmz_add_mob_combatant(struct rules *rules, const char *id, const union value *values,
                           const struct place *place)
{
	struct roster *roster = &rules->roster;
	struct combatant *mob = name_map_get(&roster->by_name, roster_short_name(roster, id));

	if (!place)
		place = &built_in;
	if (!mob)
		mob = add_mob(roster, id, place);
	for (enum mob_key key = 0; key < MOB_KEYS; key++)
		combatant_state(roster, mob, dmz_mob_stats[key],
		                (union value){most(1, values[key].number)}, place);
}
