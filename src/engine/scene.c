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
	values_undo(&scene->fighters[ATTACKER].stats);
	values_undo(&scene->fighters[DEFENDER].stats);
}

__attribute__((cold)) static const struct combatant *stand_in(const struct hit *hit, enum role role,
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

/* A stand-in is not remembered, as its warning may be an error each time. */
NEVER_INLINE static const struct combatant *look_up(struct scene *scene, enum role role,
                                                    const char *name)
{
	const struct hit *hit = &scene->hit;
	const struct combatant *listed = roster_find(&hit->rules->roster, name);
	const struct combatant *combatant = listed ? listed : stand_in(hit, role, name);

	if (combatant && combatant->problem) {
		hit_fail(hit, role == ATTACKER ? "attacker" : "defender", "%s", combatant->problem);
		return NULL;
	}
	name_memo_keep(&scene->combatants, name, listed);
	return combatant;
}

/* NULL once it has failed the hit. */
static inline const struct combatant *find_combatant(struct scene *scene, enum role role,
                                                     const char *name)
{
	const struct combatant *combatant = name_memo_recall(&scene->combatants, name);

	return combatant ? combatant : look_up(scene, role, name);
}

static void dress(struct fighter *fighter, const struct combatant *combatant)
{
	fighter->combatant = combatant;
	for (size_t i = 0; i < combatant->count; i++) {
		const struct stated *stat = &combatant->stats[i];

		if (!stat_given(fighter, stat->slot))
			values_patch(&fighter->stats, stat->slot, stat->value, stat->place->origin);
	}
}

static const char *name_for(const struct scene *scene, enum role role)
{
	return input_text(&scene->hit, role == ATTACKER ? IN_ATTACKER : IN_DEFENDER);
}

static bool cast(struct scene *scene, enum role role)
{
	struct fighter *fighter = &scene->fighters[role];

	*(role == ATTACKER ? &scene->hit.attacker : &scene->hit.defender) = fighter;
	fighter->name = name_for(scene, role);
	if (!*fighter->name && fighter->stats.patched_count == 0) {
		fighter->combatant = NULL;
		values_patch(&fighter->stats, STAT_KIND, (union value){KIND_NONE}, ORIGIN_BUILT_IN);
		return true;
	}
	if (!*fighter->name)
		fighter->name = "dummy";
	const struct combatant *combatant = find_combatant(scene, role, fighter->name);

	if (combatant)
		dress(fighter, combatant);
	return combatant != NULL;
}

bool scene_cast(struct scene *scene)
{
	return cast(scene, ATTACKER) && cast(scene, DEFENDER);
}

static void begin(struct hit *hit, const struct stretches *outcomes)
{
	hit->time = 0;
	hit->action = ACTION_HIT;
	hit->blow = 0;
	pipeline_begin_blanking(hit, outcomes);
}

static void spawn_afresh(struct hit *hit, struct fighter *fighter)
{
	fighter->fresh = true;
	pipeline_spawn(hit, fighter);
}

static bool strike(struct hit *hit)
{
	pipeline_strike(hit);
	pipeline_report(hit);
	return !hit->complaints->failed;
}

bool scene_play(struct scene *scene)
{
	begin(&scene->hit, &scene->hit.rules->outcomes_in_use);
	for (size_t role = 0; role < ROLES; role++)
		spawn_afresh(&scene->hit, &scene->fighters[role]);
	return strike(&scene->hit);
}

/* Not kept if spawning failed or left effects, nor for nobody, who spawns by role. */
NEVER_INLINE static void engage(struct scene *scene, struct regular *regular,
                                const struct combatant *combatant)
{
	struct fighter *fighter = &regular->fighter;

	values_undo(&fighter->stats);
	dress(fighter, combatant);
	spawn_afresh(&scene->hit, fighter);
	stretches_copy(&scene->hit.rules->struck_state, regular->spawned, fighter->now);
	bool reusable = !scene->hit.complaints->failed && fighter->effect_count == 0 &&
	                kind_of(fighter) != KIND_NONE;

	regular->ready_as = reusable ? combatant : NULL;
}

/* Both roles draw on the same regulars, which halves what must stay in the processor's cache. */
static struct regular *regular_for(struct scene *scene, const struct combatant *combatant,
                                   enum role role)
{
	struct regular **pair = scene->regulars[combatant->serial % REGULARS];
	bool taken = role == DEFENDER && pair[0] && scene->hit.attacker == &pair[0]->fighter;

	if (RARELY(!pair[taken])) {
		pair[taken] = arena_allocate(&scene->memory, 1, sizeof(struct regular));
		values_open(&pair[taken]->fighter.stats, scene->hit.rules->stat_defaults,
		            STAT_SLOTS, &scene->memory);
	}
	return pair[taken];
}

static inline bool bring_on(struct scene *scene, enum role role)
{
	struct hit *hit = &scene->hit;
	const char *name = name_for(scene, role);

	if (!*name || scene->fighters[role].stats.patched_count > 0 ||
	    scene->settings.patched_count > 0) {
		if (!cast(scene, role))
			return false;
		spawn_afresh(hit, &scene->fighters[role]);
		return true;
	}
	const struct combatant *combatant = find_combatant(scene, role, name);

	if (!combatant)
		return false;
	struct regular *regular = regular_for(scene, combatant, role);
	struct fighter *fighter = &regular->fighter;

	*(role == ATTACKER ? &hit->attacker : &hit->defender) = fighter;
	fighter->name = name;
	fighter->effect_count = fighter->cooldown_count = 0;
	if (regular->ready_as == combatant)
		stretches_copy(&hit->rules->struck_state, fighter->now, regular->spawned);
	else
		engage(scene, regular, combatant);
	return true;
}

bool scene_cast_and_play(struct scene *scene)
{
	const struct rules *rules = scene->hit.rules;

	begin(&scene->hit, scene->hit.main_only ? &rules->main_outcomes : &rules->outcomes_in_use);
	return bring_on(scene, ATTACKER) && bring_on(scene, DEFENDER) && strike(&scene->hit);
}

void scene_close(struct scene *scene)
{
	if (scene->hit.rules)
		hit_free(&scene->hit);
	arena_free(&scene->memory);
}
