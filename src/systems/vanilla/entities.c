#include "systems/vanilla/entities.h"

#include "data/minecraft_ids.h"
#include "systems/vanilla/traits.h"

static const struct {
	const char *name;
	enum special_mob special;
} special_mobs[] = {
	{"blaze", BLAZE},        {"breeze", BREEZE},
	{"enderman", ENDERMAN},  {"spider", SPIDER},
	{"cave_spider", SPIDER}, {"warden", WARDEN},
	{"wither", WITHER},      {"wither_skeleton", WITHER_SKELETON},
};

static struct move look_up_move(const struct rules *rules, const struct mob_move *row)
{
	struct move move = {.row = row};

	if (strcmp(row->damage_type, "melee") != 0)
		move.type = damage_types_find_id(&rules->types, row->damage_type);
	if (row->weapon)
		move.weapon = gear_find(rules->gear, row->weapon);
	return move;
}

static void add_move(struct vanilla_data *data, const struct move *move)
{
	struct entity *entity = name_map_get(&data->entities_by_name, move->row->mob);

	if (!entity)
		entity = &data->entities[ENVIRONMENT];
	if (entity->move_count++ == 0)
		entity->moves = move;
	if (move->row->usual)
		entity->usual = move;
}

static void free_names(void *map)
{
	name_map_free(map);
}

bool vanilla_prepare(struct loading *loading)
{
	struct rules *rules = loading->rules;
	struct vanilla_data *data = arena_allocate(&rules->memory, 1, sizeof(*data));
	struct name_map *by_name = &data->entities_by_name;

	rules_on_free(rules, free_names, by_name);
	for (size_t i = 0; i < COUNT_OF(mobs); i++) {
		data->entities[FIRST_MOB + i].mob = &mobs[i];
		name_map_put(by_name, mobs[i].name, &data->entities[FIRST_MOB + i]);
	}
	for (size_t i = 0; i < COUNT_OF(special_mobs); i++) {
		struct entity *entity = name_map_get(by_name, special_mobs[i].name);

		entity->special = special_mobs[i].special;
	}
	for (size_t i = 0; i < COUNT_OF(mob_moves); i++) {
		data->moves[i] = look_up_move(rules, &mob_moves[i]);
		add_move(data, &data->moves[i]);
	}
	for (size_t i = 0; i < REGENERATING; i++)
		data->pulses[i] = look_up_move(rules, &pulse_rows[i]);
	/* Another mod's mob has plain melee, as the dummy does. */
	data->entities[OTHER_ENTITY] = *(struct entity *)name_map_get(by_name, "dummy");
	data->entities[OTHER_ENTITY].mob = NULL;
	rules->data[VANILLA] = data;
	return true;
}

const struct entity *entity_find(const struct rules *rules, const char *id, enum kind kind)
{
	const struct vanilla_data *data = vanilla_data(rules);
	const struct entity *entity =
		name_map_get(&data->entities_by_name, without_default_namespace(id));

	if (!entity && kind == KIND_PLAYER)
		entity = name_map_get(&data->entities_by_name, "player");
	return entity ? entity : &data->entities[OTHER_ENTITY];
}

bool is_immune_by_nature(struct hit *hit, const struct fighter *fighter, const char *effect)
{
	enum special_mob special = entity_of(hit, fighter)->special;

	effect = without_default_namespace(effect);
	if (strcmp(effect, "on_fire") == 0)
		return vanilla_is(hit, fighter, MC_FIRE_IMMUNE);
	if (special == WITHER)
		return true;
	if (strcmp(effect, "poison") == 0)
		return special == SPIDER || vanilla_is(hit, fighter, MC_UNDEAD);
	if (strcmp(effect, "regeneration") == 0)
		return vanilla_is(hit, fighter, MC_UNDEAD);
	return special == WITHER_SKELETON && strcmp(effect, "wither") == 0;
}

bool vanilla_is_immune_to(struct hit *hit, const struct fighter *fighter, const char *effect)
{
	if (has_minecrafts_moves(hit->rules) && is_immune_by_nature(hit, fighter, effect))
		return true;
	return immune_by_powers(hit, fighter, effect);
}

static bool is_thrown_potion(const struct hit *hit)
{
	const struct move *move = move_of(hit);

	return move && (move->row->rule == RULE_HARMING || move->row->rule == RULE_SPLASH);
}

static const char *reason_of_a_breeze(const struct hit *hit)
{
	if (entity_of(hit, hit->attacker)->special == BREEZE)
		return "one breeze cannot hurt another";
	if (type_is(hit, IS_PROJECTILE) && strcmp(hit->type->id, "wind_charge") != 0)
		return "a breeze turns projectiles back";
	return NULL;
}

static const char *reason_of_the_wither(struct hit *hit)
{
	bool armored = health_bar(hit) <= hit->defender->now[STATE_MAX_HEALTH] / 2;

	if (strcmp(hit->type->id, "drown") == 0)
		return "the wither cannot drown";
	if (has_attacker(hit) && vanilla_is(hit, hit->attacker, MC_UNDEAD))
		return "the undead cannot hurt the wither";
	if (armored && id_list_has("arrow|trident|wind_charge", hit->type->id))
		return "at half health the wither is proof against arrows, tridents and wind "
		       "charges";
	return NULL;
}

const char *reason_it_cannot_be_hit(struct hit *hit)
{
	switch (entity_of(hit, hit->defender)->special) {
	case ENDERMAN:
		if (type_is(hit, IS_PROJECTILE) || is_thrown_potion(hit))
			return "an enderman escapes projectiles and thrown potions";
		return NULL;
	case BREEZE:
		return reason_of_a_breeze(hit);
	case WITHER:
		return reason_of_the_wither(hit);
	default:
		return NULL;
	}
}
