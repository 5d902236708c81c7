/* The conditions on a fighter's state that have members of their own. */
#include "systems/apoli/power.h"

enum group read_group(struct reader *reader, const struct node *object)
{
	static const char *const names[GROUPS] = {"default", "undead", "arthropod", "illager",
	                                          "aquatic"};

	return (enum group)read_word(reader, object, "group", WORDS_OF(names));
}

void read_group_test(struct reader *reader, const struct node *object, enum subject subject,
                     struct condition *condition)
{
	(void)subject;
	condition->group = read_group(reader, object);
}

void read_attribute_test(struct reader *reader, const struct node *object, enum subject subject,
                         struct condition *condition)
{
	read_comparison(reader, object, subject, condition);
	condition->stat = attribute_stat(read_id(reader, object, "attribute"));
	if (condition->stat < 0)
		condition->test = TEST_UNKNOWN;
}

void read_effect_test(struct reader *reader, const struct node *object, enum subject subject,
                      struct condition *condition)
{
	(void)subject;
	condition->id = read_id(reader, object, "effect");
	condition->amplifier.low = read_quantity(reader, object, "min_amplifier", 0);
	condition->amplifier.high = read_quantity(reader, object, "max_amplifier", INFINITY);
	condition->duration.low = read_quantity(reader, object, "min_duration", -1);
	condition->duration.high = read_quantity(reader, object, "max_duration", INFINITY);
}

void read_resource_test(struct reader *reader, const struct node *object, enum subject subject,
                        struct condition *condition)
{
	read_comparison(reader, object, subject, condition);
	condition->resource = resource_read(reader, object);
}

void read_power_test(struct reader *reader, const struct node *object, enum subject subject,
                     struct condition *condition)
{
	(void)subject;
	condition->id = read_id(reader, object, "power");
	if (member_of(object, "source"))
		condition->test = TEST_UNKNOWN;
}

void read_origin_test(struct reader *reader, const struct node *object, enum subject subject,
                      struct condition *condition)
{
	(void)subject;
	condition->id = read_id(reader, object, "origin");
}

void read_enchantment_test(struct reader *reader, const struct node *object, enum subject subject,
                           struct condition *condition)
{
	const char *calculation = node_string(object, "calculation");

	if (!member_of(object, "enchantment") || (calculation && strcmp(calculation, "sum") != 0)) {
		condition->test = TEST_UNKNOWN;
		return;
	}
	condition->id = read_id(reader, object, "enchantment");
	condition->orderings = IS_GREATER;
	if (subject == OF_ENTITY || member_of(object, "comparison"))
		read_comparison(reader, object, subject, condition);
	else
		condition->number = read_quantity(reader, object, "compare_to", 0);
}

void read_equipped_test(struct reader *reader, const struct node *object, enum subject subject,
                        struct condition *condition)
{
	static const char *const slots[] = {"mainhand", "offhand", "head", "chest",
	                                    "legs",     "feet",    "body"};
	size_t slot = MAIN_HAND + read_word(reader, object, "equipment_slot", WORDS_OF(slots));

	read_required(reader, object, "item_condition", NODE_OBJECT);
	read_using_test(reader, object, subject, condition);
	if (slot > ON_FEET)
		condition->test = TEST_UNKNOWN;
	else
		condition->slot = (enum item_slot)slot;
}

void read_using_test(struct reader *reader, const struct node *object, enum subject subject,
                     struct condition *condition)
{
	(void)subject;
	condition->operands = condition_read(reader, object, "item_condition", OF_ITEM);
}
