#include "systems/dragonminez/entries.h"

static const void *kept(struct rules *rules, const void *data, size_t size)
{
	return memcpy(arena_allocate(&rules->memory, 1, size), data, size);
}

static void put(struct rules *rules, const char *key, const char *value, const void *data,
                const struct place *place)
{
	rules_put_entry(rules, &(struct entry){&dragonminez_system, key, value, .place = place,
	                                       .data = data});
}

void dmz_put_relation(struct rules *rules, const char *entity, enum relation relation,
                      const struct place *place)
{
	put(rules, arena_printf(&rules->memory, RELATION_ENTRY "%s", entity),
	    relation_names[relation], kept(rules, &relation, sizeof(relation)), place);
}

void dmz_put_ki_weapon(struct rules *rules, const char *name, const struct ki_weapon *weapon,
                       const struct place *place)
{
	const char *key = arena_printf(&rules->memory, KI_WEAPON_ENTRY "%s", name);

	if (!weapon) {
		put(rules, key, "listed", NULL, place);
		return;
	}
	put(rules, key,
	    arena_printf(
		    &rules->memory,
		    "damage %.15g + %.15g x Ki Damage; ki %.15g + %.15g x drain; speed %.15g%s%s",
		    weapon->of[KI_BASE_DAMAGE], weapon->of[KI_SCALING_DAMAGE],
		    weapon->of[KI_BASE_COST], weapon->of[KI_SCALING_COST],
		    weapon->of[KI_ATTACK_SPEED], *weapon->combo ? "; moveset " : "", weapon->combo),
	    kept(rules, weapon, sizeof(*weapon)), place);
}

/* The first match wins, so a line is known by its place in the list, counted from 1. */
void dmz_put_fallback(struct rules *rules, size_t index, struct fallback fallback,
                      const struct place *place)
{
	put(rules, arena_printf(&rules->memory, FALLBACK_ENTRY "%zu", index + 1),
	    arena_printf(&rules->memory, "%s -> %s", fallback.pattern, fallback.category),
	    kept(rules, &fallback, sizeof(fallback)), place);
}

static const struct entry *find(const struct rules *rules, const char *prefix, const char *name)
{
	char key[2 * LIST_ITEM_SIZE];

	if (!*name || strlen(name) >= LIST_ITEM_SIZE)
		return NULL;
	stpcpy(stpcpy(key, prefix), name);
	return rules_entry(rules, key);
}

const struct entry *dmz_find_relation(const struct rules *rules, const char *entity)
{
	return find(rules,
	            strchr(entity, ':') ? RELATION_ENTRY : RELATION_ENTRY "minecraft:", entity);
}

const struct entry *dmz_find_ki_weapon_entry(const struct rules *rules, const char *name)
{
	return find(rules, KI_WEAPON_ENTRY, name);
}

int dmz_ki_weapon_slot(const char *name)
{
	for (int i = 0; i < STOCK_KI_WEAPONS; i++)
		if (same_name(name, stock_ki_weapons[i]))
			return DMZ_KI_WEAPONS + i * KI_WEAPON_FIELDS;
	return 0;
}

void dmz_seed(struct rules *rules)
{
	dmz_put_relation(rules, "minecraft:player", RELATION_HOSTILE, NULL);
	dmz_put_relation(rules, "minecraft:villager", RELATION_NEUTRAL, NULL);
	dmz_put_relation(rules, "minecraft:iron_golem", RELATION_NEUTRAL, NULL);
	dmz_put_relation(rules, "guardvillagers:guard", RELATION_NEUTRAL, NULL);
	for (size_t i = 0; i < STOCK_KI_WEAPONS; i++)
		dmz_put_ki_weapon(rules, stock_ki_weapons[i], NULL, NULL);
	for (size_t i = 0; i < STOCK_FALLBACK_COUNT; i++)
		dmz_put_fallback(rules, i, stock_fallbacks[i], NULL);
	dmz_seed_records(rules);
}
