#include "load/setup.h"

bool setup_read(struct setup *setup, const struct load_options *options, struct messages *messages)
{

	struct diag *error = &messages->error;

	*setup = (struct setup){.selection.catalog = options->catalog};
	for (size_t i = 0; i < options->systems.count; i++)
		if (!selection_choose(&setup->selection, options->systems.items[i], error))
			return FAIL_AT(error, "--system: ");
	for (size_t i = 0; i < options->stages.count; i++)
		if (!selection_borrow(&setup->selection, options->stages.items[i], error))
			return FAIL_AT(error, "--stage: ");
	for (size_t i = 0; i < options->configs.count; i++)
		if (!configs_add(&setup->configs, options->catalog, &disk,
		                 options->configs.items[i], &messages->warnings, error))
			return false;
	for (size_t i = 0; i < options->rosters.count; i++)
		if (!rosters_read(&setup->rosters, options->catalog, options->rosters.items[i],
		                  NULL, &options->hints, &messages->warnings, error))
			return false;
	return true;
}

static bool fill_rules(struct rules *rules, const struct setup *setup, const struct side *side,
                       struct messages *messages)
{
	struct warnings *warnings = &messages->warnings;
	struct diag *error = &messages->error;

	if (!configs_load(&setup->configs, rules, warnings, error))
		return false;
	if (side && !configs_load(&side->configs, rules, warnings, error))
		return false;
	if (!rosters_apply(&setup->rosters, rules, warnings, error))
		return false;
	if (side && !rosters_apply(&side->rosters, rules, warnings, error))
		return false;
	return rules_prepare(rules, warnings, error);
}

struct rules *setup_build(const struct setup *setup, const struct side *side,
                          const struct selection *selection, struct messages *messages)
{
	struct rules *rules = rules_create(selection, &messages->error);

	if (rules && fill_rules(rules, setup, side, messages))
		return rules;
	rules_free(rules);
	return NULL;
}

bool setup_open(struct setup *setup, const struct load_options *options, struct messages *messages)
{
	if (!setup_read(setup, options, messages))
		return false;
	const struct selection selection = setup_select(setup, NULL);

	setup->rules = setup_build(setup, NULL, &selection, messages);
	return setup->rules && messages_tell(messages);
}

void setup_close(struct setup *setup)
{
	rules_free(setup->rules);
	configs_free(&setup->configs);
	rosters_free(&setup->rosters);
}
