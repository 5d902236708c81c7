#include "engine/probes.h"
#include "systems/vanilla/vanilla.h"

static void probe_armor_set(struct probes *probes, const char *material)
{
	static const char *const attacks[] = {
		"zombie,attacker=zombie",
		"sword,attacker=player,attacker.weapon=diamond_sword,position=chest",
		"arrow,attacker=skeleton,damage_type=arrow,damage=5,position=head",
		"creeper,attacker=creeper,damage_type=explosion,damage=20",
		"warden,attacker=warden",
	};

	for (size_t i = 0; i < COUNT_OF(attacks); i++)
		probe(probes,
		      "%s armor against %s,"
		      "defender.helmet=%s_helmet,defender.chestplate=%s_chestplate,"
		      "defender.leggings=%s_leggings,defender.boots=%s_boots",
		      material, attacks[i], material, material, material, material);
}

/* A type that the other side lacks is legal there only with a namespace. */
static void probe_damage_type(struct probes *probes, const struct damage_type *type)
{
	bool bare = !strchr(type->id, ':') && !damage_types_find(&probes->other->types, type->name);
	const char *name = probe_text(probes, type->name);

	probe(probes, "%s,attacker=dummy,damage_type=%s%s,damage=3", name, bare ? "minecraft:" : "",
	      name);
	probe(probes,
	      "%s against armor and shield,attacker=dummy,damage_type=%s%s,damage=3,blocking=1,"
	      "defender.helmet=iron_helmet,defender.armor=10,defender.helmet_protection=2,defender."
	      "chestplate_protection=2,defender."
	      "resistance=1",
	      name, bare ? "minecraft:" : "", name);
}

static void probe_weapon(struct probes *probes, const char *name)
{
	const char *safe = probe_text(probes, name);

	probe(probes, "%s against a zombie,attacker=player,defender=zombie,attacker.weapon=%s",
	      safe, safe);
	probe(probes,
	      "%s against iron armor,attacker=player,position=chest,defender.armor_set=iron,"
	      "attacker.weapon=%s",
	      safe, safe);
	probe(probes, "%s against a shield,attacker=player,blocking=1,attacker.weapon=%s", safe,
	      safe);
	for (size_t i = 0; i < COUNT_OF(mob_moves); i++)
		if (mob_moves[i].weapon && same_name(mob_moves[i].weapon, name))
			probe(probes, "%s with its %s,attacker=%s,move=%s,position=chest",
			      mob_moves[i].mob, safe, mob_moves[i].mob, mob_moves[i].name);
}

static void probe_piece(struct probes *probes, const char *name, enum gear_slot slot)
{
	static const char *const positions[ARMOR_SLOTS] = {"head", "chest", "left_leg",
	                                                   "left_foot"};
	static const char *const attacks[] = {
		"a zombie,attacker=zombie",
		"a heavy blow,attacker=dummy,damage=7,defender.armor=8",
		"a fireball,attacker=dummy,damage_type=fireball,damage=4",
	};
	const char *safe = probe_text(probes, name);

	for (size_t i = 0; i < COUNT_OF(attacks); i++)
		probe(probes, "%s against %s,position=%s,defender.%s=%s", safe, attacks[i],
		      positions[slot], armor_slot_names[slot], safe);
}

static bool differs_in(const struct gear_item *own, const struct gear_item *other,
                       enum gear_slot slot)
{
	if (!gear_fits(own, slot) || !gear_fits(other, slot))
		return false;
	for (enum gear_cell cell = GEAR_ARMOR; cell < GEAR_SET; cell++)
		if (gear_cell_counts_in(cell, slot) && !gear_cells_equal(own, other, cell))
			return true;
	return false;
}

static void probe_changed_items(struct probes *probes)
{
	const struct name_map *items = &probes->rules->gear->items;

	for (size_t i = 0; i < items->count; i++) {
		const struct gear_item *own = items->items[i].value;
		const char *name = gear_name(own);
		const struct gear_item *other = name_map_get(&probes->other->gear->items, name);

		if (!other)
			continue;
		if (differs_in(own, other, GEAR_HAND))
			probe_weapon(probes, name);
		for (enum gear_slot slot = 0; slot < GEAR_HAND; slot++)
			if (differs_in(own, other, slot))
				probe_piece(probes, name, slot);
	}
}

void vanilla_add_probes(struct probes *probes)
{
	const struct damage_types *types = &probes->rules->types;

	probe(probes, "zombie,attacker=zombie");
	probe(probes, "zombie against a shield,attacker=zombie,blocking=1");
	probe(probes, "critical sword,attacker=player,defender=zombie,attacker.weapon=iron_sword,"
	              "attacker.critical=1");
	probe(probes, "blow to a spider,attacker=player,defender=spider");
	probe(probes, "Smite and Bane of "
	              "Arthropods,attacker=player,attacker.smite=1,attacker.bane_of_arthropods=2");
	probe_armor_set(probes, "leather");
	probe_armor_set(probes, "iron");
	probe_armor_set(probes, "diamond");
	for (size_t i = 0; i < types->count; i++)
		probe_damage_type(probes, types->items[i]);
	probe_changed_items(probes);
}
