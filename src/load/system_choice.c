/* Which systems and editions run, going by the options and the files. */
#include "load/setup.h"

static bool any_chosen(const struct selection *selection)
{
	FOR_EACH_SYSTEM(system, selection->catalog)
		if (selection->chosen[system->id])
			return true;
	return false;
}

static bool only_powers_chosen(const struct selection *selection)
{
	FOR_EACH_SYSTEM(system, selection->catalog)
		if (selection->chosen[system->id] && !system->powers)
			return false;
	return any_chosen(selection);
}

/* A system that a side names takes the place of any other that resolves hits. */
static void overrule(struct selection *selection, const struct selection *side)
{
	FOR_EACH_SYSTEM(system, selection->catalog) {
		if (!side->chosen[system->id])
			continue;
		FOR_EACH_SYSTEM(rival, selection->catalog)
			if (system->combat && rival->combat && !side->chosen[rival->id])
				selection->chosen[rival->id] = false;
		selection->chosen[system->id] |= !system->always_on;
		if (side->edition_stated[system->id])
			selection->edition[system->id] = side->edition[system->id];
	}
}

struct selection setup_select(const struct setup *setup, const struct side *side)
{
	struct selection selection = setup->selection;
	bool by_files = !any_chosen(&selection);
	struct diag cannot_fail;

	configs_select(&setup->configs, by_files, &selection);
	if (side) {
		configs_select(&side->configs, by_files, &selection);
		overrule(&selection, &side->selection);
	}
	selection.by_pack = by_files && only_powers_chosen(&selection);
	selection.by_default = !any_chosen(&selection);
	if (selection.by_default)
		selection_choose(&selection, selection.catalog->defaults, &cannot_fail);
	return selection;
}
