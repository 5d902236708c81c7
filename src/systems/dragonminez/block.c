/* Blocks, parries and the stance of a ki technique. Each gives the share that gets through. */
#include "systems/dragonminez/dragonminez.h"

#define INDIRECT_FACTOR 1.5
#define PARRY_POISE_SHARE 0.66F
#define STRIKE_PARRY_COST 0.5
#define STAGGER_MS (60 * TICK_MS)
#define PARRIED_MS 4000

/* The game asks what touched the defender, so a player's arrow counts like a mob's fist. */
static double poise_weight(const struct hit *hit)
{
	enum attack attack = dmz_attack_of(hit);
	bool thrown = (attack == ATTACK_KI || attack == ATTACK_PROJECTILE) &&
	              !setting_flag(hit, DMZ_COSTS_AS_DOCUMENTED);
	double weight = setting_of(hit, DMZ_POISE_FACTOR);

	return thrown || !is_player(hit->attacker) ? weight * INDIRECT_FACTOR : weight;
}

static void break_guard(struct hit *hit, struct fighter *fighter, double stun_ticks)
{
	dmz_empty(hit, fighter, POOL_POISE);
	dmz_empty(hit, fighter, POOL_STAMINA);
	fighter->now[DMZ_POISE_READY_AT] = after_ticks(hit, DMZ_POISE_COOLDOWN);
	dmz_stun(hit, fighter, stun_ticks);
}

/* Pays for a guard, or breaks it. */
static bool withstand(struct hit *hit, float poise_damage, double stamina, bool needs_stamina)
{
	struct fighter *defender = hit->defender;
	double poise = pool_of(defender, POOL_POISE);

	if (poise <= poise_damage ||
	    (needs_stamina && pool_of(defender, POOL_STAMINA) <= stamina)) {
		TRACE(hit, STAGE_BLOCK, "that is all of its %g %s: the guard breaks",
		      poise <= poise_damage ? poise : pool_of(defender, POOL_STAMINA),
		      poise <= poise_damage ? "poise" : "stamina");
		CITE(hit, {OF_RULES(DMZ_BREAK_STUN)});
		set_outcome(hit, OUT_BLOCK, BLOCK_BROKEN);
		break_guard(hit, defender, setting_of(hit, DMZ_BREAK_STUN));
		return false;
	}
	dmz_spend(hit, defender, POOL_POISE, to_int32(poise_damage));
	dmz_spend(hit, defender, POOL_STAMINA, stamina);
	defender->now[DMZ_POISE_READY_AT] = after_ticks(hit, DMZ_POISE_COOLDOWN);
	set_outcome(hit, OUT_BLOCK, BLOCK_BLOCKED);
	return true;
}

static double hold_stance(struct hit *hit, double defended)
{
	double firmness = stat_of(hit->defender, DMZ_TECHNIQUE) == TECHNIQUE_FIRING ? 4 : 2;
	float poise_damage = (float)(defended * poise_weight(hit) * firmness);

	TRACE(hit, STAGE_BLOCK, "a technique's stance takes %g x %g x %g = %g poise", defended,
	      poise_weight(hit), firmness, poise_damage);
	CITE(hit, {OF_DEFENDER(DMZ_TECHNIQUE)}, {OF_RULES(DMZ_POISE_FACTOR)});
	return withstand(hit, poise_damage, 0, false) ? 1 / firmness : 1;
}

static bool pay_for_guard(struct hit *hit, double poise_basis, float poise_share,
                          double stamina_basis)
{
	float poise_damage = (float)(poise_basis * poise_weight(hit)) * poise_share;
	double stamina = to_int32(stamina_basis * setting_of(hit, DMZ_BLOCK_COST));

	TRACE(hit, STAGE_BLOCK, "it takes %g x %g%s = %g poise, and trunc(%g x %g) = %g stamina",
	      poise_basis, poise_weight(hit), poise_share < 1 ? " x 0.66" : "", poise_damage,
	      stamina_basis, setting_of(hit, DMZ_BLOCK_COST), stamina);
	CITE(hit, {OF_RULES(DMZ_POISE_FACTOR)}, {OF_RULES(DMZ_BLOCK_COST)},
	     {OF_DEFENDER(DMZ_POISE)}, {OF_DEFENDER(STAT_STAMINA)});
	return withstand(hit, poise_damage, stamina, true);
}

static void punish_attacker(struct hit *hit)
{
	struct fighter *attacker = hit->attacker;
	enum attack attack = dmz_attack_of(hit);

	if (attack != ATTACK_MELEE && attack != ATTACK_STRIKE)
		return;
	effect_apply(attacker, EFFECT_STAGGERED, 1, hit->time + STAGGER_MS);
	effect_apply(attacker, EFFECT_PARRIED, 1, hit->time + PARRIED_MS);
	TRACE(hit, STAGE_EFFECTS, "the attacker staggers, and its swings cost more for 4 seconds");
	if (!is_player(attacker))
		dmz_stun(hit, attacker, stat_flag(attacker, DMZ_MID_COMBO) ? 30 : 20);
	else if (attack == ATTACK_STRIKE)
		break_guard(hit, attacker, 40);
}

static double parry(struct hit *hit, double defended)
{
	bool is_free = setting_flag(hit, DMZ_FREE_PARRY);

	TRACE(hit, STAGE_BLOCK, "a guard raised %g ms ago is a parry%s", hit->block_ms,
	      is_free ? ", which costs nothing" : "");
	CITE(hit, {OF_RULES(DMZ_PARRY_WINDOW)});
	if (!is_free && !pay_for_guard(hit, defended, PARRY_POISE_SHARE, defended))
		return 1;
	if (!is_free && dmz_attack_of(hit) == ATTACK_STRIKE) {
		TRACE(hit, STAGE_BLOCK, "parrying a strike takes %g more stamina",
		      defended * STRIKE_PARRY_COST);
		dmz_spend(hit, hit->defender, POOL_STAMINA, defended * STRIKE_PARRY_COST);
	}
	hit->defender->now[DMZ_POISE_READY_AT] = after_ticks(hit, DMZ_POISE_COOLDOWN);
	set_outcome(hit, OUT_BLOCK, BLOCK_PARRIED);
	punish_attacker(hit);
	return 0;
}

/* The guard's strength is plain defense: forms and penetration do not touch it. */
static double block(struct hit *hit, double incoming, double defended)
{
	double guard = outcome_of(hit, DMZ_OUT_DEFENSE) / DEFENSE_PER_POINT * 3;
	double share = incoming + guard != 0 ? guard / (incoming + guard) : 0;
	double stopped =
		clamp(share, setting_of(hit, DMZ_BLOCK_MIN), setting_of(hit, DMZ_BLOCK_CAP));
	double through = 1 - stopped;

	TRACE(hit, STAGE_BLOCK, "a guard of %g stops %g / (%g + %g), held between %g and %g: %g",
	      guard, guard, incoming, guard, setting_of(hit, DMZ_BLOCK_MIN),
	      setting_of(hit, DMZ_BLOCK_CAP), stopped);
	CITE(hit, {OF_RULES(DMZ_BLOCK_CAP), .count = 2});
	bool held = setting_flag(hit, DMZ_COSTS_AS_DOCUMENTED)
	                    ? pay_for_guard(hit, incoming, 1, defended * (1 - through))
	                    : pay_for_guard(hit, defended, 1, defended);

	return held ? through : 1;
}

static const char *why_no_block(const struct hit *hit)
{
	if (!(input_given(hit, IN_BLOCKING) ? hit->blocking : dmz_is_guarding(hit->defender)))
		return "the guard is down";
	if (!setting_flag(hit, DMZ_BLOCK_ENABLED))
		return "enableBlocking is off";
	if (!has_attacker(hit))
		return "there is no attacker to face";
	if (!is_facing(hit))
		return "the hit is not from the front";
	return dmz_is_stunned(hit->defender) ? "the defender is stunned" : NULL;
}

/* A stun that befalls a fighter knocks it out of its technique for as long. */
static bool is_in_stance(const struct fighter *fighter)
{
	return stat_of(fighter, DMZ_TECHNIQUE) != TECHNIQUE_NONE &&
	       effect_level(fighter, EFFECT_STUNNED) == 0;
}

static double share_through(struct hit *hit, double incoming, double defended)
{
	dmz_find_defense(hit);
	if (is_in_stance(hit->defender))
		return hold_stance(hit, defended);
	if (setting_flag(hit, DMZ_PARRY_ENABLED) &&
	    hit->block_ms <= setting_of(hit, DMZ_PARRY_WINDOW))
		return parry(hit, defended);
	return block(hit, incoming, defended);
}

double dmz_block(struct hit *hit, double incoming, double defended)
{
	const char *obstacle = dmz_why_unhandled(hit);

	if (!obstacle && !is_in_stance(hit->defender))
		obstacle = why_no_block(hit);
	if (obstacle) {
		TRACE(hit, STAGE_BLOCK, "no block: %s", obstacle);
		return defended;
	}
	double through = share_through(hit, incoming, defended);

	set_outcome(hit, OUT_BLOCKED, most(0, defended - defended * through));
	TRACE(hit, STAGE_BLOCK, "%g x %g = %g gets through", defended, through, defended * through);
	return defended * through;
}
