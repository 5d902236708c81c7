/* Armor, the Resistance effect and the protection enchantments. */
#include "data/minecraft_ids.h"
#include "support/arithmetic.h"
#include "systems/vanilla/traits.h"
#include "systems/vanilla/vanilla.h"

struct piece vanilla_piece(const struct fighter *fighter, enum armor_slot slot)
{
	static const struct armor_item *const items[] = {helmets, chestplates, leggings, boots};
	int at = (int)slot;
	const struct armor_set *set = &armor_sets[(int)stat_of(fighter, MC_ARMOR_SET)];
	int index = (int)stat_or(fighter, MC_PIECE + at, set->pieces[slot]);
	const struct armor_item *item = &items[slot][index];

	return (struct piece){
		.worn = index > 0 || stat_given(fighter, MC_PIECE_ARMOR + at) ||
	                stat_given(fighter, MC_PIECE_TOUGHNESS + at),
		.fire_resistant = item->fire_resistant,
		.armor = stat_or(fighter, MC_PIECE_ARMOR + at, item->armor),
		.toughness = stat_or(fighter, MC_PIECE_TOUGHNESS + at, item->toughness),
		.knockback_resistance = item->knockback_resistance,
	};
}

struct piece vanilla_add_pieces(const struct fighter *fighter, struct piece total)
{
	for (enum armor_slot slot = 0; slot < ARMOR_SLOTS; slot++) {
		const struct piece piece = vanilla_piece(fighter, slot);

		total.armor += piece.armor;
		total.toughness += piece.toughness;
		total.knockback_resistance += piece.knockback_resistance;
	}
	return total;
}

static struct piece unclamped_total(const struct fighter *fighter)
{
	const struct piece own = {.armor = stat_of(fighter, MC_ARMOR),
	                          .toughness = stat_of(fighter, MC_ARMOR_TOUGHNESS),
	                          .knockback_resistance =
	                                  stat_of(fighter, MC_KNOCKBACK_RESISTANCE)};

	return vanilla_add_pieces(fighter, own);
}

static struct piece clamped(struct piece total)
{
	total.armor = clamp(total.armor, 0, MOST_ARMOR);
	total.toughness = clamp(total.toughness, 0, MOST_TOUGHNESS);
	total.knockback_resistance = clamp(total.knockback_resistance, 0, 1);
	return total;
}

struct piece vanilla_armor_attributes(struct hit *hit, const struct fighter *fighter)
{
	struct piece total = unclamped_total(fighter);

	total.armor = stat_with_powers(hit, fighter, MC_ARMOR, total.armor);
	total.toughness = stat_with_powers(hit, fighter, MC_ARMOR_TOUGHNESS, total.toughness);
	total.knockback_resistance =
		stat_with_powers(hit, fighter, MC_KNOCKBACK_RESISTANCE, total.knockback_resistance);
	return clamped(total);
}

const char *vanilla_piece_id(const struct fighter *fighter, enum armor_slot slot)
{
	static const struct armor_item *const items[] = {helmets, chestplates, leggings, boots};
	const struct armor_set *set = &armor_sets[(int)stat_of(fighter, MC_ARMOR_SET)];
	int index = (int)stat_or(fighter, MC_PIECE + (int)slot, set->pieces[slot]);

	if (!vanilla_piece(fighter, slot).worn)
		return "";
	return index > 0 ? items[slot][index].name : NULL;
}

static void keep_totals(struct fighter *fighter, struct piece total)
{
	double *levels = &fighter->now[MC_TOTAL_PROTECTION];

	for (int protection = 0; protection < PROTECTIONS; protection++)
		levels[protection] = stat_of(fighter, MC_PROTECTION + protection);
	for (int slot = 0; slot < ARMOR_SLOTS; slot++)
		for (int protection = 0; protection < PROTECTIONS; protection++)
			levels[protection] += stat_of(
				fighter, MC_PIECE_PROTECTION + slot * PROTECTIONS + protection);
	fighter->now[MC_TOTAL_ARMOR] = total.armor;
	fighter->now[MC_TOTAL_TOUGHNESS] = total.toughness;
	fighter->now[MC_TOTAL_KNOCKBACK_RESISTANCE] = total.knockback_resistance;
}

void vanilla_add_up_armor(struct fighter *fighter)
{
	keep_totals(fighter, clamped(unclamped_total(fighter)));
}

void vanilla_spawn_armor(struct hit *hit, struct fighter *fighter)
{
	keep_totals(fighter, vanilla_armor_attributes(hit, fighter));
}

void vanilla_cite_armor(const struct hit *hit)
{
	if (!hit->trace)
		return;
	CITE(hit, {OF_DEFENDER(MC_ARMOR), .count = 2, IF_GIVEN});
	if (!hit->defender->body->struck_armor)
		CITE(hit, {OF_DEFENDER(MC_ARMOR_SET), IF_GIVEN},
		     {OF_DEFENDER(MC_PIECE), .count = 3 * ARMOR_SLOTS, IF_GIVEN});
}

float vanilla_pass_armor(struct hit *hit, float damage, struct armor armor)
{
	float points = armor.points - damage / (2 + armor.toughness / 4);
	float share = clampf(points, armor.points * 0.2F, 20) / 25;
	float breach = is_melee(hit) ? stat_float(hit->attacker, MC_BREACH) : 0;

	if (armor.points == 0) {
		TRACE(hit, STAGE_MITIGATE, "no armor");
		return damage;
	}
	TRACE(hit, STAGE_MITIGATE,
	      "armor stops min(20, max(%g / 5, %g - %g / (2 + %g / 4))) / 25 = %g of it",
	      armor.points, armor.points, damage, armor.toughness, share);
	vanilla_cite_armor(hit);
	share = mostf(share - 0.15F * breach, 0);
	if (breach > 0)
		TRACE(hit, STAGE_MITIGATE, "Breach %g lowers that to %g", breach, share);
	TRACE(hit, STAGE_MITIGATE, "%g x (1 - %g) = %g", damage, share, damage * (1 - share));
	return damage * (1 - share);
}

static float count_mitigated(struct hit *hit, float before, float after)
{
	add_to_outcome(hit, OUT_MITIGATED, before - after);
	return after;
}

float vanilla_pass_protection(float damage, float points)
{
	return damage * (1 - leastf(points, 20) / 25);
}

bool vanilla_wears(const struct hit *hit, struct piece piece)
{
	return piece.worn && !(piece.fire_resistant && type_is(hit, IS_FIRE));
}

float vanilla_wear(float damage)
{
	return mostf(1, floorf(damage / 4));
}

static void wear_pieces(struct hit *hit, float damage)
{
	if (!is_player(hit->defender) || damage <= 0)
		return;
	for (enum armor_slot slot = 0; slot < ARMOR_SLOTS; slot++)
		if (vanilla_wears(hit, vanilla_piece(hit->defender, slot)))
			add_to_outcome(hit, OUT_ARMOR_WEAR, vanilla_wear(damage));
}

float vanilla_armor(struct hit *hit, float damage)
{
	const struct body *body = hit->defender->body;

	if (type_is(hit, BYPASSES_ARMOR)) {
		TRACE(hit, STAGE_MITIGATE, "%s bypasses armor", hit->type->name);
		return damage;
	}
	struct armor armor =
		body->struck_armor ? body->struck_armor(hit) : vanilla_armor_total(hit->defender);

	if (!body->struck_armor)
		armor.points = floorf(armor.points);
	wear_pieces(hit, damage);
	return count_mitigated(hit, damage, vanilla_pass_armor(hit, damage, armor));
}

int vanilla_resistance_level(const struct fighter *fighter)
{
	return (int)most(stat_of(fighter, MC_RESISTANCE), effect_level(fighter, "resistance"));
}

float vanilla_resistance(struct hit *hit, float damage)
{
	int level = vanilla_resistance_level(hit->defender);

	if (level == 0)
		return damage;
	if (type_is(hit, BYPASSES_EFFECTS | BYPASSES_RESISTANCE)) {
		TRACE(hit, STAGE_MITIGATE, "%s bypasses Resistance", hit->type->name);
		return damage;
	}
	float left = mostf(damage * (25 - 5 * (float)level) / 25, 0);

	TRACE(hit, STAGE_MITIGATE, "Resistance: %g x (25 - 5 x %d) / 25 = %g", damage, level, left);
	CITE(hit, {OF_DEFENDER(MC_RESISTANCE), IF_GIVEN});
	return count_mitigated(hit, damage, left);
}

int vanilla_protection_weight(const struct hit *hit, enum protection protection)
{
	static const struct {
		unsigned against;
		int weight;
	} weights[PROTECTIONS] = {
		{0, 1}, {IS_FIRE, 2}, {IS_EXPLOSION, 2}, {IS_PROJECTILE, 2}, {IS_FALL, 3}};
	unsigned against = weights[protection].against;

	if (type_is(hit, BYPASSES_INVULNERABILITY) || (against && !type_is(hit, against)))
		return 0;
	return weights[protection].weight;
}

float vanilla_protection_points(const struct hit *hit)
{
	double points = 0;

	for (enum protection protection = 0; protection < PROTECTIONS; protection++) {
		int weight = vanilla_protection_weight(hit, protection);

		if (weight > 0)
			points += weight * vanilla_protection_level(hit->defender, protection);
	}
	return (float)points;
}

float vanilla_protection(struct hit *hit, float damage, float points)
{
	float left = damage;

	if (type_is(hit, BYPASSES_EFFECTS | BYPASSES_ENCHANTMENTS)) {
		if (points > 0)
			TRACE(hit, STAGE_MITIGATE, "%s bypasses enchantments", hit->type->name);
	} else if (points > 0) {
		left = vanilla_pass_protection(damage, points);
		TRACE(hit, STAGE_MITIGATE, "enchantments: %g x (1 - min(%g, 20) / 25) = %g", damage,
		      points, left);
		CITE(hit, {OF_DEFENDER(MC_PROTECTION), .count = (ARMOR_SLOTS + 1) * PROTECTIONS,
		           IF_GIVEN});
	}
	if (type_is(hit, WITCH_RESISTANT_TO) &&
	    id_list_has("witch", stat_text(hit->defender, STAT_ENTITY))) {
		left *= 0.15F;
		TRACE(hit, STAGE_MITIGATE, "a witch takes 0.15 of it: %g", left);
	}
	return count_mitigated(hit, damage, left);
}
