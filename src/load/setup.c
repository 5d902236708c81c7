#include "load/setup.h"

#include "systems/vanilla/vanilla.h"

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
	for (size_t i = 0; i < options->configs.count; i++) {
		const struct source *source =
			sources_open(&setup->sources, options->configs.items[i], error);

		if (!source ||
		    !source_add_configs(source, &setup->configs, options->catalog, messages))
			return false;
	}
	for (size_t i = 0; i < options->rosters.count; i++)
		if (!rosters_read(&setup->rosters, options->catalog, options->rosters.items[i],
		                  NULL, &options->hints, &messages->warnings, error))
			return false;
	for (size_t i = 0; i < options->items.count; i++)
		if (!item_sheet_read(&setup->items, options->items.items[i], NULL, &options->hints,
		                     &messages->warnings, error))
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
	gear_merge(rules->gear, &setup->items);
	if (side)
		gear_merge(rules->gear, &side->items);
	gear_finish(rules->gear, warnings);
	if (!vanilla_check_rosters(rules, error))
		return false;
	sources_list_unread(&setup->sources, rules);
	if (side)
		sources_list_unread(&side->sources, rules);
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

static void note_unread_files(const struct unread_files *unread, struct warnings *warnings)
{
	size_t imported = 0;
	struct diag note;

	if (unread->count == 0)
		return;
	for (size_t i = 0; i < unread->count; i++)
		imported += unread->items[i].is_imported;
	if (unread->count == 1)
		diag_set(&note, "1 file of the pack can change combat and is not read: %s",
		         unread->items[0].path);
	else
		diag_set(&note,
		         "%zu files of the pack can change combat and are not read; `hitcalc "
		         "rules` lists them",
		         unread->count);
	if (imported > 0 && unread->count == 1)
		diag_append(&note, "; `hitcalc import` makes sheets for -r and --items from it");
	else if (imported > 0)
		diag_append(
			&note,
			", and `hitcalc import` makes sheets for -r and --items from %zu of them",
			imported);
	add_note(warnings, "%s", note.message);
}

bool setup_open(struct setup *setup, const struct load_options *options, struct messages *messages)
{
	if (!setup_read(setup, options, messages))
		return false;
	const struct selection selection = setup_select(setup, NULL);

	setup->rules = setup_build(setup, NULL, &selection, messages);
	if (!setup->rules)
		return false;
	note_unread_files(&setup->rules->unread, &messages->warnings);
	return messages_tell(messages);
}

void setup_close(struct setup *setup)
{
	rules_free(setup->rules);
	configs_free(&setup->configs);
	rosters_free(&setup->rosters);
	gear_free(&setup->items);
	sources_close(&setup->sources);
}
