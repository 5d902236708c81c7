/* Dashes. The game rewards one just after a hit; its documentation, one just before. */
#include "systems/dragonminez/dragonminez.h"

#define EVASION_COOLDOWN_MS (30 * TICK_MS)
#define EVASION_COST_SHARE 0.65
#define COUNTER_SHARE 0.2

double dmz_ms_since_dash(const struct hit *hit)
{
	return input_given(hit, DMZ_DASH_MS) ? input_of(hit, DMZ_DASH_MS)
	                                     : hit->time - hit->defender->now[DMZ_DASHED_AT];
}

static bool is_well_timed(const struct hit *hit, double gap_ms)
{
	return setting_flag(hit, DMZ_EVASION_ENABLED) && is_player(hit->defender) &&
	       gap_ms <= setting_of(hit, DMZ_EVASION_WINDOW);
}

bool dmz_evades_in_time(struct hit *hit)
{
	double gap = dmz_ms_since_dash(hit);

	if (!is_well_timed(hit, gap))
		return false;
	if (!setting_flag(hit, DMZ_EVASION_PREVENTS)) {
		TRACE(hit, STAGE_DODGE, "in the game, a dash before the hit does not evade it");
		return false;
	}
	if (hit->time < hit->defender->now[DMZ_EVASION_READY_AT]) {
		TRACE(hit, STAGE_DODGE, "the last perfect evasion was less than 30 ticks ago");
		return false;
	}
	hit->defender->now[DMZ_EVASION_READY_AT] = hit->time + EVASION_COOLDOWN_MS;
	TRACE(hit, STAGE_DODGE, "the defender dashed %g ms before the hit", gap);
	CITE(hit, {OF_ROW(DMZ_DASH_MS)}, {OF_RULES(DMZ_EVASION_WINDOW)});
	set_outcome(hit, OUT_DODGE_CHANCE, 1);
	set_outcome(hit, DMZ_OUT_EVASION, EVASION_PERFECT);
	end_hit(hit, STAGE_DODGE, RESULT_DODGED, "a perfect evasion");
	return true;
}

/* Whether a dash this long after the last hit is a perfect evasion. */
static bool evade_late(struct hit *hit, double gap)
{
	struct fighter *fighter = hit->defender;
	double when = fighter->now[DMZ_HURT_AT] + gap;
	double price = ceil(EVASION_COST_SHARE * setting_of(hit, DMZ_BASELINE_DRAIN));

	if (!is_well_timed(hit, gap) || when < fighter->now[DMZ_EVASION_READY_AT] ||
	    pool_of(fighter, POOL_KI) < price)
		return false;
	TRACE(hit, STAGE_DODGE,
	      "a dash %g ms after the hit is a perfect evasion, for %g ki; the damage stands", gap,
	      price);
	CITE(hit, {OF_RULES(DMZ_EVASION_WINDOW)}, {OF_RULES(DMZ_BASELINE_DRAIN)});
	set_outcome(hit, DMZ_OUT_EVASION, EVASION_PERFECT);
	if (gap <= most(50, trunc(setting_of(hit, DMZ_EVASION_WINDOW) / 2))) {
		const struct character character = dmz_character(hit, fighter);
		double damage =
			most(1, COUNTER_SHARE * dmz_melee_damage(&character, WITH_MULTIPLIERS));

		set_outcome(hit, DMZ_OUT_EVASION, EVASION_COUNTER);
		set_outcome(hit, DMZ_OUT_COUNTER_DAMAGE, damage);
		TRACE(hit, STAGE_DODGE, "it is early enough to counter, with a weapon_damage of %g",
		      damage);
	}
	dmz_spend(hit, fighter, POOL_KI, price);
	fighter->now[DMZ_EVASION_READY_AT] = when + EVASION_COOLDOWN_MS;
	return true;
}

void dmz_note_hurt(struct hit *hit)
{
	struct fighter *defender = hit->defender;

	if (!has_attacker(hit))
		return;
	defender->now[DMZ_HURT_AT] = hit->time;
	if (!input_given(hit, DMZ_DASH_AFTER_MS))
		return;
	bool is_helpless = is_dead(defender) || dmz_is_down(defender) || dmz_is_stunned(defender);

	if (is_helpless || !evade_late(hit, input_of(hit, DMZ_DASH_AFTER_MS)))
		TRACE(hit, STAGE_DODGE, "the dash after the hit is no perfect evasion");
}

void dmz_dash(struct hit *hit)
{
	double *now = hit->defender->now;

	if (!evade_late(hit, hit->time - now[DMZ_HURT_AT])) {
		if (hit->time < now[DMZ_DASH_READY_AT]) {
			end_hit(hit, STAGE_DODGE, RESULT_CANCELLED, "the dash is cooling down");
			return;
		}
		now[DMZ_DASH_READY_AT] = hit->time + setting_of(hit, DMZ_DASH_COOLDOWN) * SECOND_MS;
		TRACE(hit, STAGE_DODGE, "it dashes");
		CITE(hit, {OF_RULES(DMZ_DASH_COOLDOWN)});
	}
	now[DMZ_DASHED_AT] = hit->time;
	dmz_stop_charge(hit->defender);
}
