#include "engine/scene.h"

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
	scene->hit.settings = &scene->settings;
	scene->hit.inputs = &scene->inputs;
	scene->hit.attacker = &scene->fighters[ATTACKER];
	scene->hit.defender = &scene->fighters[DEFENDER];
	scene->hit.complaints = complaints;
}

void scene_clear(struct scene *scene)
{
	values_undo(&scene->settings);
	values_undo(&scene->inputs);
	values_undo(&scene->fighters[ATTACKER].stats);
	values_undo(&scene->fighters[DEFENDER].stats);
}

static const struct combatant *stand_in(const struct hit *hit, enum role role, const char *name)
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

static bool cast(struct scene *scene, enum role role, const char *name)
{
	struct fighter *fighter = &scene->fighters[role];
	const struct combatant *combatant = roster_find(&scene->hit.rules->roster, name);

	if (!combatant)
		combatant = stand_in(&scene->hit, role, name);
	if (!combatant)
		return false;
	if (combatant->problem) {
		hit_fail(&scene->hit, role == ATTACKER ? "attacker" : "defender", "%s",
		         combatant->problem);
		return false;
	}
	fighter->name = name;
	fighter->combatant = combatant;
	for (size_t i = 0; i < combatant->count; i++) {
		const struct stated *stat = &combatant->stats[i];

		if (!stat_given(fighter, stat->slot))
			values_patch(&fighter->stats, stat->slot, stat->value, stat->place->origin);
	}
	return true;
}

bool scene_cast(struct scene *scene)
{
	struct fighter *attacker = &scene->fighters[ATTACKER];
	const char *name = input_text(&scene->hit, IN_ATTACKER);

	if (*name || attacker->stats.patched_count > 0) {
		if (!cast(scene, ATTACKER, *name ? name : "dummy"))
			return false;
	} else {
		attacker->name = "";
		attacker->combatant = NULL;
		values_patch(&attacker->stats, STAT_KIND, (union value){KIND_NONE},
		             ORIGIN_BUILT_IN);
	}
	return cast(scene, DEFENDER, input_text(&scene->hit, IN_DEFENDER));
}

bool scene_play(struct scene *scene)
{
	struct hit *hit = &scene->hit;

	hit->time = 0;
	hit->action = ACTION_HIT;
	hit->blow = 0;
	pipeline_begin(hit);
	for (size_t role = 0; role < ROLES; role++) {
		scene->fighters[role].fresh = true;
		pipeline_spawn(hit, &scene->fighters[role]);
	}
	pipeline_strike(hit);
	pipeline_report(hit);
	return !hit->complaints->failed;
}

void scene_close(struct scene *scene)
{
	if (scene->hit.rules)
		hit_free(&scene->hit);
	arena_free(&scene->memory);
}
