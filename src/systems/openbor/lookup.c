/* Each model's animations by name, gathered from the entries once so that no hit searches them. */
#include "engine/entry_reads.h"
#include "engine/loading.h"
#include "support/memory.h"
#include "systems/openbor/animation.h"

#include <stdio.h>

/* Either may be NULL. */
struct known_animation {
	const struct entry *move;
	const struct entry *timing;
};

struct known_model {
	struct name_map animations;
	const char *first_move;  /* a box in a fall is for a thrown body, and no move */
	const char *first_spawn; /* a level's combatant of this model, or NULL */
};

static struct known_model *find_or_add(struct rules *rules, struct name_map *models,
                                       const char *name)
{
	struct known_model *model = name_map_get(models, name);

	if (!model) {
		model = arena_allocate(&rules->memory, 1, sizeof(*model));
		name_map_put(models, name, model);
	}
	return model;
}

static void free_models(void *resource)
{
	struct name_map *models = resource;

	for (size_t i = 0; i < models->count; i++) {
		struct known_model *model = models->items[i].value;

		name_map_free(&model->animations);
	}
	name_map_free(models);
}

static bool have_same_boxes(const struct animation *a, const struct animation *b)
{
	if (a == b)
		return true;
	return a->boxes && b->boxes && strcmp(a->boxes, b->boxes) == 0;
}

static void add_entries(struct rules *rules, struct name_map *models, const char *entry_kind)
{
	const struct entry *entry;

	for (size_t cursor = 0; (entry = rules_next_entry(rules, entry_kind, &cursor));) {
		const struct animation *animation = entry->data;
		struct known_model *model = find_or_add(rules, models, animation->model);
		struct known_animation *known = name_map_get(&model->animations, animation->name);

		if (!known) {
			known = arena_allocate(&rules->memory, 1, sizeof(*known));
			name_map_put(&model->animations, animation->name, known);
		}
		if (strcmp(entry_kind, MOVE_ENTRY) == 0)
			known->move = entry;
		else
			known->timing = entry;
		if (!model->first_move && animation->spans && !bor_is_fall(animation->name))
			model->first_move = animation->name;
	}
}

static void add_spawns(struct rules *rules, struct name_map *models)
{
	const struct name_map *combatants = &rules->roster.by_name;

	for (size_t i = 0; i < combatants->count; i++) {
		const struct combatant *combatant = combatants->items[i].value;
		const struct stated *name = combatant_stat(combatant, OB_MODEL);

		if (!name || !bor_is_spawn(combatant))
			continue;
		struct known_model *model = find_or_add(rules, models, name->value.text);

		if (!model->first_spawn)
			model->first_spawn = combatant->name;
	}
}

bool bor_prepare(struct loading *loading)
{
	struct rules *rules = loading->rules;
	struct name_map *models = arena_allocate(&rules->memory, 1, sizeof(*models));

	rules_on_free(rules, free_models, models);
	add_entries(rules, models, MOVE_ENTRY);
	add_entries(rules, models, TIMING_ENTRY);
	add_spawns(rules, models);
	rules->data[OPENBOR] = models;
	return true;
}

static const struct known_model *find_model(const struct rules *rules, const char *name)
{
	return *name ? name_map_get(rules->data[OPENBOR], name) : NULL;
}

const struct animation *bor_animation_of(const struct hit *hit, const struct fighter *fighter,
                                         const char *name)
{
	const struct known_model *model = find_model(hit->rules, stat_text(fighter, OB_MODEL));
	const struct known_animation *known = model ? name_map_get(&model->animations, name) : NULL;

	if (!known)
		return NULL;
	const struct animation *move = entry_data(hit, known->move);
	const struct animation *timing = entry_data(hit, known->timing);

	/* `diff` may pair one side's boxes with the other's timing. Then the boxes decide. */
	if (move && (!timing || !have_same_boxes(move, timing)))
		return move;
	return timing;
}

const struct animation *bor_first_move_of(const struct hit *hit, const struct fighter *fighter)
{
	const struct known_model *model = find_model(hit->rules, stat_text(fighter, OB_MODEL));

	return model && model->first_move ? bor_animation_of(hit, fighter, model->first_move)
	                                  : NULL;
}

const struct animation *bor_follow_of(const struct hit *hit, const struct fighter *fighter,
                                      double number)
{
	char name[SHORT_NAME_SIZE] = "follow";

	if (number < 1)
		return NULL;
	if (number > 1)
		snprintf(name, sizeof(name), "follow%d", to_int32(number));
	return bor_animation_of(hit, fighter, name);
}

const struct animation *bor_frames_of_pose(const struct hit *hit, struct pose pose)
{
	const struct fighter *defender = hit->defender;
	char name[SHORT_NAME_SIZE];

	if (!stat_given(defender, OB_MODEL))
		return NULL;
	if (pose.kind == POSE_COUNTER)
		return bor_follow_of(hit, defender, pose.type);
	if (pose.kind != POSE_RISE && !bor_has_pose(defender, pose))
		return NULL;
	const struct animation *frames = bor_animation_of(hit, defender, bor_pose_name(pose, name));

	if (!frames && pose.kind == POSE_RISE)
		return bor_animation_of(hit, defender, "rise");
	return frames;
}

const char *bor_first_spawn_of(const struct rules *rules, const char *model)
{
	const struct known_model *known = find_model(rules, model);

	return known ? known->first_spawn : NULL;
}

void bor_moves_of_model(const struct rules *rules, const char *model, struct strings *names)
{
	const struct known_model *known = find_model(rules, model);

	for (size_t i = 0; known && i < known->animations.count; i++) {
		const struct known_animation *animation = known->animations.items[i].value;

		if (animation->move)
			PUSH(names, known->animations.items[i].name);
	}
}

void bor_moves_of(const struct rules *rules, const struct combatant *attacker,
                  struct strings *names)
{
	const struct stated *model = attacker ? combatant_stat(attacker, OB_MODEL) : NULL;

	if (model)
		bor_moves_of_model(rules, model->value.text, names);
}
