/* One thread's stage: a row's values over the rules, two fresh fighters, and the hit. */
#ifndef ENGINE_SCENE_H
#define ENGINE_SCENE_H

#include "engine/pipeline.h"
#include "sheet/name_memo.h"

enum role { ATTACKER, DEFENDER, ROLES };

enum { REGULARS = 64 };

/* A combatant as it stands before any hit, kept for as long as rows say nothing new of it. */
struct regular {
	const struct combatant *ready_as; /* NULL if it must be spawned again */
	struct fighter fighter;
	STRETCH_ALIGNED double spawned[STATE_SLOTS];
};

struct scene {
	struct values settings;
	struct values inputs;
	struct fighter fighters[ROLES];
	struct regular *regulars[ROLES][REGULARS]; /* by the combatant's serial number */
	struct name_memo combatants, types;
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

/* What a row's names are known to stand for. Any may be NULL, to be found when it is needed. */
struct billing {
	struct regular *regulars[ROLES];
	const struct damage_type *type;
};

/* Best asked before the row's other cells are read, so that the processor does both at once. */
struct billing scene_bill(struct scene *scene, const struct cell *attacker,
                          const struct cell *defender, const struct cell *type);

/* Casts and plays. It is quicker, but leaves `fighters` as the row's cells made them. */
bool scene_cast_and_play(struct scene *scene, const struct billing *billing);
void scene_close(struct scene *scene);

#endif
