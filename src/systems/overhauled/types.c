/* Damage types: their tags, and the map that splits each into attack types. */
#include "data/minecraft_ids.h"
#include "systems/overhauled/overhauled.h"

#include <stdlib.h>

#define MOB_TYPE(type) OD_NAMESPACE "mob_" type "_damage_type"
#define MOB_TYPES MOB_TYPE("bashing") "|" MOB_TYPE("piercing") "|" MOB_TYPE("slashing")
#define EFFECT_TYPES                                                                               \
	OD_NAMESPACE "bleeding_damage_type|" OD_NAMESPACE "burning_damage_type|" OD_NAMESPACE      \
		     "poison_damage_type|" OD_NAMESPACE "shocked_damage_type"
#define LATER_MINECRAFT_TYPES "ender_pearl|mace_smash|spear"
#define TRUE_TAG OD_NAMESPACE "is_true_damage"
#define BLEEDING_TAG OD_NAMESPACE "applies_bleeding"

/* An attack type used as a damage type is in none of Minecraft's tags, whatever its name. */
#define ATTACK_TYPE_ID "attack_type:"

static const struct {
	struct vector split;
	const char *always;
	const char *after_2_4_2;
} default_splits[] = {
	{{{[BASHING] = 1}},
         "mob_attack|" MOB_TYPE("bashing"),
         "fall|ender_pearl|fly_into_wall|falling_block|falling_anvil|mob_attack_no_aggro|"
         "player_attack|spit|wind_charge|thrown|explosion|player_explosion|bad_respawn_point|"
         "mace_smash"},
	{{{[PIERCING] = 1}},
         "cactus|sweet_berry_bush|stalagmite|falling_stalactite|arrow|trident|thorns|" MOB_TYPE(
		 "piercing"),
         "spear|mob_projectile"},
	{{{[SLASHING] = 1}}, MOB_TYPE("slashing"), ""},
	{{{[FIRE] = 1}}, "in_fire|hot_floor", "campfire|on_fire|lava"},
	{{{[FROST] = 1}}, "", "freeze"},
	{{{[LIGHTNING] = 1}}, "lightning_bolt", ""},
	{{{[PIERCING] = 1, [POISON] = 1}}, "sting", ""},
	{{{[BASHING] = 1, [FIRE] = 1}}, "fireball", "fireworks|unattributed_fireball"},
	{{{[GENERIC] = 0.5F, [BASHING] = 0.5F}}, "", "wither_skull|sonic_boom"},
};

static const struct {
	const char *tag;
	const char *members;
	const char *in_2_4_2; /* NULL if the same */
} damage_tags[] = {
	{TRUE_TAG,
         "in_wall|cramming|drown|starve|out_of_world|generic|magic|wither|dragon_breath|dry_out|"
         "indirect_magic|outside_border|generic_kill|" EFFECT_TYPES,
         "bad_respawn_point|cramming|drown|dry_out|fall|freeze|generic|generic_kill|in_wall|"
         "indirect_magic|lava|magic|on_fire|out_of_world|outside_border|sonic_boom|starve|wither"},
	{BLEEDING_TAG, "cactus|sweet_berry_bush|stalagmite|falling_stalactite|trident|thorns", ""},
	/* These add to Minecraft's own. */
	{"bypasses_armor", "ender_pearl", NULL},
	{"bypasses_shield",
         "ender_pearl|cactus|campfire|dry_out|hot_floor|in_fire|lava|lightning_bolt|"
         "sweet_berry_bush",
         "ender_pearl"},
	{"no_knockback", "ender_pearl|spear|" EFFECT_TYPES, NULL},
};

static const struct {
	const char *tag;
	const char *damage_type;
	const char *members;
} melee_tags[] = {
	{OD_NAMESPACE "attacks_with_bashing", MOB_TYPE("bashing"),
         "blaze|cave_spider|drowned|enderman|endermite|hoglin|husk|iron_golem|magma_cube|ocelot|"
         "phantom|"
         "polar_bear|ravager|silverfish|slime|spider|warden|wither|wolf|zoglin|zombie|zombie_"
         "villager|"
         "zombified_piglin"},
	{OD_NAMESPACE "attacks_with_piercing", MOB_TYPE("piercing"), ""},
	{OD_NAMESPACE "attacks_with_slashing", MOB_TYPE("slashing"),
         "piglin|piglin_brute|vex|vindicator|wither_skeleton"},
};

/* The fewest decimals that give the same float. */
static void write_share(struct text *text, float share)
{
	char digits[NUMBER_SIZE];
	int precision = 0;

	do
		number_write(digits, share, precision++);
	while (strtof(digits, NULL) != share && precision <= PRECISION_LIMIT);
	text_join(text, " ", digits);
}

void put_split(struct rules *rules, const char *id, struct vector split, const struct place *place)
{
	struct vector *data = arena_allocate(&rules->memory, 1, sizeof(*data));
	struct text key = {0};
	struct text value = {0};

	*data = split;
	text_add(&key, strchr(id, ':') ? SPLIT_ENTRY : SPLIT_ENTRY "minecraft:");
	text_add(&key, id);
	for (int type = 0; type < ATTACK_TYPES; type++) {
		if (split.of[type] != 0) {
			text_join(&value, " + ", attack_type_names[type]);
			write_share(&value, split.of[type]);
		}
	}
	rules_put_entry(rules, &(struct entry){&overhauled_system, text_string(&key),
	                                       value.length ? text_string(&value) : "nothing",
	                                       .place = place, .data = data});
	text_free(&key);
	text_free(&value);
}

static void put_default_splits(struct rules *rules, const char *ids, struct vector split)
{
	char id[LIST_ITEM_SIZE];

	while (list_next(&ids, '|', id))
		put_split(rules, id, split, NULL);
}

void overhauled_seed(struct rules *rules)
{
	bool old = rules->settings[OD_OLD_TAGS].number != 0;

	for (size_t i = 0; i < COUNT_OF(default_splits); i++) {
		put_default_splits(rules, default_splits[i].always, default_splits[i].split);
		if (!old)
			put_default_splits(rules, default_splits[i].after_2_4_2,
			                   default_splits[i].split);
	}
}

static void declare_types(struct rules *rules)
{
	struct damage_types *types = &rules->types;
	const char *source = overhauled_system.name;
	const struct entry *entry;
	char id[LIST_ITEM_SIZE];

	for (const char *ids = MOB_TYPES "|" EFFECT_TYPES "|" LATER_MINECRAFT_TYPES;
	     list_next(&ids, '|', id);)
		damage_types_add(types, id, source);
	for (size_t cursor = 0; (entry = rules_next_entry(rules, SPLIT_ENTRY, &cursor));)
		damage_types_add(types, entry->key + strlen(SPLIT_ENTRY), source);
	for (size_t cursor = 0; (entry = rules_next_entry(rules, STUN_ENTRY, &cursor));)
		damage_types_add(types, entry->key + strlen(STUN_ENTRY), source);
	for (int type = 0; type < ATTACK_TYPES; type++) {
		stpcpy(stpcpy(id, ATTACK_TYPE_ID), attack_type_names[type]);
		damage_types_claim(types, attack_type_names[type], id, source);
	}
	damage_types_claim(types, "true", ATTACK_TYPE_ID "true", source);
}

bool overhauled_declare(struct loading *loading)
{
	struct rules *rules = loading->rules;
	bool old = rules->settings[OD_OLD_TAGS].number != 0;

	declare_types(rules);
	for (size_t i = 0; i < COUNT_OF(damage_tags); i++)
		tags_add(&rules->types.tags, damage_tags[i].tag,
		         old && damage_tags[i].in_2_4_2 ? damage_tags[i].in_2_4_2
		                                        : damage_tags[i].members);
	for (size_t i = 0; i < COUNT_OF(melee_tags); i++)
		tags_add(&rules->entity_tags, melee_tags[i].tag, melee_tags[i].members);
	tags_add(&rules->types.tags, MELEE_TAG,
	         MOB_TYPES "|" ATTACK_TYPE_ID "bashing|" ATTACK_TYPE_ID "piercing|" ATTACK_TYPE_ID
	                   "slashing");
	return true;
}

bool overhauled_prepare(struct loading *loading)
{
	struct rules *rules = loading->rules;
	const struct damage_types *types = &rules->types;
	struct type_rules *table = arena_allocate(&rules->memory, types->count, sizeof(*table));
	struct vector *pure = arena_allocate(&rules->memory, ATTACK_TYPES, sizeof(*pure));
	const struct tag *true_tag = tags_find(&types->tags, TRUE_TAG);
	const struct tag *bleeding_tag = tags_find(&types->tags, BLEEDING_TAG);
	const struct entry *entry;

	for (size_t i = 0; i < types->count; i++) {
		table[i].is_true = tag_has(true_tag, types->items[i]->id);
		table[i].bleeds = tag_has(bleeding_tag, types->items[i]->id);
	}
	for (size_t cursor = 0; (entry = rules_next_entry(rules, SPLIT_ENTRY, &cursor));)
		table[damage_types_find_id(types, entry->key + strlen(SPLIT_ENTRY))->index].split =
			entry->data;
	for (size_t cursor = 0; (entry = rules_next_entry(rules, STUN_ENTRY, &cursor));)
		table[damage_types_find_id(types, entry->key + strlen(STUN_ENTRY))->index].stun =
			entry->data;
	for (int type = 0; type < ATTACK_TYPES; type++) {
		pure[type].of[type] = 1;
		table[damage_types_find(types, attack_type_names[type])->index] =
			(struct type_rules){.split = &pure[type],
		                            .bleeds = type == PIERCING || type == SLASHING};
	}
	table[damage_types_find(types, "true")->index].is_true = true;
	rules->data[OVERHAULED] = table;
	return true;
}

bool overhauled_knows_damage_type(const char *name)
{
	for (int type = 0; type < ATTACK_TYPES; type++)
		if (same_name(name, attack_type_names[type]))
			return true;
	return id_list_has("true|" LATER_MINECRAFT_TYPES, name);
}

const struct damage_type *overhauled_basic_attack(struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;
	const struct rules *rules = hit->rules;

	if (kind_of(attacker) != KIND_MOB || *vanilla_stated_type(hit))
		return vanilla_basic_attack(hit);
	for (size_t i = 0; i < COUNT_OF(melee_tags); i++)
		if (tag_has(tags_find(&rules->entity_tags, melee_tags[i].tag),
		            stat_text(attacker, STAT_ENTITY)))
			return damage_types_find(&rules->types, melee_tags[i].damage_type);
	return vanilla_basic_attack(hit);
}
