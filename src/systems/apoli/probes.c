#include "engine/probes.h"
#include "systems/apoli/apoli.h"

void apoli_add_probes(struct probes *probes)
{
	for (enum part part = 0; part < PART_COUNT; part++)
		probe(probes, "plain hit on the %s,attacker=dummy,damage=3,position=%s",
		      part_names[part], part_names[part]);
}
