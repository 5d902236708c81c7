#include "engine/encounter.h"

void encounter_open(struct encounter *encounter, const struct rules *rules,
                    struct diagnostics *diagnostics)
{
	*encounter = (struct encounter){0};
	values_open(&encounter->settings, rules->settings, SETTING_SLOTS, &encounter->memory);
	values_open(&encounter->inputs, rules->input_defaults, INPUT_SLOTS, &encounter->memory);
	for (size_t role = 0; role < ROLES; role++)
		values_open(&encounter->fighters[role].stats, rules->stat_defaults, STAT_SLOTS,
		            &encounter->memory);
	memcpy(encounter->hit.out, rules->blank_outcomes, sizeof(encounter->hit.out));
	encounter->hit.rules = rules;
	encounter->hit.derived_outcomes = rules->derived_outcomes;
	encounter->hit.settings = values_view(&encounter->settings);
	encounter->hit.inputs = values_view(&encounter->inputs);
	encounter->hit.attacker = &encounter->fighters[ATTACKER];
	encounter->hit.defender = &encounter->fighters[DEFENDER];
	encounter->hit.diagnostics = diagnostics;
}

void encounter_clear(struct encounter *encounter)
{
	values_undo(&encounter->settings);
	values_undo(&encounter->fighters[ATTACKER].stats);
	values_undo(&encounter->fighters[DEFENDER].stats);
}

#define GROUP_ADVICE "a group works only on the command line, not in a sheet's cell"

SELDOM_RUN static const struct combatant *find_substitute(const struct hit *hit, enum role role,
                                                          const char *name)
{
	const struct roster *roster = &hit->rules->roster;
	const char *substitute = role == ATTACKER ? "dummy" : "player";
	struct diag why;

	if (!roster->complete) {
		hit_warn(hit, name, "unknown combatant " QUOTED " stands for %s; %s", name,
		         substitute, *name == '@' ? GROUP_ADVICE : "see --roster");
		return roster_find(roster, substitute);
	}
	diag_set(&why, "unknown combatant " QUOTED, name);
	if (*name == '@')
		diag_append(&why, "; " GROUP_ADVICE);
	else if (!name_map_suggest(&roster->by_name, name, &why))
		diag_append(&why, "; see `hitcalc list combatants`");
	hit_fail(hit, role == ATTACKER ? "attacker" : "defender", "%s", why.message);
	return NULL;
}

const struct combatant *encounter_find_combatant(const struct encounter *encounter, enum role role,
                                                 const char *name)
{
	const struct hit *hit = &encounter->hit;
	const struct combatant *combatant = roster_find(&hit->rules->roster, name);

	if (!combatant)
		combatant = find_substitute(hit, role, name);
	if (!combatant || !combatant->problem)
		return combatant;
	hit_fail(hit, role == ATTACKER ? "attacker" : "defender", "%s", combatant->problem);
	return NULL;
}

bool encounter_fill_role(struct encounter *encounter, enum role role)
{
	struct fighter *fighter = &encounter->fighters[role];

	encounter_set_fighter(encounter, role, fighter);
	fighter->name = encounter_name_for(encounter, role);
	if (!*fighter->name && fighter->stats.patched_count == 0) {
		fighter->combatant = NULL;
		values_patch(&fighter->stats, STAT_KIND, (union value){KIND_NONE}, ORIGIN_BUILT_IN);
		return true;
	}
	fighter->nameless = !*fighter->name;
	if (fighter->nameless)
		fighter->name = "dummy";
	const struct combatant *combatant =
		encounter_find_combatant(encounter, role, fighter->name);

	if (combatant)
		fighter_take_combatant(fighter, combatant);
	return combatant != NULL;
}

bool encounter_fill_roles(struct encounter *encounter)
{
	return encounter_fill_role(encounter, ATTACKER) && encounter_fill_role(encounter, DEFENDER);
}

void encounter_spawn(struct encounter *encounter, struct fighter *fighter)
{
	fighter->fresh = true;
	pipeline_spawn(&encounter->hit, fighter);
}

bool encounter_play(struct encounter *encounter)
{
	pipeline_begin_single(&encounter->hit);
	for (size_t role = 0; role < ROLES; role++)
		encounter_spawn(encounter, &encounter->fighters[role]);
	return pipeline_finish_single(&encounter->hit);
}

void encounter_close(struct encounter *encounter)
{
	if (encounter->hit.rules)
		hit_free(&encounter->hit);
	arena_free(&encounter->memory);
}
