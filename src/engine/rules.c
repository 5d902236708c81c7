#include "engine/rules.h"

#include "engine/core.h"
#include "engine/loading.h"
#include "engine/lookup.h"
#include "support/memory.h"

#include <stdlib.h>

static void turn_on(struct rules *rules, const struct system *system)
{
	size_t count = 0;

	if (!system || rules->is_on[system->id])
		return;
	turn_on(rules, system->base);
	while (rules->systems[count])
		count++;
	rules->systems[count] = system;
	rules->is_on[system->id] = true;
	if (system->locate)
		rules->locator = system;
	if (system->body)
		rules->body = system->body;
	if (system->powers)
		rules->powers = system->powers;
	if (system->report)
		rules->reporters[rules->reporter_count++] = system->report;
}

static void turn_on_selected(struct rules *rules)
{
	const struct selection *selection = &rules->selection;

	turn_on(rules, selection->catalog->systems[CORE]);
	for (size_t stage = 0; stage < HIT_STAGES; stage++)
		if (selection->lender[stage] != rules->combat)
			turn_on(rules, selection->lender[stage]);
	turn_on(rules, rules->combat);
	FOR_EACH_SYSTEM(system, selection->catalog)
		if (system->always_on || (selection->chosen[system->id] && !system->combat))
			turn_on(rules, system);
}

int rules_edition(const struct rules *rules, const struct system *system)
{
	return rules->selection.edition[system->id];
}

static const struct edition *edition_of(const struct rules *rules, const struct field *setting)
{
	const struct system *system = field_owner(rules->selection.catalog, SETTINGS, setting);

	return &system->editions[rules_edition(rules, system)];
}

union value rules_default(const struct rules *rules, const struct field *setting)
{
	const struct edition *edition = edition_of(rules, setting);

	for (size_t i = 0; i < edition->preset_count; i++)
		if (edition->presets[i].slot == setting->slot)
			return edition->presets[i].value;
	return setting->initial;
}

const char *rules_key(const struct rules *rules, const struct field *setting)
{
	return setting->alias && edition_of(rules, setting)->uses_aliases ? setting->alias
	                                                                  : setting->name;
}

struct field rules_setting(const struct rules *rules, const struct field *setting)
{
	const struct system *system = field_owner(rules->selection.catalog, SETTINGS, setting);
	struct field bounded = *setting;

	if (setting->bounds == BOUNDS_CLAMP && rules->never_clamps[system->id]) {
		bounded.bounds = BOUNDS_REFUSE;
		bounded.low = 0;
		bounded.high = 1e6;
	}
	return bounded;
}

enum use rules_use(const struct rules *rules, const struct field *setting)
{
	const struct system *system = field_owner(rules->selection.catalog, SETTINGS, setting);

	if (setting->use == USE_UNKNOWN && rules->models_everything[system->id])
		return USE_HIT;
	return setting->unused_in & EDITION(rules_edition(rules, system)) ? USE_NONE : setting->use;
}

static void fill_defaults(const struct fields *table, union value *defaults)
{
	FOR_EACH_FIELD(field, table)
		if (!field->shared)
			defaults[field->slot] = field->initial;
}

static void take_defaults(struct rules *rules, const struct system *system)
{
	fill_defaults(system->tables[STATS], rules->stat_defaults);
	fill_defaults(system->tables[INPUTS], rules->input_defaults);
	FOR_EACH_FIELD(field, system->tables[SETTINGS])
		rules->settings[field->slot] = rules_default(rules, field);
	FOR_EACH_FIELD(field, system->tables[OUTCOMES]) {
		if (field->shared)
			continue;
		bool empty = field->no_default || !field_in_force(rules, OUTCOMES, field);

		rules->blank_outcomes[field->slot] = empty ? NO_VALUE : field->initial;
	}
}

/* A system that is off still counts where an active one shares its outcomes. */
static void list_outcomes_in_use(struct rules *rules, const struct system *system)
{
	size_t outcome_count = 0;

	FOR_EACH_FIELD(field, system->tables[OUTCOMES]) {
		size_t place = (size_t)(field->slot % OUTCOME_BLOCK);

		if (!field->shared && place >= outcome_count &&
		    (rules->is_on[system->id] || field_in_force(rules, OUTCOMES, field)))
			outcome_count = place + 1;
	}
	slot_ranges_add(&rules->outcomes_in_use, FIRST_OUTCOME(system->id), outcome_count);
}

static void list_derived_outcomes(struct rules *rules)
{
	const struct field **next =
		arena_allocate(&rules->memory, OUTCOME_SLOTS + 1, sizeof(const struct field *));

	rules->derived_outcomes = next;
	FOR_EACH_SYSTEM(system, rules->selection.catalog)
		FOR_EACH_FIELD(field, system->tables[OUTCOMES])
			if (field->derive && field_in_force(rules, OUTCOMES, field))
				*next++ = field;
}

static void use_default_namespace(struct rules *rules)
{
	const char *namespace = rules->selection.catalog->default_namespace;

	rules->roster.default_namespace = namespace;
	rules->types.tags.default_namespace = namespace;
	rules->entity_tags.default_namespace = namespace;
}

struct rules *rules_create(const struct selection *selection, struct diag *diag)
{
	const struct system *combat = selection_combat(selection, diag);

	if (!combat)
		return NULL;
	struct rules *rules = allocate(1, sizeof(*rules));

	rules->selection = *selection;
	rules->combat = combat;
	rules->entry_settings = arena_allocate(&rules->memory, 1, sizeof(*rules->entry_settings));
	use_default_namespace(rules);
	turn_on_selected(rules);
	for (size_t stage = 0; stage < HIT_STAGES; stage++)
		if (selection->lender[stage] == combat)
			rules->selection.borrowed[stage] = false;
	FOR_EACH_SYSTEM(system, selection->catalog) {
		take_defaults(rules, system);
		list_outcomes_in_use(rules, system);
		if (system->populate)
			system->populate(rules);
	}
	list_derived_outcomes(rules);
	FOR_EACH_SYSTEM(system, rules) {
		slot_ranges_add(&rules->state_that_hits_change, FIRST_STATE(system->id),
		                system->state_count - system->lasting_state_count);
		if (system->seed)
			system->seed(rules);
	}
	return rules;
}

struct rules *rules_derive(const struct rules *original)
{
	struct rules *rules = allocate(1, sizeof(*rules));

	memcpy(rules, original, offsetof(struct rules, entries));
	for (size_t i = 0; i < original->entries.count; i++) {
		const struct named *item = &original->entries.items[i];

		name_map_put(&rules->entries, item->name, item->value);
	}
	use_default_namespace(rules);
	rules->roster.under = &original->roster;
	rules->roster.complete = original->roster.complete;
	return rules;
}

/* Systems declare in the catalog's order, so that a later one overrules an earlier one's tags. */
bool rules_prepare(struct rules *rules, struct warnings *warnings, struct diag *diag)
{
	struct loading loading = {.rules = rules, .warnings = warnings, .diag = diag};

	damage_types_add(&rules->types, "plain", rules->systems[0]->name);
	FOR_EACH_SYSTEM(system, rules->selection.catalog) {
		loading.system = system;
		if (rules->is_on[system->id] && system->declare && !system->declare(&loading))
			return false;
	}
	damage_types_finish(&rules->types);
	FOR_EACH_SYSTEM(system, rules->selection.catalog)
		if (system->trait_tags)
			damage_types_set_traits(&rules->types, system->trait_tags);
	FOR_EACH_SYSTEM(system, rules) {
		loading.system = system;
		if (system->prepare && !system->prepare(&loading))
			return false;
	}
	return true;
}

void rules_summarize(const struct rules *rules, struct warnings *warnings)
{
	FOR_EACH_SYSTEM(system, rules)
		if (system->summarize)
			system->summarize(rules, warnings);
}

void rules_on_free(struct rules *rules, void (*release)(void *resource), void *resource)
{
	PUSH(&rules->cleanups, (struct cleanup){release, resource});
}

void rules_free(struct rules *rules)
{
	if (!rules)
		return;
	for (size_t i = rules->cleanups.count; i-- > 0;)
		rules->cleanups.items[i].release(rules->cleanups.items[i].resource);
	free(rules->cleanups.items);
	free(rules->unread.items);
	name_map_free(&rules->entries);
	roster_free(&rules->roster);
	damage_types_free(&rules->types);
	tags_free(&rules->entity_tags);
	arena_free(&rules->memory);
	free(rules);
}

void describe_systems(const struct rules *rules, struct text *out)
{
	const char *separator = "";

	FOR_EACH_SYSTEM(system, rules) {
		if (system->edition_count == 0)
			continue;
		text_printf(out, "%s%s@%s", separator, system->name,
		            system->editions[rules_edition(rules, system)].name);
		separator = ", ";
	}
}
