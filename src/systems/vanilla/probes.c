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
}
