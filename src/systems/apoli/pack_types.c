#include "systems/apoli/pack_types.h"

#include "data/minecraft.h"
#include "data/minecraft_ids.h"
#include "systems/apoli/power.h"
#include "systems/vanilla/traits.h"

#include <stdio.h>

#define TYPE_ENTRY "damage_type."

enum scaling { SCALES_NEVER, SCALES_FROM_MOBS, SCALES_ALWAYS };

static const char *const scalings[] = {"never", "when_caused_by_living_non_player", "always"};

struct pack_type {
	const char *message;
	enum scaling scaling;
};

/* Any other type's is its id. */
static const struct {
	const char *types;
	const char *name;
} message_names[] = {
	{"in_fire|campfire", "inFire"},
	{"on_fire|unattributed_fireball", "onFire"},
	{"lightning_bolt", "lightningBolt"},
	{"hot_floor", "hotFloor"},
	{"in_wall", "inWall"},
	{"fly_into_wall", "flyIntoWall"},
	{"out_of_world|fell_out_of_world", "outOfWorld"},
	{"dragon_breath", "dragonBreath"},
	{"dry_out", "dryout"},
	{"sweet_berry_bush", "sweetBerryBush"},
	{"falling_block", "fallingBlock"},
	{"falling_anvil", "anvil"},
	{"falling_stalactite", "fallingStalactite"},
	{"mob_attack|mob_attack_no_aggro|mob_projectile|spit|wind_charge", "mob"},
	{"player_attack", "player"},
	{"wither_skull", "witherSkull"},
	{"indirect_magic", "indirectMagic"},
	{"player_explosion", "explosion.player"},
	{"bad_respawn_point", "badRespawnPoint"},
	{"outside_border", "outsideBorder"},
	{"generic_kill", "genericKill"},
	{"ender_pearl", "fall"},
};

bool pack_type_load(struct loading *loading, const struct pack_file *file)
{
	struct arena *memory = &loading->rules->memory;
	struct reader reader = {.loading = loading, .file = file};
	struct pack_type *type = reader_allocate(&reader, 1, sizeof(*type));

	type->scaling = (enum scaling)read_word(&reader, file->root, "scaling", WORDS_OF(scalings));
	type->message = read_text(&reader, file->root, "message_id");
	if (reader.failed)
		return reader_give_up(&reader, "damage type");
	const struct entry entry = {
		.system = &apoli_system,
		.key = arena_printf(memory, TYPE_ENTRY "%s", without_default_namespace(file->id)),
		.value = arena_printf(memory, "named %s, scaling %s", type->message,
	                              scalings[type->scaling]),
		.place = loading_place(loading, 0),
		.data = type,
	};

	rules_put_entry(loading->rules, &entry);
	return true;
}

static const struct pack_type *find_type(const struct rules *rules, const char *id)
{
	char key[2 * LIST_ITEM_SIZE];

	snprintf(key, sizeof(key), TYPE_ENTRY "%s", id);
	const struct entry *entry = rules_entry(rules, key);

	return entry ? entry->data : NULL;
}

/* A pack's file for one of Minecraft's own types replaces that type's scaling. */
static void forget_replaced_scalings(struct rules *rules)
{
	const char *ids = always_scaled_damage_types;
	char id[LIST_ITEM_SIZE];

	tags_replace(&rules->types.tags, ALWAYS_SCALES_TAG, "");
	while (list_next(&ids, '|', id))
		if (!find_type(rules, id))
			tags_add(&rules->types.tags, ALWAYS_SCALES_TAG, id);
}

void pack_types_declare(struct rules *rules)
{
	const struct entry *entry;
	size_t cursor = 0;

	if (rules->is_on[VANILLA])
		forget_replaced_scalings(rules);
	while ((entry = rules_next_entry(rules, TYPE_ENTRY, &cursor))) {
		const struct pack_type *type = entry->data;
		const char *id = entry->key + strlen(TYPE_ENTRY);

		damage_types_add(&rules->types, id, apoli_system.name);
		if (type->scaling == SCALES_ALWAYS)
			tags_add(&rules->types.tags, ALWAYS_SCALES_TAG, id);
		if (type->scaling == SCALES_NEVER)
			tags_add(&rules->types.tags, NEVER_SCALES_TAG, id);
	}
}

const char *message_name(const struct rules *rules, const struct damage_type *type)
{
	const struct pack_type *own = find_type(rules, type->id);

	if (own)
		return own->message;
	for (size_t i = 0; i < COUNT_OF(message_names); i++)
		if (id_list_has(message_names[i].types, type->id))
			return message_names[i].name;
	return without_namespace(type->id);
}

static void check_name(struct loading *loading, const struct power *power,
                       const struct condition *condition, const struct name_map *by_message)
{
	const struct rules *rules = loading->rules;
	const struct damage_type *type = name_map_get(by_message, condition->id);
	struct diag note;

	if (type && strcmp(message_name(rules, type), condition->id) == 0)
		return;
	if (!type)
		type = damage_types_find_id(&rules->types, condition->id);
	diag_set(&note, "no damage type that hitcalc knows has the name " QUOTED, condition->id);
	if (type)
		diag_append(&note, "; that of %.80s is " QUOTED, type->id,
		            message_name(rules, type));
	add_note(loading->warnings, "%s:%ld: %s", power->file->path, condition->line, note.message);
}

static void check_names(struct loading *loading, const struct power *power,
                        const struct condition *condition, const struct name_map *by_message)
{
	for (; condition; condition = condition->next) {
		if (condition->test == TEST_MESSAGE)
			check_name(loading, power, condition, by_message);
		check_names(loading, power, condition->operands, by_message);
	}
}

void pack_types_check_names(struct loading *loading, const struct power_set *set)
{
	const struct rules *rules = loading->rules;
	struct name_map by_message = {0};

	if (set->count == 0 || !rules->is_on[VANILLA])
		return;
	for (size_t i = 0; i < rules->types.count; i++)
		name_map_put(&by_message, message_name(rules, rules->types.items[i]),
		             rules->types.items[i]);
	for (size_t i = 0; i < set->count; i++)
		check_names(loading, set->items[i], set->items[i]->gates, &by_message);
	name_map_free(&by_message);
}
