/* The compiled-in tables, as combatants and damage types. */
#include "data/minecraft_ids.h"
#include "systems/vanilla/traits.h"
#include "systems/vanilla/vanilla.h"

#define NOT_HOSTILE                                                                                \
	"player|dummy|iron_golem|snow_golem|villager|wolf|polar_bear|bee|cow|pig|sheep|chicken"

static const struct place built_in = {.origin = ORIGIN_BUILT_IN};

static void state_number(struct rules *rules, struct combatant *combatant, int slot, double number)
{
	if (number != rules->stat_defaults[slot].number)
		combatant_state(&rules->roster, combatant, slot, (union value){number}, &built_in);
}

static void add_mob(struct rules *rules, const struct mob *mob)
{
	struct combatant *combatant = roster_add(&rules->roster, mob->name, &built_in);

	if (!list_has(NOT_HOSTILE, mob->name))
		combatant->groups = "hostile";
	combatant_state(&rules->roster, combatant, STAT_ENTITY, (union value){.text = mob->name},
	                &built_in);
	state_number(rules, combatant, STAT_KIND,
	             strcmp(mob->name, "player") ? KIND_MOB : KIND_PLAYER);
	state_number(rules, combatant, STAT_MAX_HEALTH, mob->max_health);
	state_number(rules, combatant, STAT_ATTACK_DAMAGE, mob->attack_damage);
	state_number(rules, combatant, STAT_WIDTH, mob->width);
	state_number(rules, combatant, STAT_HEIGHT, mob->height);
	state_number(rules, combatant, STAT_EYE_HEIGHT, mob->eye_height);
	state_number(rules, combatant, MC_ARMOR, mob->armor);
	state_number(rules, combatant, MC_KNOCKBACK_RESISTANCE, mob->knockback_resistance);
	state_number(rules, combatant, MC_ATTACK_KNOCKBACK, mob->attack_knockback);
	for (int slot = MC_UNDEAD; slot <= MC_FREEZE_WEAK; slot++)
		state_number(rules, combatant, slot, mob->traits >> (slot - MC_UNDEAD) & 1);
}

void vanilla_populate(struct rules *rules)
{
	for (size_t i = 0; i < COUNT_OF(mobs); i++)
		add_mob(rules, &mobs[i]);
	gear_populate(rules);
}

bool vanilla_declare(struct loading *loading)
{
	struct damage_types *types = &loading->rules->types;
	const char *ids = minecraft_damage_types;
	char id[LIST_ITEM_SIZE];

	while (list_next(&ids, '|', id))
		damage_types_add(types, id, vanilla_system.name);
	for (size_t i = 0; i < COUNT_OF(damage_type_tags); i++)
		tags_add(&types->tags, damage_type_tags[i].tag, damage_type_tags[i].members);
	tags_add(&types->tags, ALWAYS_SCALES_TAG, always_scaled_damage_types);
	tags_add(&types->tags, MELEE_TAG, "mob_attack|player_attack");
	return true;
}

bool vanilla_knows_damage_type(const char *name)
{
	return id_list_has(minecraft_damage_types, name);
}
