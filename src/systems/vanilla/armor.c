/* Armor, the Resistance effect and the protection enchantments. */
#include "data/minecraft_ids.h"
#include "support/arithmetic.h"
#include "systems/vanilla/traits.h"
#include "systems/vanilla/vanilla.h"

struct piece vanilla_piece(const struct fighter *fighter, enum armor_slot slot)
{
	const struct gear_item *item = vanilla_worn_item(fighter, slot);
	struct piece piece = {.item = item};
	int at = (int)slot;

	if (item) {
		piece.fire_resistant = gear_number(item, GEAR_FIRE_RESISTANT) != 0;
		piece.armor = gear_number(item, GEAR_ARMOR);
		piece.toughness = gear_number(item, GEAR_TOUGHNESS);
		piece.knockback_resistance = gear_number(item, GEAR_KNOCKBACK_RESISTANCE);
	}
	piece.worn = item || stat_given(fighter, MC_PIECE_ARMOR + at) ||
	             stat_given(fighter, MC_PIECE_TOUGHNESS + at);
	piece.armor = stat_or(fighter, MC_PIECE_ARMOR + at, piece.armor);
	piece.toughness = stat_or(fighter, MC_PIECE_TOUGHNESS + at, piece.toughness);
	return piece;
}

void vanilla_find_pieces(struct hit *hit, const struct fighter *fighter,
                         struct piece pieces[static ARMOR_SLOTS])
{
	for (enum armor_slot slot = 0; slot < ARMOR_SLOTS; slot++)
		pieces[slot] = vanilla_piece(fighter, slot);
	vanilla_check_equipped(hit, fighter, pieces);
}

struct piece vanilla_add_pieces(const struct piece pieces[static ARMOR_SLOTS], struct piece total)
{
	for (enum armor_slot slot = 0; slot < ARMOR_SLOTS; slot++) {
		total.armor += pieces[slot].armor;
		total.toughness += pieces[slot].toughness;
		total.knockback_resistance += pieces[slot].knockback_resistance;
	}
	return total;
}

static struct piece own_armor(const struct fighter *fighter)
{
	return (struct piece){.armor = stat_of(fighter, MC_ARMOR),
	                      .toughness = stat_of(fighter, MC_ARMOR_TOUGHNESS),
	                      .knockback_resistance = stat_of(fighter, MC_KNOCKBACK_RESISTANCE)};
}

static struct piece clamped(const struct fighter *fighter, struct piece total)
{
	total.armor = clamp(total.armor, 0, stat_of(fighter, MC_ARMOR_LIMIT));
	total.toughness = clamp(total.toughness, 0, stat_of(fighter, MC_TOUGHNESS_LIMIT));
	total.knockback_resistance = clamp(total.knockback_resistance, 0, 1);
	return total;
}

struct piece vanilla_armor_attributes(struct hit *hit, const struct fighter *fighter,
                                      const struct piece pieces[static ARMOR_SLOTS])
{
	struct piece total = vanilla_add_pieces(pieces, own_armor(fighter));

	total.armor = stat_with_powers(hit, fighter, MC_ARMOR, total.armor);
	total.toughness = stat_with_powers(hit, fighter, MC_ARMOR_TOUGHNESS, total.toughness);
	total.knockback_resistance =
		stat_with_powers(hit, fighter, MC_KNOCKBACK_RESISTANCE, total.knockback_resistance);
	return clamped(fighter, total);
}

static void count_pieces(struct fighter *fighter, const struct piece pieces[static ARMOR_SLOTS])
{
	int worn = 0;
	int that_burn = 0;

	for (enum armor_slot slot = 0; slot < ARMOR_SLOTS; slot++) {
		worn += pieces[slot].worn;
		that_burn += pieces[slot].worn && !pieces[slot].fire_resistant;
	}
	fighter->now[MC_PIECES_WORN] = worn;
	fighter->now[MC_PIECES_THAT_BURN] = that_burn;
}

const char *vanilla_piece_id(const struct fighter *fighter, enum armor_slot slot)
{
	const struct piece piece = vanilla_piece(fighter, slot);

	if (piece.item)
		return gear_name(piece.item);
	return piece.worn ? NULL : "";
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

void vanilla_spawn_armor(struct hit *hit, struct fighter *fighter)
{
	struct piece pieces[ARMOR_SLOTS];

	vanilla_find_pieces(hit, fighter, pieces);
	count_pieces(fighter, pieces);
	keep_totals(fighter, vanilla_armor_attributes(hit, fighter, pieces));
}

void vanilla_cite_armor(const struct hit *hit)
{
	if (!hit->trace)
		return;
	CITE(hit, {OF_DEFENDER(MC_ARMOR), .count = 2, IF_GIVEN},
	     {OF_DEFENDER(MC_ARMOR_LIMIT), .count = 2, IF_GIVEN});
	if (hit->defender->body->struck_armor)
		return;
	CITE(hit, {OF_DEFENDER(MC_ARMOR_SET), IF_GIVEN},
	     {OF_DEFENDER(MC_PIECE), .count = 3 * ARMOR_SLOTS, IF_GIVEN});
	for (enum armor_slot slot = 0; slot < ARMOR_SLOTS; slot++)
		vanilla_cite_item(hit, vanilla_worn_item(hit->defender, slot));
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
	int pieces = type_is(hit, IS_FIRE) ? MC_PIECES_THAT_BURN : MC_PIECES_WORN;

	if (is_player(hit->defender) && damage > 0 && hit->defender->now[pieces] > 0)
		add_to_outcome(hit, OUT_ARMOR_WEAR,
		               hit->defender->now[pieces] * vanilla_wear(damage));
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
