/* Conditions on what a fighter holds and wears. */
#include "data/minecraft_ids.h"
#include "engine/lookup.h"
#include "systems/apoli/power.h"
#include "systems/vanilla/vanilla.h"

static const struct {
	const char *name;
	int stat;
} weapon_enchantments[] = {
	{"sharpness", MC_SHARPNESS},
	{"smite", MC_SMITE},
	{"bane_of_arthropods", MC_BANE_OF_ARTHROPODS},
	{"breach", MC_BREACH},
	{"density", MC_DENSITY},
	{"knockback", MC_KNOCKBACK},
	{"piercing", MC_PIERCE_LEVEL},
};

enum item_slot slot_in_use(const struct hit *hit, const struct fighter *fighter)
{
	if (pose_of(fighter) == SHIELD || (fighter == hit->defender && hit->blocking))
		return OFF_HAND;
	return pose_of(fighter) == BOW ? MAIN_HAND : NO_ITEM;
}

static enum armor_slot armor_slot_of(enum item_slot slot)
{
	return (enum armor_slot)(slot - ON_HEAD);
}

/* Empty for an empty slot; NULL for a piece that the row gives only by its numbers. */
static const char *item_id(struct question question)
{
	const struct fighter *fighter = question.entity;
	const char *weapon = stat_text(fighter, MC_WEAPON);
	bool in_use = slot_in_use(question.hit, fighter) == question.slot;

	if (question.slot >= ON_HEAD)
		return vanilla_piece_id(fighter, armor_slot_of(question.slot));
	if (question.slot == OFF_HAND)
		return in_use ? "shield" : "";
	if (!*weapon && in_use)
		return "bow";
	return same_name(weapon, "hand") ? "" : weapon;
}

static enum truth test_ingredient(const struct item_set *items, const char *id)
{
	if (!id)
		return UNKNOWN;
	if (!*id)
		return NO;
	if (id_list_has(items->ids, id))
		return YES;
	return items->missing_tag ? UNKNOWN : NO;
}

static enum truth test_protection(const struct condition *condition, struct question question,
                                  int protection)
{
	const struct fighter *fighter = question.entity;
	double unplaced = stat_of(fighter, MC_PROTECTION + protection);
	double level = 0;

	for (enum item_slot slot = ON_HEAD; slot <= ON_FEET; slot++) {
		int first = MC_PIECE_PROTECTION + (int)armor_slot_of(slot) * PROTECTIONS;

		if (question.slot == NO_ITEM || question.slot == slot)
			level += stat_of(fighter, first + protection);
	}
	if (question.slot == NO_ITEM)
		return compare_with(condition, level + unplaced);
	/* The row does not say which piece has those levels. */
	if (question.slot >= ON_HEAD && unplaced > 0)
		return UNKNOWN;
	return compare_with(condition, level);
}

static enum truth test_enchantment(const struct condition *condition, struct question question)
{
	bool of_weapon = question.slot == NO_ITEM || question.slot == MAIN_HAND;

	for (size_t i = 0; i < COUNT_OF(weapon_enchantments); i++)
		if (same_id(condition->id, weapon_enchantments[i].name))
			return compare_with(
				condition,
				of_weapon ? stat_of(question.entity, weapon_enchantments[i].stat)
					  : 0);
	for (int protection = 0; protection < PROTECTIONS; protection++)
		if (same_id(condition->id, protection_names[protection]))
			return test_protection(condition, question, protection);
	return UNKNOWN;
}

static enum truth test_armor_value(const struct condition *condition, struct question question)
{
	if (question.slot < ON_HEAD)
		return NO;
	const struct piece piece = vanilla_piece(question.entity, armor_slot_of(question.slot));

	return piece.worn ? compare_with(condition, piece.armor) : NO;
}

enum truth item_test(const struct condition *condition, struct question question)
{
	if (condition->test == TEST_ENCHANTMENT)
		return test_enchantment(condition, question);
	if (condition->test == TEST_ARMOR_VALUE)
		return test_armor_value(condition, question);
	const char *id = item_id(question);

	if (condition->test == TEST_EMPTY)
		return truth_of(id && !*id);
	return test_ingredient(&condition->items, id);
}
