/* From a model that has been read to a combatant and the entries of its animations. */
#include "systems/openbor/model.h"
#include "systems/openbor/projectiles.h"
#include "systems/openbor/unmodelled.h"

static bool has_any_body_box(const struct model *model)
{
	for (size_t i = 0; i < model->animations.count; i++) {
		const struct animation *animation = model->animations.items[i].value;

		for (size_t frame = 0; frame < animation->frame_count; frame++)
			if (animation->frames[frame].has_body)
				return true;
	}
	return false;
}

/* Returns the names of those that it can react with. */
static const char *enter_animations(const struct model *model, const char *name,
                                    struct rules *rules)
{
	struct arena *memory = &rules->roster.memory;
	/* A sketch of a model, with no bbox anywhere, can be hit whenever it is on its feet. */
	bool is_sketch = !has_any_body_box(model);
	struct text poses = {0};

	for (size_t i = 0; i < model->animations.count; i++) {
		const struct animation *read = model->animations.items[i].value;

		if (read->frame_count == 0)
			continue;
		struct animation *own = arena_allocate(memory, 1, sizeof(*own));

		*own = *read;
		own->model = name;
		if (is_sketch)
			own->always_has_body = !bor_is_fall(own->name) && !bor_is_rise(own->name);
		bor_add_shots(own, model);
		bor_add_throw(own, model);
		bor_enter_animation(rules, own);
		if (bor_is_pose(own->name))
			text_join(&poses, " ", own->name);
	}
	return poses.length ? arena_adopt(memory, &poses) : "none";
}

static void state_text(struct roster *roster, struct combatant *combatant, int slot,
                       const char *text, const struct place *place)
{
	if (text)
		combatant_state(roster, combatant, slot, (union value){.text = text}, place);
}

static const char *groups_of(const struct model *model)
{
	const char *type = combatant_stat(&model->stats, OB_MODEL_TYPE)->value.text;

	if (is_word(type, "player"))
		return "players";
	return is_word(type, "enemy") ? "enemies" : NULL;
}

/* A player that has a riseattack lies for half a second, to give it time to use that. */
static void state_risetime(struct roster *roster, struct combatant *combatant,
                           const struct model *model)
{
	const struct animation *riseattack = name_map_get(&model->animations, "riseattack");
	const struct stated *risetime = combatant_stat(combatant, OB_RISETIME);

	if (!riseattack || combatant_stat(combatant, STAT_KIND)->value.number != KIND_PLAYER)
		return;
	if (!risetime || risetime->value.number == NO_RISETIME)
		combatant_state(roster, combatant, OB_RISETIME, (union value){LYING_TICKS / 2.0},
		                riseattack->place);
}

void bor_model_add_combatant(const struct model *model, const char *name, struct rules *rules)
{
	struct roster *roster = &rules->roster;
	const struct place *place = bor_place_in_model(model, 0);
	struct combatant *combatant = roster_add(roster, name, place);
	const struct gathered *offense = &model->tables->offense;
	const struct gathered *defense = &model->tables->defense;
	const char *poses = enter_animations(model, combatant->name, rules);

	bor_enter_scripts(rules, combatant->name, model->scripts, place);
	bor_enter_unmodelled(rules, combatant->name, &model->unmodelled, place);
	combatant_inherit(roster, combatant, &model->stats);
	state_text(roster, combatant, OB_OFFENSE_LINES, offense->text, offense->last);
	state_text(roster, combatant, OB_DEFENSE_LINES, defense->text, defense->last);
	state_text(roster, combatant, OB_MODEL, combatant->name, place);
	state_text(roster, combatant, OB_ANIMS, poses, place);
	state_risetime(roster, combatant, model);
	combatant->groups = groups_of(model);
}
