/* First Aid divides a player into four bands by height, one for each slot. */
#include "data/minecraft_ids.h"
#include "systems/apoli/apoli.h"
#include "systems/locational/flow.h"
#include "systems/vanilla/traits.h"

/* First Aid knows a mob's reach only if it has the common melee AI, which these lack. */
#define OTHER_MELEE_AI                                                                             \
	"blaze|guardian|elder_guardian|hoglin|zoglin|piglin|piglin_brute|phantom|slime|"           \
	"magma_cube|vex|warden"

/* By armor slot. */
struct bands {
	double lower_edges[ARMOR_SLOTS]; /* in blocks */
	double shares[ARMOR_SLOTS];      /* of the player's height */
};

static const struct bands *bands_of(const struct fighter *defender)
{
	static const struct bands standing = {{1.44, 0.81, 0.27, 0}, {0.2, 0.35, 0.3, 0.15}};
	static const struct bands crouching = {{1.125, 0.6, 0.225, 0}, {0.25, 0.35, 0.25, 0.15}};

	return pose_of(defender) == CROUCHING ? &crouching : &standing;
}

bool row_gives_position(const struct hit *hit)
{
	if (input_given(hit, IN_POSITION) || input_given(hit, AP_HIT_Y))
		return true;
	if (input_given(hit, AP_SOURCE))
		return !holds_word(hit->inputs.at[AP_SOURCE], SOURCE_NONE);
	for (int slot = AP_FROM_X; slot <= AP_FROM_Z; slot++)
		if (input_given(hit, slot))
			return true;
	return false;
}

static bool is_short_melee(const struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;

	if (!is_melee(hit) || kind_of(attacker) != KIND_MOB)
		return false;
	if (stat_of(attacker, STAT_HEIGHT) > bands_of(hit->defender)->lower_edges[SLOT_HEAD])
		return false;
	return !id_list_has(OTHER_MELEE_AI, stat_text(attacker, STAT_ENTITY));
}

enum reach reach_of(const struct hit *hit)
{
	if (row_gives_position(hit))
		return AT_POSITION;
	/* Any other source would have been a position. */
	if (input_given(hit, AP_SOURCE) || pose_is_flat(pose_of(hit->defender)))
		return ROUND_THE_RING;
	if (type_is(hit, IS_PROJECTILE))
		return BY_PROJECTILE_BAND;
	return is_short_melee(hit) ? WITHIN_MELEE_REACH : ROUND_THE_RING;
}

unsigned parts_within_reach(const struct hit *hit)
{
	const struct bands *bands = bands_of(hit->defender);
	unsigned parts = slot_parts[SLOT_FEET];

	for (enum armor_slot slot = 0; slot < ARMOR_SLOTS; slot++)
		if (bands->lower_edges[slot] < stat_of(hit->attacker, STAT_HEIGHT))
			parts |= slot_parts[slot];
	return parts;
}

/* A mob aims high, to allow for the drop. Anyone else may hit at any height. */
enum armor_slot draw_projectile_band(struct hit *hit)
{
	bool is_aimed_high =
		kind_of(hit->attacker) == KIND_MOB && id_list_has("arrow|trident", hit->type->id);

	if (is_aimed_high)
		return draw_slot(hit, HEAD_PART | CHEST_PART, EQUAL_SLOTS);
	return draw_weighted_slot(hit, bands_of(hit->defender)->shares, SLOT_CHEST);
}
