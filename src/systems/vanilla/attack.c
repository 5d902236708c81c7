/* Everything up to the block: the damage, immunity and difficulty. */
#include "support/arithmetic.h"
#include "systems/vanilla/entities.h"
#include "systems/vanilla/traits.h"

static struct blow find_damage(struct hit *hit, bool allow_critical)
{
	const struct move *move = move_of(hit);

	if (is_melee(hit) && !(move && move->row->rule == RULE_ROLL))
		return vanilla_melee(hit, allow_critical);
	return (struct blow){.damage = move ? move_damage(hit, move) : vanilla_stated_damage(hit)};
}

static bool resists_fire(struct hit *hit)
{
	return vanilla_is(hit, hit->defender, MC_FIRE_IMMUNE) ||
	       effect_level(hit->defender, "fire_resistance") > 0;
}

static void check_immunity(struct hit *hit)
{
	const char *reason = reason_it_cannot_be_hit(hit);

	if (type_is(hit, IS_FIRE) && resists_fire(hit))
		reason = "the defender is immune to fire";
	else if (type_is(hit, IS_FALL) && vanilla_is(hit, hit->defender, MC_FALL_IMMUNE))
		reason = "the defender is immune to falls";
	if (reason)
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, reason);
}

static float scale_by_difficulty(struct hit *hit, float damage)
{
	enum difficulty difficulty = (enum difficulty)setting_of(hit, MC_DIFFICULTY);
	bool scales = type_is(hit, ALWAYS_SCALES) || kind_of(hit->attacker) == KIND_MOB;
	float scaled = 0;

	if (difficulty == NORMAL || !scales || type_is(hit, NEVER_SCALES))
		return damage;
	if (difficulty == HARD)
		scaled = damage * 3 / 2;
	else if (difficulty == EASY)
		scaled = leastf(damage / 2 + 1, damage);
	TRACE(hit, STAGE_ATTACK, "the difficulty turns %g into %g", damage, scaled);
	CITE(hit, {OF_RULES(MC_DIFFICULTY)});
	return scaled;
}

/* Returns what goes on to the block. */
static float reach_defender(struct hit *hit, float damage)
{
	damage = (float)apply_powers(hit, damage);
	if (hit_is_over(hit))
		return damage;
	check_immunity(hit);
	if (hit_is_over(hit) || !is_player(hit->defender))
		return damage;
	damage = scale_by_difficulty(hit, damage);
	if (damage == 0)
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, "a player ignores a hit of 0");
	return damage;
}

static void explain_source(const struct hit *hit, const struct combatant *combatant)
{
	if (combatant && combatant->source)
		TRACE(hit, STAGE_ATTACK, "the source of %s is %s", combatant->name,
		      combatant->source);
}

struct blow vanilla_attack(struct hit *hit, bool allow_critical)
{
	if (hit->trace) {
		explain_source(hit, hit->attacker->combatant);
		explain_source(hit, hit->defender->combatant);
	}
	struct blow blow = find_damage(hit, allow_critical);

	if (hit_is_over(hit))
		return blow;
	/* First Aid hands poison straight to the parts. */
	if (hit->notes.spare_vitals) {
		set_outcome(hit, OUT_INCOMING, blow.damage);
		return blow;
	}
	blow.damage = reach_defender(hit, blow.damage);
	double amount = blow.damage;

	if (!hit_is_over(hit) && !borrow_stage(hit, STAGE_DODGE, &amount))
		TRACE(hit, STAGE_DODGE, "these rules have no dodge");
	return blow;
}

const char *vanilla_stated_type(const struct hit *hit)
{
	if (stat_given(hit->attacker, MC_DAMAGE_TYPE) || !hit->rules->gear->has_damage_types)
		return stat_text(hit->attacker, MC_DAMAGE_TYPE);
	const struct gear_item *item = vanilla_held_item(hit);

	return item ? item->cells[GEAR_DAMAGE_TYPE].text : "";
}

const struct damage_type *vanilla_basic_attack(struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;

	if (!has_attacker(hit))
		return NULL;
	const char *stated = vanilla_stated_type(hit);

	if (*stated && !same_name(stated, "melee"))
		return pipeline_find_type(hit, stated,
		                          stat_given(attacker, MC_DAMAGE_TYPE)
		                                  ? "attacker.damage_type"
		                                  : "attacker.weapon");
	return damage_types_find(&hit->rules->types,
	                         is_player(attacker) ? "player_attack" : "mob_attack");
}
