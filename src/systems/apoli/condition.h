/* A power's conditions, in three-valued logic: a row cannot answer every question. */
#ifndef SYSTEMS_APOLI_CONDITION_H
#define SYSTEMS_APOLI_CONDITION_H

#include "systems/apoli/reader.h"

enum side { SIDE_ATTACKER, SIDE_DEFENDER, SIDE_BOTH };

/* What a condition is about, which decides what its type names mean. */
enum subject { OF_DAMAGE = 1 << 0, OF_ENTITY = 1 << 1, OF_PAIR = 1 << 2 };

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
	TEST_POSE,
	TEST_ENTITY,
	TEST_ENTITY_TAG,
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
	double number;      /* a chance, or what the damage is compared to */
	unsigned orderings; /* those that pass */
	enum pose pose;
	uint32_t parts; /* a bit for each of body_parts; 0 for any */
	struct box range;
	bool needs_hit_data;
};

/* condition_read.c. NULL for a member that is absent. */
struct condition *condition_read(struct reader *reader, const struct node *object, const char *key,
                                 enum subject subject);

/* The same, to be asked of one side; a pair's is asked only if there is an attacker. */
struct condition *condition_read_about(struct reader *reader, const struct node *object,
                                       const char *key, enum side side);
struct condition *condition_of_chance(struct reader *reader, double chance);

enum truth { NO, UNKNOWN, YES };

struct verdict {
	enum truth truth;
	const struct condition *cause; /* the one that settled it */
};

struct question {
	struct hit *hit;
	const struct power *power;
	double amount;
	const struct fighter *entity; /* NULL for the projectile */
	bool needs_dice;              /* without a seed a chance is unknown, rather than lost */
};

/* condition_test.c. A NULL condition passes. */
struct verdict condition_test(const struct condition *condition, struct question question);

/* Whether it, or one after it, asks about a tag whose members are not all known. */
bool condition_lacks_a_tag(const struct condition *condition, const struct rules *rules);

/* The name by which the `name` condition knows a damage type. */
const char *message_name(const struct damage_type *type);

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
	return side == SIDE_ATTACKER ? "attacker" : side == SIDE_DEFENDER ? "defender" : "both";
}

#endif
