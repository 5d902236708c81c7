/* What state a fighter is in. A stat holds until it is restated; an effect wears off. */
#include "systems/dragonminez/dragonminez.h"

bool dmz_is_stunned(const struct fighter *fighter)
{
	return stat_flag(fighter, DMZ_STUNNED) || effect_level(fighter, EFFECT_STUNNED) > 0;
}

bool dmz_was_parried(const struct fighter *fighter)
{
	return stat_flag(fighter, DMZ_PARRIED) || effect_level(fighter, EFFECT_PARRIED) > 0;
}

bool dmz_is_guarding(const struct fighter *fighter)
{
	return stat_flag(fighter, DMZ_BLOCKING) || state_flag(fighter, STATE_GUARD_UP);
}

bool dmz_is_down(const struct fighter *fighter)
{
	return effect_level(fighter, EFFECT_KNOCKED_DOWN) > 0;
}

void dmz_stun(struct hit *hit, struct fighter *fighter, double ticks)
{
	bool defends = fighter == hit->defender;
	int outcome = defends ? DMZ_OUT_STUN : DMZ_OUT_ATTACKER_STUN;

	effect_apply(fighter, EFFECT_STUNNED, 1, hit->time + ticks * TICK_MS);
	fighter->now[STATE_GUARD_UP] = false;
	set_outcome(hit, outcome, most(ticks, outcome_of(hit, outcome)));
	TRACE(hit, STAGE_EFFECTS, "the %s is stunned for %g ticks",
	      defends ? "defender" : "attacker", ticks);
	dmz_lose_surge(hit, fighter);
	dmz_stop_charge(fighter);
}

void dmz_spawn(struct hit *hit, struct fighter *fighter)
{
	if (fighter->fresh)
		fighter->now[DMZ_DASHED_AT] = fighter->now[DMZ_HURT_AT] = -NEVER;
	if (!fighter->fresh && stat_is_new(fighter, DMZ_STUNNED))
		effect_remove(fighter, EFFECT_STUNNED);
	if (!fighter->fresh && stat_is_new(fighter, DMZ_PARRIED))
		effect_remove(fighter, EFFECT_PARRIED);
	if (stat_is_new(fighter, DMZ_DODGE_STREAK)) {
		fighter->now[DMZ_STREAK] = stat_of(fighter, DMZ_DODGE_STREAK);
		fighter->now[DMZ_STREAK_UNTIL] = after_ticks(hit, DMZ_STREAK_TICKS);
	}
	dmz_spawn_character(hit, fighter);
	dmz_spawn_armor(hit, fighter);
	dmz_spawn_combo(fighter);
	dmz_spawn_pools(hit, fighter);
	dmz_spawn_surge(hit, fighter);
}

static void report_pool(struct hit *hit, enum pool pool, int outcome)
{
	if (!isinf(pool_of(hit->defender, pool)))
		set_outcome(hit, outcome, pool_of(hit->defender, pool));
}

void dmz_report(struct hit *hit)
{
	const struct fighter *defender = hit->defender;

	report_pool(hit, POOL_STAMINA, OUT_STAMINA_AFTER);
	report_pool(hit, POOL_KI, DMZ_OUT_KI_AFTER);
	if (is_player(defender))
		report_pool(hit, POOL_POISE, DMZ_OUT_POISE_AFTER);
	set_outcome(hit, DMZ_OUT_CHARGING, is_charging(defender));
	set_outcome(hit, DMZ_OUT_SURGING, is_surging(defender));
	set_outcome(hit, DMZ_OUT_SURGE_BAR, defender->now[DMZ_SURGE_BAR]);
	if (dmz_is_down(defender))
		set_outcome(hit, OUT_KNOCKED_DOWN, true);
	if (stat_flag(defender, DMZ_STUNNED))
		hit_report_effect(hit, EFFECT_STUNNED, 1);
}
