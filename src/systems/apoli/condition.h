/* A power's conditions, in three-valued logic: a row cannot answer every question. */
#ifndef SYSTEMS_APOLI_CONDITION_H
#define SYSTEMS_APOLI_CONDITION_H

#include "systems/apoli/resource.h"

enum side { SIDE_ATTACKER, SIDE_DEFENDER, SIDE_BOTH };

/* What a condition is about, which decides what its type names mean. */
enum subject { OF_DAMAGE = 1 << 0, OF_ENTITY = 1 << 1, OF_PAIR = 1 << 2, OF_ITEM = 1 << 3 };

enum test {
	TEST_UNKNOWN,
	TEST_ALL,
	TEST_ANY,
	TEST_CHANCE,
	TEST_AMOUNT,
	TEST_TYPE,
	TEST_TYPE_TAG,
	TEST_MESSAGE,
	TEST_PROJECTILE,
	TEST_BODY_PART,
	TEST_ATTACKER, /* there is one, and the operands pass on it */
	TEST_DEFENDER,
	TEST_SWAPPED, /* the operands pass with actor and target changed round */
	TEST_ENTITY,
	TEST_ENTITY_TAG,
	TEST_POSE,

	/* Of the state of a fighter. */
	TEST_LIVING,
	TEST_HEALTH,
	TEST_RELATIVE_HEALTH,
	TEST_FALL_DISTANCE,
	TEST_FOOD_LEVEL,
	TEST_ATTRIBUTE,
	TEST_SPRINTING,
	TEST_ON_FIRE,
	TEST_EFFECT,
	TEST_GROUP,
	TEST_RESOURCE,
	TEST_POWER,
	TEST_POWER_ACTIVE,
	TEST_ORIGIN,
	TEST_ENCHANTMENT, /* of all that it has, or of one item */
	TEST_EQUIPPED,    /* the operands pass on the item in a slot */
	TEST_USING_ITEM,

	/* Of an item. */
	TEST_EMPTY,
	TEST_INGREDIENT,
	TEST_ARMOR_VALUE,
};

enum group { GROUP_DEFAULT, GROUP_UNDEAD, GROUP_ARTHROPOD, GROUP_ILLAGER, GROUP_AQUATIC, GROUPS };

/* The armor is in the order of enum armor_slot. */
enum item_slot { NO_ITEM, MAIN_HAND, OFF_HAND, ON_HEAD, ON_CHEST, ON_LEGS, ON_FEET };

/* The ids of an ingredient, with its tags spelt out. */
struct item_set {
	const char *ids;         /* joined by a vertical bar */
	const char *missing_tag; /* one that is not in the pack, and may hold more; or NULL */
};

enum ordering { IS_LESS = 1 << 0, IS_EQUAL = 1 << 1, IS_GREATER = 1 << 2 };

struct condition {
	enum test test;
	const char *type; /* as the file spells it */
	long line;
	bool inverted;
	const struct condition *operands;
	const struct condition *next; /* among its parent's operands */

	const char *id;     /* of a type, a tag, an entity or a roll of the dice; or NULL */
	double number;      /* a chance, or what a number is compared to */
	unsigned orderings; /* those that pass */
	enum pose pose;
	uint32_t parts; /* a bit for each of body_parts; 0 for any */
	struct box range;
	bool needs_hit_data;
	int stat; /* the slot of an attribute */
	enum group group;
	enum item_slot slot;
	struct item_set items;
	struct resource resource;
	struct bounds_of_effect {
		double low, high;
	} amplifier, duration;
};

/* condition_read.c. NULL for a member that is absent. */
struct condition *condition_read(struct reader *reader, const struct node *object, const char *key,
                                 enum subject subject);

/* The same, to be asked of one side; a pair's is asked only if there is an attacker. */
struct condition *condition_read_about(struct reader *reader, const struct node *object,
                                       const char *key, enum side side);
struct condition *condition_of_chance(struct reader *reader, double chance);

/* For the readers of each type of condition. */
typedef void condition_read_fn(struct reader *reader, const struct node *object,
                               enum subject subject, struct condition *condition);

condition_read_fn read_comparison;

/* entity_read.c */
condition_read_fn read_attribute_test, read_effect_test, read_group_test, read_resource_test,
	read_power_test, read_origin_test, read_enchantment_test, read_equipped_test,
	read_using_test;
enum group read_group(struct reader *reader, const struct node *object);

/* item_read.c */
condition_read_fn read_ingredient_test;

enum truth { NO, UNKNOWN, YES };

static inline enum truth truth_of(bool passes)
{
	return passes ? YES : NO;
}

struct verdict {
	enum truth truth;
	const struct condition *cause; /* the one that settled it */
	const struct fighter *asked;   /* whose stats could answer that one */
};

struct question {
	struct hit *hit;
	const struct power *power;
	const struct fighter *holder;
	double amount;
	const struct fighter *entity; /* NULL for the projectile */
	enum item_slot slot;          /* of the item that is asked about */
	bool swapped;
	bool needs_dice; /* without a seed a chance is unknown, rather than lost */
};

/* condition_test.c. A NULL condition passes. */
struct verdict condition_test(const struct condition *condition, struct question question);

/* Whether it, or one after it, asks about a tag whose members are not all known. */
bool condition_lacks_a_tag(const struct condition *condition, const struct rules *rules);

/* Whether the number stands to the condition's own as it asks. The game compares floats. */
enum truth compare_with(const struct condition *condition, double number);

/* A file with no id of its own leaves `*:` unfilled, and then any namespace will do. */
bool same_id(const char *wanted, const char *id);

/* entity_test.c: a test of `question.entity`, which is not NULL. */
enum truth entity_test(const struct condition *condition, struct question question);

/* item_test.c: a test of the item in `question.slot`. */
enum truth item_test(const struct condition *condition, struct question question);

/* The slot of the item that it holds up or draws, or NO_ITEM. */
enum item_slot slot_in_use(const struct hit *hit, const struct fighter *fighter);

/* A swing has someone behind it even if the row names nobody. */
static inline bool has_living_attacker(const struct hit *hit)
{
	enum ray_source source = (enum ray_source)input_of(hit, AP_SOURCE);

	return has_attacker(hit) || source == SOURCE_PLAYER || source == SOURCE_MOB;
}

static inline struct fighter *fighter_on(const struct hit *hit, enum side side)
{
	return side == SIDE_ATTACKER ? hit->attacker : hit->defender;
}

static inline const char *side_name(enum side side)
{
	static const char *const names[] = {"attacker", "defender", "both"};

	return names[side];
}

static inline const char *role_name(const struct hit *hit, const struct fighter *fighter)
{
	return side_name(fighter == hit->attacker ? SIDE_ATTACKER : SIDE_DEFENDER);
}

#endif
