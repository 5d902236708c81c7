/* The mod's damage types, and what it makes of Minecraft's. */
#include "data/minecraft_ids.h"
#include "systems/dragonminez/dragonminez.h"
#include "systems/vanilla/traits.h"

static const struct {
	const char *name;
	enum attack attack;
} own_types[] = {
	{"ki", ATTACK_KI},
	{"strike", ATTACK_STRIKE},
	{"projectile", ATTACK_PROJECTILE},
	{"surge_burst", ATTACK_SURGE_BURST},
	{"ki_burst", ATTACK_KI_BURST},
};

bool dmz_declare(struct loading *loading)
{
	struct damage_types *types = &loading->rules->types;

	/* If vanilla is on, its tags are in already, and another system may have changed them. */
	if (!loading->rules->is_on[VANILLA] && !vanilla_declare(loading))
		return false;
	for (size_t i = 0; i < COUNT_OF(own_types); i++)
		damage_types_add(types, own_types[i].name, dragonminez_system.name);
	tags_add(&types->tags, "is_projectile", "ki|projectile");
	return true;
}

static enum attack own_attack(const char *name)
{
	for (size_t i = 0; i < COUNT_OF(own_types); i++)
		if (same_name(name, own_types[i].name))
			return own_types[i].attack;
	return ATTACK_OTHER;
}

bool dmz_knows_damage_type(const char *name)
{
	return own_attack(name) != ATTACK_OTHER;
}

const enum attack *dmz_sort_types(struct rules *rules)
{
	enum attack *attacks = arena_allocate(&rules->memory, rules->types.count, sizeof(*attacks));

	for (size_t i = 0; i < rules->types.count; i++) {
		const struct damage_type *type = rules->types.items[i];

		attacks[i] = own_attack(type->id);
		if (id_list_has(defense_bypassing_types, type->id))
			attacks[i] = ATTACK_BYPASS;
		else if (attacks[i] == ATTACK_OTHER && (type->traits & IS_PROJECTILE))
			attacks[i] = ATTACK_PROJECTILE;
	}
	return attacks;
}

enum attack dmz_attack_of(const struct hit *hit)
{
	return is_melee(hit) ? ATTACK_MELEE : dmz_rules_of(hit->rules)->attacks[hit->type->index];
}

bool dmz_is_swing(const struct hit *hit)
{
	return is_melee(hit) && is_player(hit->attacker);
}

const char *dmz_why_unhandled(const struct hit *hit)
{
	if (!is_player(hit->defender))
		return "the mod defends only players";
	return dmz_attack_of(hit) == ATTACK_BYPASS ? "this type bypasses the mod" : NULL;
}
