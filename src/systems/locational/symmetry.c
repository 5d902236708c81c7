/*
 * Under First Aid's dice, hits with no position cannot tell a left limb from its right. Exact odds
 * then need not tell them apart either, which leaves a fraction of the states to weigh.
 */
#include "systems/locational/flow.h"

/* Each right limb comes straight after its left. */
static const int left_limbs[] = {PART_LEFT_ARM, PART_LEFT_LEG, PART_LEFT_FOOT};

/* A pulse cannot know whether the row that repeats gives a position. */
static bool sides_are_alike(const struct hit *hit)
{
	if (!is_unseen(hit) || hit->action != ACTION_HIT)
		return false;
	return rolls_first_aids_dice(hit) && !row_gives_position(hit);
}

static bool pair_is_equal(const double *by_part, int left)
{
	return by_part[left] == by_part[left + 1];
}

bool are_equal_twins(const struct hit *hit, unsigned parts)
{
	const double *now = hit->defender->now;
	int left = lowest_part(parts);

	if (parts != ARM_PARTS && parts != LEG_PARTS && parts != FOOT_PARTS)
		return false;
	if (!sides_are_alike(hit) || !pair_is_equal(&now[LH_MAXIMUM], left))
		return false;
	return pair_is_equal(&now[LH_HEALTH], left) && pair_is_equal(&now[LH_ABSORPTION], left);
}

static bool has_lost_a_vital(const struct hit *hit)
{
	for (int part = PART_HEAD; part <= PART_CHEST; part++)
		if (is_vital(hit, part) && hit->defender->now[LH_HEALTH + part] <= 0)
			return true;
	return false;
}

/* Once the defender is lost, the order could only decide which part empties next. */
bool any_order_ends_alike(const struct hit *hit, unsigned parts, float damage)
{
	const double *now = hit->defender->now;

	if (!is_unseen(hit) || hit->notes.spare_life || !has_lost_a_vital(hit))
		return false;
	if (now[STATE_ABSORPTION] > 0)
		return false;
	for (int part = 0; part < PART_COUNT; part++)
		if ((parts & PART_BIT(part)) && now[LH_HEALTH + part] <= damage)
			return false;
	return true;
}

static void swap_pair(double *by_part, int left)
{
	double kept = by_part[left];

	by_part[left] = by_part[left + 1];
	by_part[left + 1] = kept;
}

void put_weaker_limbs_left(struct hit *hit)
{
	double *now = hit->defender->now;

	if (!sides_are_alike(hit))
		return;
	for (size_t i = 0; i < COUNT_OF(left_limbs); i++) {
		int left = left_limbs[i];

		if (!pair_is_equal(&now[LH_MAXIMUM], left))
			continue;
		if (now[LH_HEALTH + left] > now[LH_HEALTH + left + 1]) {
			swap_pair(&now[LH_HEALTH], left);
			swap_pair(&now[LH_ABSORPTION], left);
		}
	}
}
