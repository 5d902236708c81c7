/* Armor by part: each piece protects its own slot alone, scaled up to make that worth while. */
#include "data/minecraft_ids.h"
#include "systems/locational/locational.h"
#include "systems/vanilla/traits.h"

static double scale(const struct hit *hit, double own, int factor, int offset)
{
	return own > 0 ? own * setting_of(hit, factor) + setting_of(hit, offset) : 0;
}

/* The total attribute, which is clamped, less the four pieces: it covers every slot, unscaled. */
static struct armor armor_of_the_body(struct hit *hit, const struct fighter *fighter,
                                      const struct piece pieces[static ARMOR_SLOTS])
{
	const struct piece worn = vanilla_add_pieces(pieces, (struct piece){0});
	const struct piece total = vanilla_armor_attributes(hit, fighter, pieces);

	return (struct armor){(float)(total.armor - worn.armor),
	                      (float)(total.toughness - worn.toughness)};
}

void find_slot_armors(struct hit *hit, struct fighter *fighter)
{
	struct piece pieces[ARMOR_SLOTS];

	vanilla_find_pieces(hit, fighter, pieces);
	const struct armor body = armor_of_the_body(hit, fighter, pieces);

	fighter->now[LH_BODY_ARMOR] = body.points;
	for (int at = 0; at < ARMOR_SLOTS; at++) {
		const struct piece piece = pieces[at];
		float points =
			(float)scale(hit, piece.armor, LH_ARMOR_FACTOR + at, LH_ARMOR_OFFSET + at);
		float toughness = (float)scale(hit, piece.toughness, LH_TOUGHNESS_FACTOR + at,
		                               LH_TOUGHNESS_OFFSET + at);

		fighter->now[LH_SLOT_ARMOR + at] = mostf(points + body.points, 0);
		fighter->now[LH_SLOT_TOUGHNESS + at] = mostf(toughness + body.toughness, 0);
	}
}

static void explain_slot_armor(struct hit *hit, enum armor_slot slot)
{
	const struct piece piece = vanilla_piece(hit->defender, slot);
	const double *now = hit->defender->now;
	int at = (int)slot;

	if (piece.armor <= 0)
		return;
	TRACE(hit, STAGE_MITIGATE, "armor of the %s: %g x %g + %g + the body's own %g = %g",
	      armor_slot_names[slot], piece.armor, setting_of(hit, LH_ARMOR_FACTOR + at),
	      setting_of(hit, LH_ARMOR_OFFSET + at), now[LH_BODY_ARMOR], now[LH_SLOT_ARMOR + at]);
	CITE(hit, {OF_DEFENDER(MC_ARMOR_SET), IF_GIVEN}, {OF_DEFENDER(MC_PIECE + at), IF_GIVEN},
	     {OF_DEFENDER(MC_PIECE_ARMOR + at)}, {OF_RULES(LH_ARMOR_FACTOR + at)},
	     {OF_RULES(LH_ARMOR_OFFSET + at), IF_GIVEN});
	vanilla_cite_item(hit, piece.item);
}

struct armor slot_armor(struct hit *hit, enum armor_slot slot)
{
	const double *now = hit->defender->now;

	if (hit->trace)
		explain_slot_armor(hit, slot);
	return (struct armor){(float)now[LH_SLOT_ARMOR + (int)slot],
	                      (float)now[LH_SLOT_TOUGHNESS + (int)slot]};
}

struct armor mean_armor(struct hit *hit)
{
	struct armor mean = {0};

	for (enum armor_slot slot = 0; slot < ARMOR_SLOTS; slot++) {
		struct armor armor = slot_armor(hit, slot);

		mean.points += armor.points / ARMOR_SLOTS;
		mean.toughness += armor.toughness / ARMOR_SLOTS;
	}
	TRACE(hit, STAGE_MITIGATE, "an explosion meets the mean of the four slots, %g",
	      mean.points);
	return mean;
}

float pass_slot_armor(struct hit *hit, enum armor_slot slot, float damage)
{
	if (type_is(hit, BYPASSES_ARMOR))
		return damage;
	const struct armor armor = slot_armor(hit, slot);
	const struct piece piece = vanilla_piece(hit->defender, slot);

	/* The one piece takes the whole wear, not a quarter of it. */
	if (vanilla_wears(hit, piece) && (armor.points > 0 || armor.toughness > 0))
		add_to_outcome(hit, OUT_ARMOR_WEAR, mostf(1, floorf(damage)));
	return vanilla_pass_armor(hit, damage, armor);
}

static double multiplier_for(const struct hit *hit, enum protection protection)
{
	const char *names = setting_text(hit, LH_OVERRIDDEN);
	const char *factors = setting_text(hit, LH_OVERRIDE_FACTORS);
	char name[LIST_ITEM_SIZE];
	char factor[LIST_ITEM_SIZE];
	struct diag why;
	double number;

	while (list_next(&names, '|', name) && list_next(&factors, '|', factor)) {
		if (!same_name(without_default_namespace(name), protection_names[protection]))
			continue;
		if (!number_read(factor, MARK_POINT, PERCENT_REFUSED, &number, &why))
			hit_fail(hit, "rule.overrideMultiplier", "%s", why.message);
		else if (setting_flag(hit, LH_TAKES_ANY_LIST))
			return trunc(number);
		else
			return clamp(trunc(number), 1, 4);
	}
	return setting_of(hit, LH_ENCHANTMENT_FACTOR);
}

static float local_points(const struct hit *hit, enum armor_slot slot)
{
	double points = 0;

	for (enum protection protection = 0; protection < PROTECTIONS; protection++) {
		int weight = vanilla_protection_weight(hit, protection);
		double level =
			stat_of(hit->defender,
		                MC_PIECE_PROTECTION + (int)slot * PROTECTIONS + (int)protection);

		if (weight > 0 && level > 0)
			points += weight * level * multiplier_for(hit, protection);
		if (weight > 0 && stat_of(hit->defender, MC_PROTECTION + (int)protection) > 0)
			hit_warn(hit, protection_names[protection],
			         "armor by part ignores defender.%s: give it by piece, as in "
			         "defender.boots_%s",
			         protection_names[protection], protection_names[protection]);
	}
	return (float)points;
}

/* Unlike vanilla's, these also reduce sonic booms, and after 1.12 starving. */
float pass_slot_enchantments(struct hit *hit, enum armor_slot slot, float damage)
{
	if (type_is(hit, BYPASSES_EFFECTS) && setting_flag(hit, LH_STARVES_PAST_ENCHANTMENTS))
		return damage;
	bool global = setting_of(hit, LH_ENCHANTMENT_MODE) == GLOBAL_ENCHANTMENTS;
	float points = global ? vanilla_protection_points(hit) : local_points(hit, slot);
	float left = vanilla_pass_protection(damage, mostf(points, 0));

	if (points > 0) {
		TRACE(hit, STAGE_MITIGATE, "enchantments of %s: %g x (1 - min(%g, 20) / 25) = %g",
		      global ? "all pieces" : "that piece", damage, points, left);
		CITE(hit,
		     {OF_DEFENDER(MC_PIECE_PROTECTION + (int)slot * PROTECTIONS),
		      .count = PROTECTIONS, IF_GIVEN},
		     {OF_RULES(global ? LH_ENCHANTMENT_MODE : LH_ENCHANTMENT_FACTOR)});
	}
	return left;
}
