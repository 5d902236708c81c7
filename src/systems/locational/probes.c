#include "engine/probes.h"
#include "systems/locational/locational.h"

#define DIAMOND                                                                                    \
	"defender.helmet=diamond_helmet,defender.chestplate=diamond_chestplate,"                   \
	"defender.leggings=diamond_leggings,defender.boots=diamond_boots"

static void probe_part(struct probes *probes, const char *part)
{
	static const char *const hits[] = {
		"graze,damage=1.5",
		"wound,damage=3.5",
		"heavy blow,damage=7",
		"blow through diamond,damage=8," DIAMOND,
	};

	for (size_t i = 0; i < COUNT_OF(hits); i++)
		probe(probes, "%s: %s,attacker=dummy,position=%s", part, hits[i], part);
}

static void probe_hard_routes(struct probes *probes)
{
	if (probes->rules->settings[LH_HAS_HARD_ROUTES].number == 0)
		return;
	probe(probes, "starving,damage_type=starve,damage=20");
	probe(probes, "drowning,damage_type=drown,damage=20");
}

void locational_add_probes(struct probes *probes)
{
	double middle;

	for (enum part part = 0; part < PART_COUNT; part++)
		probe_part(probes, part_names[part]);
	for (int protection = PROTECTION_FIRE; protection <= PROTECTION_PROJECTILE; protection++)
		probe(probes,
		      "%s on the "
		      "chest,attacker=dummy,damage=4,position=chest,damage_type=%s,defender."
		      "chestplate_%s=1",
		      protection_names[protection],
		      protection == PROTECTION_BLAST ? "explosion" : "fireball",
		      protection_names[protection]);
	probe(probes, "hit with no part,damage=8");
	probe(probes, "heavy hit with no part,damage=20");
	probe(probes, "extra health,attacker=dummy,damage=3,position=chest,defender.max_health=60");
	probe(probes, "absorption,attacker=dummy,damage=8,position=chest,defender.absorption=48");
	probe(probes, "Resistance,attacker=dummy,damage=4,position=chest,defender.resistance=2");
	probe(probes, "enchanted "
	              "helmet,attacker=dummy,damage=3,position=head,defender.helmet_protection=2");
	probe(probes, "Feather Falling,damage_type=fall,damage=6,defender.boots_feather_falling=2");
	probe(probes,
	      "both arms and legs "
	      "hurt,attacker=dummy,damage=1,position=chest,defender.left_arm_health=0,"
	      "defender.right_arm_health=1,defender.left_leg_health=0,defender.left_foot_health=1");
	if (probe_between(probes, LH_LOW_SHARE, &middle))
		probe(probes,
		      "head between the two low marks,attacker=dummy,damage=1,position=left_leg,"
		      "defender.head_health=%.6f",
		      middle * probes->rules->settings[LH_PART_MAX + PART_HEAD].number);
	probe_hard_routes(probes);
}
