/* An attacker's own damage and pace: its weapon, effects, enchantments and charge. */
#include "data/minecraft_ids.h"
#include "support/arithmetic.h"
#include "systems/vanilla/entities.h"

#define STRONG_CHARGE 0.9F

/* A modded weapon adds nothing that we know of, which is harmless only if the damage is given. */
static void complain_of_weapon(const struct hit *hit)
{
	const struct name_map *items = &hit->rules->gear->items;
	const char *name = stat_text(hit->attacker, MC_WEAPON);
	struct suggestion suggestion = {.typed = name};
	struct diag why;

	if (strchr(without_default_namespace(name), ':') && input_given(hit, IN_DAMAGE)) {
		hit_warn(hit, name,
		         "the weapon " QUOTED " is not Minecraft's, so it counts as a hand", name);
		return;
	}
	for (size_t i = 0; i < items->count; i++)
		if (gear_fits(items->items[i].value, GEAR_HAND))
			suggestion_offer(&suggestion, items->items[i].name);
	diag_set(&why, "unknown weapon " QUOTED, name);
	if (gear_find(hit->rules->gear, name))
		diag_append(&why, ": that item is worn, not held");
	else if (!suggestion_append(&suggestion, "", &why))
		diag_append(&why, "; for a modded one, give its namespace and the damage, or list "
		                  "it in a sheet for --items");
	hit_fail(hit, "attacker.weapon", "%s", why.message);
}

static const struct gear_item *weapon_in_hand(const struct hit *hit)
{
	const struct gear_item *item = vanilla_held_item(hit);

	if (!item) {
		complain_of_weapon(hit);
		return vanilla_bare_hand(hit->rules->gear);
	}
	if (!item->places[GEAR_ATTACK_DAMAGE])
		vanilla_warn_of_harmless_weapon(hit, item);
	return item;
}

static double own_damage(const struct hit *hit, const struct gear_item *item)
{
	const struct weapon *weapon = &item->weapon;
	double damage = stat_of(hit->attacker, STAT_ATTACK_DAMAGE) + weapon->attack_damage - 1;

	TRACE(hit, STAGE_ATTACK, "its own damage is %g + %g for the %s = %g",
	      stat_of(hit->attacker, STAT_ATTACK_DAMAGE), weapon->attack_damage - 1, weapon->name,
	      damage);
	CITE(hit, {OF_ATTACKER(STAT_ATTACK_DAMAGE)}, {OF_ATTACKER(MC_WEAPON), IF_GIVEN});
	if (hit->trace)
		vanilla_cite_item(hit, item);
	return damage;
}

static double given_damage(const struct hit *hit)
{
	TRACE(hit, STAGE_ATTACK, "%g damage of type %s", input_of(hit, IN_DAMAGE), hit->type->name);
	CITE(hit, {OF_ROW(IN_DAMAGE)});
	return input_of(hit, IN_DAMAGE);
}

static double damage_with_powers(struct hit *hit, double total)
{
	double changed = stat_with_powers(hit, hit->attacker, STAT_ATTACK_DAMAGE, total);

	if (changed != total)
		TRACE(hit, STAGE_ATTACK, "its powers turn an attack damage of %g into %g", total,
		      changed);
	return changed;
}

static float base_damage(struct hit *hit, const struct gear_item *weapon)
{
	const struct fighter *attacker = hit->attacker;
	double base = input_given(hit, IN_DAMAGE) ? given_damage(hit) : own_damage(hit, weapon);
	double strength = most(stat_of(attacker, MC_STRENGTH), effect_level(attacker, "strength"));
	double weakness = most(most(stat_of(attacker, MC_WEAKNESS), attacker->now[STATE_WEAKNESS]),
	                       effect_level(attacker, "weakness"));
	double total = base + 3 * strength - 4 * weakness;

	if (strength > 0 || weakness > 0) {
		TRACE(hit, STAGE_ATTACK, "%g + 3 x Strength %g - 4 x Weakness %g = %g", base,
		      strength, weakness, most(total, 0));
		CITE(hit, {OF_ATTACKER(MC_STRENGTH), .count = 2, IF_GIVEN});
	}
	total = damage_with_powers(hit, total);
	double limit = stat_of(attacker, MC_ATTACK_DAMAGE_LIMIT);

	if (total > limit)
		hit_warn(hit, NULL, "Minecraft caps melee damage at %.12g before enchantments",
		         limit);
	return (float)clamp(total, 0, limit);
}

float vanilla_base_damage(struct hit *hit)
{
	return base_damage(hit, weapon_in_hand(hit));
}

static float enchantment_bonus(struct hit *hit)
{
	float sharpness = stat_float(hit->attacker, MC_SHARPNESS);
	float bonus = sharpness > 0 ? 0.5F * sharpness + 0.5F : 0;

	if (vanilla_is(hit, hit->defender, MC_UNDEAD))
		bonus += 2.5F * stat_float(hit->attacker, MC_SMITE);
	if (vanilla_is(hit, hit->defender, MC_ARTHROPOD))
		bonus += 2.5F * stat_float(hit->attacker, MC_BANE_OF_ARTHROPODS);
	if (bonus > 0) {
		TRACE(hit, STAGE_ATTACK, "enchantments add %g", bonus);
		CITE(hit, {OF_ATTACKER(MC_SHARPNESS), .count = 3, IF_GIVEN});
	}
	return bonus;
}

static double attack_speed(struct hit *hit, const struct weapon *weapon)
{
	double speed = stat_or(hit->attacker, MC_ATTACK_SPEED, weapon->attack_speed);

	return clamp(stat_with_powers(hit, hit->attacker, MC_ATTACK_SPEED, speed), 0.001, 1024);
}

/* Swings, and returns how far the attack cooldown had recovered. */
static float swing(struct hit *hit, const struct weapon *weapon)
{
	struct fighter *attacker = hit->attacker;
	double ticks = (hit->time - attacker->now[MC_SWUNG_AT]) / TICK_MS;
	bool timed = state_flag(attacker, MC_HAS_SWUNG) && !stat_given(attacker, MC_CHARGE);

	attacker->now[MC_HAS_SWUNG] = true;
	attacker->now[MC_SWUNG_AT] = hit->time;
	return timed ? (float)least(1, (ticks + 0.5) * attack_speed(hit, weapon) / 20)
	             : stat_float(attacker, MC_CHARGE);
}

static float smash_bonus(const struct hit *hit, const struct weapon *weapon)
{
	float fall = stat_float(hit->attacker, MC_FALL_DISTANCE);

	if (fall <= 1.5F || strcmp(weapon->name, "mace") != 0)
		return 0;
	float bonus = fall + 14;

	if (fall <= 3)
		bonus = 4 * fall;
	else if (fall <= 8)
		bonus = 12 + 2 * (fall - 3);
	bonus += 0.5F * stat_float(hit->attacker, MC_DENSITY) * fall;
	TRACE(hit, STAGE_ATTACK, "a mace smash from %g blocks adds %g", fall, bonus);
	CITE(hit, {OF_ATTACKER(MC_FALL_DISTANCE)}, {OF_ATTACKER(MC_DENSITY), IF_GIVEN});
	return bonus;
}

static const char *obstacle_to_a_critical(const struct fighter *attacker, float charge,
                                          bool allowed)
{
	if (!allowed)
		return "the mod disables them";
	if (stat_flag(attacker, MC_SPRINTING))
		return "the attacker is sprinting";
	if (charge <= STRONG_CHARGE)
		return "the swing is not charged";
	if (state_flag(attacker, MC_BLINDED) || effect_level(attacker, "blindness") > 0)
		return "the attacker is blind";
	return NULL;
}

static float critical_factor(const struct hit *hit, float charge, bool allowed)
{
	if (!stat_flag(hit->attacker, MC_CRITICAL))
		return 1;
	const char *obstacle = obstacle_to_a_critical(hit->attacker, charge, allowed);

	if (obstacle)
		TRACE(hit, STAGE_ATTACK, "no critical hit: %s", obstacle);
	else
		TRACE(hit, STAGE_ATTACK, "a critical hit: x 1.5, on all but the enchantments");
	return obstacle ? 1 : 1.5F;
}

struct blow vanilla_melee(struct hit *hit, bool allow_critical)
{
	const struct gear_item *item = weapon_in_hand(hit);
	const struct weapon *weapon = &item->weapon;
	float base = base_damage(hit, item);
	float bonus = enchantment_bonus(hit);

	if (!is_player(hit->attacker))
		return (struct blow){.damage = base + bonus};
	float charge = swing(hit, weapon);

	base *= 0.2F + charge * charge * 0.8F;
	bonus *= charge;
	if (charge < 1)
		TRACE(hit, STAGE_ATTACK,
		      "at a charge of %g, x (0.2 + 0.8 x %g^2) leaves %g, and %g of the bonus",
		      charge, charge, base, bonus);
	if (base <= 0 && bonus <= 0) {
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, "the swing has no damage");
		return (struct blow){0};
	}
	base += smash_bonus(hit, weapon);
	base *= critical_factor(hit, charge, allow_critical);
	return (struct blow){.damage = base + bonus,
	                     .sprint_hit = stat_flag(hit->attacker, MC_SPRINTING) &&
	                                   charge > STRONG_CHARGE};
}

void vanilla_warn_of_no_damage(const struct hit *hit)
{
	hit_warn(hit, hit->type->name,
	         "no damage is given for %s, so it is the attacker's melee figure",
	         hit->type->name);
}

float vanilla_stated_damage(struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;

	if (input_given(hit, IN_DAMAGE))
		return (float)given_damage(hit);
	if (!stat_stated(attacker, STAT_ATTACK_DAMAGE) && !stat_given(attacker, MC_WEAPON))
		vanilla_warn_of_no_damage(hit);
	return (float)most(damage_with_powers(hit, own_damage(hit, weapon_in_hand(hit))), 0);
}

double vanilla_attack_interval(struct hit *hit)
{
	if (stat_given(hit->attacker, MC_ATTACK_SPEED))
		return 1 / attack_speed(hit, &weapons[0]);
	if (is_melee(hit) && is_player(hit->attacker))
		return 1 / attack_speed(hit, &weapon_in_hand(hit)->weapon);
	return 0;
}
