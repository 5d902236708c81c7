#include "engine/encounter.h"

void scene_open(struct scene *scene, const struct rules *rules, struct complaints *complaints)
{
	*scene = (struct scene){0};
	values_open(&scene->settings, rules->settings, SETTING_SLOTS, &scene->memory);
	values_open(&scene->inputs, rules->input_defaults, INPUT_SLOTS, &scene->memory);
	for (size_t role = 0; role < ROLES; role++)
		values_open(&scene->fighters[role].stats, rules->stat_defaults, STAT_SLOTS,
		            &scene->memory);
	memcpy(scene->hit.out, rules->blank_outcomes, sizeof(scene->hit.out));
	scene->hit.rules = rules;
	scene->hit.settings = values_view(&scene->settings);
	scene->hit.inputs = values_view(&scene->inputs);
	scene->hit.attacker = &scene->fighters[ATTACKER];
	scene->hit.defender = &scene->fighters[DEFENDER];
	scene->hit.complaints = complaints;
}

void scene_clear(struct scene *scene)
{
	values_undo(&scene->settings);
	values_undo(&scene->fighters[ATTACKER].stats);
	values_undo(&scene->fighters[DEFENDER].stats);
}

SELDOM_RUN static const struct combatant *stand_in(const struct hit *hit, enum role role,
                                                   const char *name)
{
	const struct roster *roster = &hit->rules->roster;
	const char *substitute = role == ATTACKER ? "dummy" : "player";
	struct diag why;

	if (!roster->complete) {
		hit_warn(hit, name, "unknown combatant " QUOTED " stands for %s; see --roster",
		         name, substitute);
		return roster_find(roster, substitute);
	}
	diag_set(&why, "unknown combatant " QUOTED, name);
	if (!name_map_suggest(&roster->by_name, name, &why))
		diag_append(&why, "; see `hitcalc list combatants`");
	hit_fail(hit, role == ATTACKER ? "attacker" : "defender", "%s", why.message);
	return NULL;
}

const struct combatant *scene_find_combatant(const struct scene *scene, enum role role,
                                             const char *name)
{
	const struct hit *hit = &scene->hit;
	const struct combatant *combatant = roster_find(&hit->rules->roster, name);

	if (!combatant)
		combatant = stand_in(hit, role, name);
	if (!combatant || !combatant->problem)
		return combatant;
	hit_fail(hit, role == ATTACKER ? "attacker" : "defender", "%s", combatant->problem);
	return NULL;
}

bool scene_cast_role(struct scene *scene, enum role role)
{
	struct fighter *fighter = &scene->fighters[role];

	scene_put_on(scene, role, fighter);
	fighter->name = scene_name_for(scene, role);
	if (!*fighter->name && fighter->stats.patched_count == 0) {
		fighter->combatant = NULL;
		values_patch(&fighter->stats, STAT_KIND, (union value){KIND_NONE}, ORIGIN_BUILT_IN);
		return true;
	}
	if (!*fighter->name)
		fighter->name = "dummy";
	const struct combatant *combatant = scene_find_combatant(scene, role, fighter->name);

	if (combatant)
		fighter_dress(fighter, combatant);
	return combatant != NULL;
}

bool scene_cast(struct scene *scene)
{
	return scene_cast_role(scene, ATTACKER) && scene_cast_role(scene, DEFENDER);
}

void scene_spawn(struct scene *scene, struct fighter *fighter)
{
	fighter->fresh = true;
	pipeline_spawn(&scene->hit, fighter);
}

bool scene_play(struct scene *scene)
{
	pipeline_begin_single(&scene->hit);
	for (size_t role = 0; role < ROLES; role++)
		scene_spawn(scene, &scene->fighters[role]);
	return pipeline_finish_single(&scene->hit);
}

void scene_close(struct scene *scene)
{
	if (scene->hit.rules)
		hit_free(&scene->hit);
	arena_free(&scene->memory);
}
