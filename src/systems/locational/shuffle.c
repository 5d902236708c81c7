/* First Aid's shuffles, drawn one pick at a time so that none goes further than the damage. */
#include "systems/locational/flow.h"

/* Every draw of a row has a name of its own, so that the draws are independent. */
#define EIGHT_NAMES(prefix)                                                                        \
	prefix "1", prefix "2", prefix "3", prefix "4", prefix "5", prefix "6", prefix "7",        \
		prefix "8"
#define NAMES(what)                                                                                \
	EIGHT_NAMES(what " "), what " 9", what " 10", EIGHT_NAMES(what " 1"), what " 19",          \
		what " 20", EIGHT_NAMES(what " 2"), what " 29", what " 30"

static const char *next_part_roll(struct hit *hit)
{
	static const char *const names[] = {NAMES("part")};

	return names[(size_t)hit->notes.parts_drawn++ % COUNT_OF(names)];
}

static const char *next_slot_roll(struct hit *hit)
{
	static const char *const names[] = {NAMES("slot")};

	return names[(size_t)hit->notes.slots_drawn++ % COUNT_OF(names)];
}

enum part draw_part(struct hit *hit, unsigned parts)
{
	int count = __builtin_popcount(parts);

	if (count == 1 || are_equal_twins(hit, parts))
		return (enum part)lowest_part(parts);
	if (parts == CHEST_SLOT_PARTS && are_equal_twins(hit, ARM_PARTS))
		return dice_chance(&hit->dice, next_part_roll(hit), 1.0 / 3) ? PART_CHEST
		                                                             : PART_LEFT_ARM;
	int passed = dice_pick(&hit->dice, next_part_roll(hit), count, 0);

	for (int i = 0; i < passed; i++)
		parts &= ~PART_BIT(lowest_part(parts));
	return (enum part)lowest_part(parts);
}

enum armor_slot draw_slot(struct hit *hit, unsigned parts, enum slot_odds odds)
{
	enum armor_slot first = slot_of(parts);
	double weights[ARMOR_SLOTS];

	if ((parts & ~slot_parts[first]) == 0)
		return first;
	for (enum armor_slot slot = 0; slot < ARMOR_SLOTS; slot++) {
		int count = __builtin_popcount(parts & slot_parts[slot]);

		weights[slot] = odds == BY_PARTS ? count : count > 0;
	}
	return draw_weighted_slot(hit, weights, first);
}

enum armor_slot draw_weighted_slot(struct hit *hit, const double weights[static ARMOR_SLOTS],
                                   enum armor_slot otherwise)
{
	return (enum armor_slot)dice_pick_weighted(&hit->dice, next_slot_roll(hit), weights,
	                                           ARMOR_SLOTS, (int)otherwise);
}

int draw_direction(struct hit *hit)
{
	return dice_pick(&hit->dice, next_slot_roll(hit), 2, 0) == 0 ? 1 : -1;
}
