/* One thread's stage: a row's values over the rules, two fresh fighters, and the hit. */
#ifndef ENGINE_ENCOUNTER_H
#define ENGINE_ENCOUNTER_H

#include "engine/pipeline.h"

enum role { ATTACKER, DEFENDER, ROLES };

struct scene {
	struct values settings;
	struct values inputs;
	struct fighter fighters[ROLES];
	struct hit hit;
	struct arena memory;
};

/* The scene may not be moved afterwards. */
void scene_open(struct scene *scene, const struct rules *rules, struct complaints *complaints);

/* Undoes the last row's stats and settings. Its inputs stay until the caller changes them. */
void scene_clear(struct scene *scene);

/* Finds the row's two combatants, and fills in the stats that its cells left open. */
bool scene_cast(struct scene *scene);

/* Resolves the hit between fresh fighters at time 0. False if the row is in error. */
bool scene_play(struct scene *scene);
void scene_close(struct scene *scene);

/* The steps of those two, for one side. Finding gives NULL once it has failed the hit. */
const struct combatant *scene_find_combatant(const struct scene *scene, enum role role,
                                             const char *name);
bool scene_cast_role(struct scene *scene, enum role role);
void scene_spawn(struct scene *scene, struct fighter *fighter);

static inline const char *scene_name_for(const struct scene *scene, enum role role)
{
	return input_text(&scene->hit, role == ATTACKER ? IN_ATTACKER : IN_DEFENDER);
}

static inline void scene_put_on(struct scene *scene, enum role role, struct fighter *fighter)
{
	*(role == ATTACKER ? &scene->hit.attacker : &scene->hit.defender) = fighter;
}

#endif
