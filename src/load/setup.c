#include "load/setup.h"

bool setup_read(struct setup *setup, struct session *session)
{
	const struct options *options = &session->options;
	struct diag *error = &session->error;

	*setup = (struct setup){.selection.catalog = session->catalog};
	for (size_t i = 0; i < options->systems.count; i++)
		if (!selection_choose(&setup->selection, options->systems.items[i], error))
			return FAIL_AT(error, "--system: ");
	for (size_t i = 0; i < options->stages.count; i++)
		if (!selection_borrow(&setup->selection, options->stages.items[i], error))
			return FAIL_AT(error, "--stage: ");
	for (size_t i = 0; i < options->configs.count; i++)
		if (!configs_add(&setup->configs, session->catalog, options->configs.items[i],
		                 &session->warnings, error))
			return false;
	for (size_t i = 0; i < options->rosters.count; i++)
		if (!rosters_read(&setup->rosters, session->catalog, options->rosters.items[i],
		                  NULL, &options->hints, &session->warnings, error))
			return false;
	return true;
}

static bool any_chosen(const struct selection *selection)
{
	FOR_EACH_SYSTEM(system, selection->catalog)
		if (selection->chosen[system->id])
			return true;
	return false;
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
	selection.by_default = !any_chosen(&selection);
	if (selection.by_default)
		selection_choose(&selection, selection.catalog->defaults, &cannot_fail);
	return selection;
}

struct rules *setup_build(const struct setup *setup, const struct side *side,
                          const struct selection *selection, struct session *session)
{
	struct warnings *warnings = &session->warnings;
	struct diag *error = &session->error;
	struct rules *rules = rules_create(selection, error);

	if (rules && configs_load(&setup->configs, rules, warnings, error) &&
	    (!side || configs_load(&side->configs, rules, warnings, error)) &&
	    rosters_apply(&setup->rosters, rules, warnings, error) &&
	    (!side || rosters_apply(&side->rosters, rules, warnings, error)) &&
	    rules_prepare(rules, warnings, error))
		return rules;
	rules_free(rules);
	return NULL;
}

bool setup_open(struct setup *setup, struct session *session)
{
	if (!setup_read(setup, session))
		return false;
	const struct selection selection = setup_select(setup, NULL);

	setup->rules = setup_build(setup, NULL, &selection, session);
	return setup->rules && session_tell_warnings(session);
}

void setup_close(struct setup *setup)
{
	rules_free(setup->rules);
	configs_free(&setup->configs);
	rosters_free(&setup->rosters);
}
