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

/* NULL once it has failed the hit. */
static const struct combatant *find_combatant(const struct hit *hit, enum role role,
                                              const char *name)
{
	const struct combatant *combatant = roster_find(&hit->rules->roster, name);

	if (!combatant)
		combatant = stand_in(hit, role, name);
	if (!combatant || !combatant->problem)
		return combatant;
	hit_fail(hit, role == ATTACKER ? "attacker" : "defender", "%s", combatant->problem);
	return NULL;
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

static void put_on_stage(struct hit *hit, enum role role, struct fighter *fighter)
{
	*(role == ATTACKER ? &hit->attacker : &hit->defender) = fighter;
}

static bool cast(struct scene *scene, enum role role)
{
	struct fighter *fighter = &scene->fighters[role];

	put_on_stage(&scene->hit, role, fighter);
	fighter->name = name_for(scene, role);
	if (!*fighter->name && fighter->stats.patched_count == 0) {
		fighter->combatant = NULL;
		values_patch(&fighter->stats, STAT_KIND, (union value){KIND_NONE}, ORIGIN_BUILT_IN);
		return true;
	}
	if (!*fighter->name)
		fighter->name = "dummy";
	const struct combatant *combatant = find_combatant(&scene->hit, role, fighter->name);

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

static struct regular **seat_of(struct scene *scene, enum role role,
                                const struct combatant *combatant)
{
	return &scene->regulars[role][combatant->serial % REGULARS];
}

/* Not kept if spawning failed or left effects, nor for nobody, who spawns by role. */
static void engage(struct scene *scene, struct regular *regular, const struct combatant *combatant)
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

static inline void restore(struct scene *scene, enum role role, struct regular *regular)
{
	struct fighter *fighter = &regular->fighter;

	put_on_stage(&scene->hit, role, fighter);
	fighter->name = name_for(scene, role);
	fighter->effect_count = fighter->cooldown_count = 0;
	stretches_copy(&scene->hit.rules->struck_state, fighter->now, regular->spawned);
}

static bool row_alters(const struct scene *scene, enum role role)
{
	return scene->fighters[role].stats.patched_count > 0 || scene->settings.patched_count > 0;
}

NEVER_INLINE static bool bring_on_slowly(struct scene *scene, enum role role)
{
	const char *name = name_for(scene, role);

	if (!*name || row_alters(scene, role)) {
		if (!cast(scene, role))
			return false;
		spawn_afresh(&scene->hit, &scene->fighters[role]);
		return true;
	}
	const struct combatant *combatant = find_combatant(&scene->hit, role, name);

	if (!combatant)
		return false;
	struct regular **seat = seat_of(scene, role, combatant);

	if (!*seat) {
		*seat = arena_allocate(&scene->memory, 1, sizeof(**seat));
		values_open(&(*seat)->fighter.stats, scene->hit.rules->stat_defaults, STAT_SLOTS,
		            &scene->memory);
	}
	restore(scene, role, *seat);
	if ((*seat)->ready_as != combatant)
		engage(scene, *seat, combatant);
	return true;
}

static inline bool bring_on(struct scene *scene, enum role role, struct regular *billed)
{
	if (RARELY(!billed || row_alters(scene, role)))
		return bring_on_slowly(scene, role);
	restore(scene, role, billed);
	return true;
}

static inline struct regular *recall_regular(struct scene *scene, enum role role,
                                             const struct cell *name)
{
	const struct combatant *combatant = name_memo_recall(&scene->combatants, name);

	if (RARELY(!combatant)) {
		if (name->length > 0)
			name_memo_keep(&scene->combatants, name,
			               roster_find(&scene->hit.rules->roster, name->text));
		return NULL;
	}
	struct regular *regular = *seat_of(scene, role, combatant);

	return regular && regular->ready_as == combatant ? regular : NULL;
}

static inline const struct damage_type *recall_type(struct scene *scene, const struct cell *name)
{
	const struct damage_type *type = name_memo_recall(&scene->types, name);

	if (RARELY(!type) && name->length > 0) {
		type = damage_types_find(&scene->hit.rules->types, name->text);
		name_memo_keep(&scene->types, name, type);
	}
	return type;
}

struct billing scene_bill(struct scene *scene, const struct cell *attacker,
                          const struct cell *defender, const struct cell *type)
{
	return (struct billing){{recall_regular(scene, ATTACKER, attacker),
	                         recall_regular(scene, DEFENDER, defender)},
	                        recall_type(scene, type)};
}

bool scene_cast_and_play(struct scene *scene, const struct billing *billing)
{
	struct hit *hit = &scene->hit;

	begin(hit, hit->main_only ? &hit->rules->main_outcomes : &hit->rules->outcomes_in_use);
	hit->named_type = billing->type;
	return bring_on(scene, ATTACKER, billing->regulars[ATTACKER]) &&
	       bring_on(scene, DEFENDER, billing->regulars[DEFENDER]) && strike(hit);
}

void scene_close(struct scene *scene)
{
	if (scene->hit.rules)
		hit_free(&scene->hit);
	arena_free(&scene->memory);
}
