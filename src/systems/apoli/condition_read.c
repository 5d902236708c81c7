#include "data/minecraft_ids.h"
#include "systems/apoli/power.h"

#include <stdio.h>

#define OF_ANYTHING (OF_DAMAGE | OF_ENTITY | OF_PAIR | OF_ITEM)

#define COMPARING "comparison|compare_to"

_Static_assert(BODY_PART_COUNT <= 32, "a condition has one bit for each part");

static struct condition *read_one(struct reader *reader, const struct node *object, const char *key,
                                  enum subject subject);

static void read_operands(struct reader *reader, const struct node *object, enum subject subject,
                          struct condition *condition)
{
	const struct node operands = list_of(object, "conditions");
	const struct condition **end = &condition->operands;

	if (!member_of(object, "conditions"))
		read_required(reader, object, "conditions", NODE_ARRAY);
	FOR_EACH_CHILD(item, &operands) {
		struct condition *operand = read_one(reader, item, "conditions", subject);

		*end = operand;
		end = &operand->next;
	}
}

/* With no operands, `all` is true and `any` is false. */
static void read_constant(struct reader *reader, const struct node *object, enum subject subject,
                          struct condition *condition)
{
	const struct node *value = read_required(reader, object, "value", NODE_FLAG);

	(void)subject;
	condition->test = value && value->number != 0 ? TEST_ALL : TEST_ANY;
}

static void read_operand_number(struct reader *reader, const struct node *object, const char *key,
                                struct condition *condition)
{
	if (is_formula(object, key))
		condition->test = TEST_UNKNOWN;
	else if (member_of(object, key) || read_required(reader, object, key, NODE_NUMBER))
		condition->number = read_quantity(reader, object, key, 0);
}

/* No spread of hits is sure to show a change of odds, so the power is in doubt. */
static const char *name_roll(struct reader *reader)
{
	reader->power->in_doubt = true;
	return arena_printf(&reader->loading->rules->memory, "%s roll %d", reader->power->label,
	                    ++reader->rolls);
}

static void read_chance(struct reader *reader, const struct node *object, enum subject subject,
                        struct condition *condition)
{
	(void)subject;
	condition->id = name_roll(reader);
	read_operand_number(reader, object, "chance", condition);
}

void read_comparison(struct reader *reader, const struct node *object, enum subject subject,
                     struct condition *condition)
{
	/* In the order of the sets of enum ordering, from 1. */
	static const char *const comparisons[] = {"<", "==", "<=", ">", "!=", ">="};

	(void)subject;
	condition->orderings =
		(unsigned)read_word(reader, object, "comparison", WORDS_OF(comparisons)) + 1;
	read_operand_number(reader, object, "compare_to", condition);
}

static void read_amount(struct reader *reader, const struct node *object, enum subject subject,
                        struct condition *condition)
{
	read_comparison(reader, object, subject, condition);
	if (reader->power->moment == WHEN_IMMUNE)
		reader_fail(reader, condition->line, "invulnerability cannot test the amount");
}

static void read_type(struct reader *reader, const struct node *object, enum subject subject,
                      struct condition *condition)
{
	const char *key = subject == OF_DAMAGE ? "damage_type" : "entity_type";

	condition->id = read_id(reader, object, key);
	if (*read_text(reader, object, key) == '#')
		condition->test = subject == OF_DAMAGE ? TEST_TYPE_TAG : TEST_ENTITY_TAG;
}

static void read_tag(struct reader *reader, const struct node *object, enum subject subject,
                     struct condition *condition)
{
	(void)subject;
	condition->id = read_id(reader, object, "tag");
}

static void read_message(struct reader *reader, const struct node *object, enum subject subject,
                         struct condition *condition)
{
	(void)subject;
	condition->id = read_text(reader, object, "name");
}

static void read_projectile(struct reader *reader, const struct node *object, enum subject subject,
                            struct condition *condition)
{
	(void)subject;
	if (member_of(object, "projectile"))
		condition->id = read_id(reader, object, "projectile");
	condition->operands = condition_read(reader, object, "projectile_condition", OF_ENTITY);
}

static void read_side(struct reader *reader, const struct node *object, enum subject subject,
                      struct condition *condition)
{
	condition->operands = condition_read(
		reader, object, subject == OF_DAMAGE ? "entity_condition" : "condition", OF_ENTITY);
}

static void read_swapped(struct reader *reader, const struct node *object, enum subject subject,
                         struct condition *condition)
{
	read_required(reader, object, "condition", NODE_OBJECT);
	condition->operands = condition_read(reader, object, "condition", subject);
}

/* Makes the operands two conditions that each put the same question. */
static void ask_twice(struct reader *reader, struct condition *condition, enum test first,
                      enum test second)
{
	struct condition *pair = reader_allocate(reader, 2, sizeof(*pair));

	pair[0] = (struct condition){.test = first,
	                             .type = condition->type,
	                             .line = condition->line,
	                             .operands = condition->operands};
	pair[1] = pair[0];
	pair[1].test = second;
	pair[0].next = &pair[1];
	condition->operands = pair;
}

static void read_both_sides(struct reader *reader, const struct node *object, enum subject subject,
                            struct condition *condition)
{
	read_side(reader, object, subject, condition);
	ask_twice(reader, condition, TEST_ATTACKER, TEST_DEFENDER);
}

/* Each one doubles the work, so one inside another stays unknown. */
static void read_undirected(struct reader *reader, const struct node *object, enum subject subject,
                            struct condition *condition)
{
	if (reader->in_undirected) {
		condition->test = TEST_UNKNOWN;
		return;
	}
	reader->in_undirected = true;
	read_swapped(reader, object, subject, condition);
	reader->in_undirected = false;
	ask_twice(reader, condition, TEST_ALL, TEST_SWAPPED);
}

static uint32_t read_part(struct reader *reader, const struct node *name)
{
	struct diag why;

	if (reader->failed || !reader_expect(reader, name, "body_part", NODE_STRING))
		return 0;
	const struct body_part *part = body_part_find_in_game(name->text, &why);

	if (part)
		return UINT32_C(1) << (part - body_parts);
	reader_fail(reader, name->line, "%s", why.message);
	return 0;
}

static void read_body_part(struct reader *reader, const struct node *object, enum subject subject,
                           struct condition *condition)
{
	const struct node names = list_of(object, "body_part");

	(void)subject;
	reader_needs(reader, AP_HAS_BODY_PART, condition->type, condition->line);
	FOR_EACH_CHILD(name, &names)
		condition->parts |= read_part(reader, name);
	condition->range.low.x = read_number(reader, object, "x_min", -1);
	condition->range.high.x = read_number(reader, object, "x_max", 1);
	condition->range.low.y = read_number(reader, object, "y_min", 0);
	condition->range.high.y = read_number(reader, object, "y_max", 1);
	condition->range.low.z = read_number(reader, object, "z_min", -1);
	condition->range.high.z = read_number(reader, object, "z_max", 1);
	condition->needs_hit_data = read_flag(reader, object, "require_hit_data");
}

static const struct condition_type {
	const char *names;
	unsigned subjects;
	enum test test;
	condition_read_fn *read;
	const char *keys; /* besides `type` and `inverted` */
	const char *id;
	enum pose pose;
} types[] = {
	{"and|all_of", OF_ANYTHING, TEST_ALL, read_operands, .keys = "conditions"},
	{"or|any_of", OF_ANYTHING, TEST_ANY, read_operands, .keys = "conditions"},
	{"constant", OF_ANYTHING, TEST_ALL, read_constant, .keys = "value"},
	{"chance|random_chance", OF_ANYTHING, TEST_CHANCE, read_chance, .keys = "chance"},

	{"amount", OF_DAMAGE, TEST_AMOUNT, read_amount, .keys = COMPARING},
	{"type", OF_DAMAGE, TEST_TYPE, read_type, .keys = "damage_type"},
	{"in_tag", OF_DAMAGE, TEST_TYPE_TAG, read_tag, .keys = "tag"},
	{"name", OF_DAMAGE, TEST_MESSAGE, read_message, .keys = "name"},
	{"fire", OF_DAMAGE, TEST_TYPE_TAG, .id = "is_fire"},
	{"explosive", OF_DAMAGE, TEST_TYPE_TAG, .id = "is_explosion"},
	{"from_falling", OF_DAMAGE, TEST_TYPE_TAG, .id = "is_fall"},
	{"bypasses_armor", OF_DAMAGE, TEST_TYPE_TAG, .id = "bypasses_armor"},
	{"unblockable", OF_DAMAGE, TEST_TYPE_TAG, .id = "bypasses_shield"},
	{"out_of_world", OF_DAMAGE, TEST_TYPE_TAG, .id = "bypasses_invulnerability"},
	{"projectile", OF_DAMAGE, TEST_PROJECTILE, read_projectile,
         .keys = "projectile|projectile_condition"},
	{"attacker", OF_DAMAGE, TEST_ATTACKER, read_side, .keys = "entity_condition"},
	{"body_part", OF_DAMAGE, TEST_BODY_PART, read_body_part,
         .keys = "body_part|require_hit_data|x_min|x_max|y_min|y_max|z_min|z_max"},

	{"actor_condition", OF_PAIR, TEST_ATTACKER, read_side, .keys = "condition"},
	{"target_condition", OF_PAIR, TEST_DEFENDER, read_side, .keys = "condition"},
	{"both", OF_PAIR, TEST_ALL, read_both_sides, .keys = "condition"},
	{"either", OF_PAIR, TEST_ANY, read_both_sides, .keys = "condition"},
	{"invert", OF_PAIR, TEST_SWAPPED, read_swapped, .keys = "condition"},
	{"undirected", OF_PAIR, TEST_ANY, read_undirected, .keys = "condition"},

	{"fall_flying", OF_ENTITY, TEST_POSE, .pose = GLIDING},
	{"sneaking", OF_ENTITY, TEST_POSE, .pose = CROUCHING},
	{"swimming", OF_ENTITY, TEST_POSE, .pose = SWIMMING},
	{"riding", OF_ENTITY, TEST_POSE, .keys = "bientity_condition", .pose = RIDING},
	{"entity_type", OF_ENTITY, TEST_ENTITY, read_type, .keys = "entity_type"},
	{"in_tag", OF_ENTITY, TEST_ENTITY_TAG, read_tag, .keys = "tag"},
	{"living", OF_ENTITY, TEST_LIVING, .read = NULL},
	{"exists", OF_ENTITY, TEST_ALL, .read = NULL},
	{"health", OF_ENTITY, TEST_HEALTH, read_comparison, .keys = COMPARING},
	{"relative_health", OF_ENTITY, TEST_RELATIVE_HEALTH, read_comparison, .keys = COMPARING},
	{"fall_distance", OF_ENTITY, TEST_FALL_DISTANCE, read_comparison, .keys = COMPARING},
	{"attribute", OF_ENTITY, TEST_ATTRIBUTE, read_attribute_test,
         .keys = COMPARING "|attribute"},
	{"food_level", OF_ENTITY, TEST_FOOD_LEVEL, read_comparison, .keys = COMPARING},
	{"sprinting", OF_ENTITY, TEST_SPRINTING, .read = NULL},
	{"on_fire", OF_ENTITY, TEST_ON_FIRE, .read = NULL},
	{"status_effect", OF_ENTITY, TEST_EFFECT, read_effect_test,
         .keys = "effect|min_amplifier|max_amplifier|min_duration|max_duration"},
	{"entity_group", OF_ENTITY, TEST_GROUP, read_group_test, .keys = "group"},
	{"resource", OF_ENTITY, TEST_RESOURCE, read_resource_test, .keys = COMPARING "|resource"},
	{"power", OF_ENTITY, TEST_POWER, read_power_test, .keys = "power|source"},
	{"power_active", OF_ENTITY, TEST_POWER_ACTIVE, read_power_test, .keys = "power"},
	{"origin", OF_ENTITY, TEST_ORIGIN, read_origin_test, .keys = "origin|layer"},
	{"equipped_item", OF_ENTITY, TEST_EQUIPPED, read_equipped_test,
         .keys = "equipment_slot|item_condition"},
	{"using_item", OF_ENTITY, TEST_USING_ITEM, read_using_test, .keys = "item_condition"},
	{"enchantment", OF_ENTITY | OF_ITEM, TEST_ENCHANTMENT, read_enchantment_test,
         .keys = COMPARING "|enchantment|calculation|use_modifications"},

	{"empty", OF_ITEM, TEST_EMPTY, .read = NULL},
	{"ingredient", OF_ITEM, TEST_INGREDIENT, read_ingredient_test, .keys = "ingredient"},
	{"armor_value", OF_ITEM, TEST_ARMOR_VALUE, read_comparison, .keys = COMPARING},
};

static const struct condition_type *find_type(const char *name, enum subject subject)
{
	static const struct condition_type unknown = {.test = TEST_UNKNOWN};

	for (size_t i = 0; i < COUNT_OF(types); i++)
		if ((types[i].subjects & subject) && id_list_has(types[i].names, name))
			return &types[i];
	return &unknown;
}

static void review_condition_keys(struct reader *reader, const struct node *object,
                                  const char *name, const struct condition_type *type)
{
	char keys[LIST_ITEM_SIZE];

	snprintf(keys, sizeof(keys), "type|inverted|%s", type->keys ? type->keys : "");
	review_keys(reader, object, name, keys);
}

static struct condition *read_one(struct reader *reader, const struct node *object, const char *key,
                                  enum subject subject)
{
	struct condition *condition = reader_allocate(reader, 1, sizeof(*condition));

	if (!reader_expect(reader, object, key, NODE_OBJECT))
		return condition;
	const char *name = apoli_name(read_text(reader, object, "type"));
	const struct condition_type *type = find_type(name, subject);

	*condition = (struct condition){.test = type->test,
	                                .type = name,
	                                .line = line_of(object, "type"),
	                                .inverted = read_flag(reader, object, "inverted"),
	                                .id = type->id,
	                                .pose = type->pose};
	if (type->test != TEST_UNKNOWN)
		review_condition_keys(reader, object, name, type);
	if (type->read)
		type->read(reader, object, subject, condition);
	/* The pose says that it rides, but not on what. */
	if (type->pose == RIDING && member_of(object, "bientity_condition"))
		condition->test = TEST_UNKNOWN;
	if (condition->test == TEST_UNKNOWN && !reader->power->unanswered)
		reader->power->unanswered = name;
	/* No spread of hits is sure to meet every state that a power asks for. */
	reader->power->in_doubt |=
		condition->test == TEST_UNKNOWN || condition->test >= TEST_LIVING;
	return condition;
}

struct condition *condition_read(struct reader *reader, const struct node *object, const char *key,
                                 enum subject subject)
{
	const struct node *member = member_of(object, key);

	return member ? read_one(reader, member, key, subject) : NULL;
}

struct condition *condition_read_about(struct reader *reader, const struct node *object,
                                       const char *key, enum side side)
{
	const struct condition *operand =
		condition_read(reader, object, key, side == SIDE_BOTH ? OF_PAIR : OF_ENTITY);

	if (!operand)
		return NULL;
	struct condition *condition = reader_allocate(reader, 1, sizeof(*condition));

	*condition =
		(struct condition){.test = side == SIDE_DEFENDER ? TEST_DEFENDER : TEST_ATTACKER,
	                           .type = member_of(object, key)->key,
	                           .line = operand->line,
	                           .operands = operand};
	return condition;
}

struct condition *condition_of_chance(struct reader *reader, double chance)
{
	struct condition *condition = reader_allocate(reader, 1, sizeof(*condition));

	*condition = (struct condition){
		.test = TEST_CHANCE, .type = "chance", .id = name_roll(reader), .number = chance};
	return condition;
}
