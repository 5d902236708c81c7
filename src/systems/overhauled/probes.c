#include "engine/probes.h"
#include "systems/overhauled/overhauled.h"

#define PARRYING                                                                                   \
	"blocking=1,defender.can_parry=1,defender.parries_attacks=1,defender.blocked_physical_"    \
	"damage=30"
#define SHIELD                                                                                     \
	"blocking=1,defender.blocked_physical_damage=50,defender.blocked_poison_damage=50,"        \
	"defender.blocked_fire_damage=50,defender.blocked_frost_damage=50,"                        \
	"defender.blocked_lightning_damage=50"

/* Players on both sides, so that the natural_ settings are in play. */
static void probe_attack_type(struct probes *probes, const char *type)
{
	static const char *const defences[] = {
		"on a player,damage=3",
		"on a heavy hit,damage=45,defender.max_health=200",
		"on "
		"armor,damage=3,defender.armor=10,defender.armor_toughness=2,defender.protection=4",
		"with bleeding,damage=3,applies_bleeding=1",
		"on a bare shield,damage=3,blocking=1",
		"on a shield,damage=3," SHIELD,
	};

	for (size_t i = 0; i < COUNT_OF(defences); i++)
		probe(probes, "%s %s,attacker=player,position=chest,damage_type=%s", type,
		      defences[i], type);
}

static void probe_guard(struct probes *probes)
{
	double middle;

	probe(probes, "parry at once,attacker=zombie,block_ticks=0," PARRYING);
	probe(probes, "parry after 2 ticks,attacker=zombie,block_ticks=2," PARRYING);
	if (probe_between(probes, NATURAL(OD_PARRY_WINDOW), &middle))
		probe(probes,
		      "parry between the two windows,attacker=zombie,block_ticks=%.0f," PARRYING,
		      ceil(middle));
	probe(probes, "new block,attacker=zombie,blocking=1,block_ticks=0");
	probe(probes, "block with no stamina,attacker=zombie,defender.stamina=0," SHIELD);
	probe(probes, "block with little stamina,attacker=zombie,defender.stamina=0.5," SHIELD);
	probe(probes, "block by a mob with little "
	              "stamina,attacker=zombie,defender=zombie,defender.stamina=0.5," SHIELD);
	probe(probes,
	      "block that "
	      "exhausts,attacker=zombie,defender.attack_blocking_action_stamina_cost=12," SHIELD);
	probe(probes, "flat block,attacker=zombie,blocking=1,defender.blocked_physical_damage=1,"
	              "rule.blocked_damage_calculation_works_with_flat_values=1");
	probe(probes, "block of a warden,attacker=warden," SHIELD);
}

void overhauled_add_probes(struct probes *probes)
{
	double middle;

	for (int type = 0; type < ATTACK_TYPES; type++)
		probe_attack_type(probes, attack_type_names[type]);
	probe_guard(probes);
	probe(probes, "easily stunned,attacker=zombie,defender.max_stagger_build_up=0");
	probe(probes,
	      "easily stunned by a "
	      "blade,attacker=vindicator,damage_type=melee,defender.max_stagger_build_up=0");
	if (probe_between(probes, OD_STUN_THRESHOLD, &middle))
		probe(probes,
		      "stun between the two "
		      "thresholds,attacker=zombie,defender.max_stagger_build_up=%.6f",
		      clamp(middle, -1, 1024));
	probe(probes, "mana and stamina take a share,attacker=zombie,defender.max_mana=10,"
	              "defender.damage_taken_from_mana_multiplier=0.25,"
	              "defender.damage_taken_from_stamina_multiplier=0.25");
	probe(probes, "push without damage,attacker=zombie,damage_type=bashing,"
	              "rule.applied_damage_multipliers.bashing=0");
	probe(probes, "generic "
	              "resistance,attacker=dummy,damage_type=generic,damage=3,defender.generic_"
	              "resistance=50");
	probe(probes, "no knockback overhaul,attacker=zombie,rule.enable_knockback_overhaul=0");
	probe(probes, "armor by toughness,attacker=zombie,defender.armor=7.5,"
	              "rule.enable_armor_toughness_attribute=1");
	probe(probes, "Projectile Protection,attacker=skeleton,damage_type=arrow,damage=3,"
	              "defender.chestplate_projectile_protection=4");
}
