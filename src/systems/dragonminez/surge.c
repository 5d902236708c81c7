/* Charging ki, and the surge bar, which moves at the end of each tick. */
#include "systems/dragonminez/dragonminez.h"
#include "systems/dragonminez/regeneration.h"

#define FULL_BAR 100.0

/* So that a sum of equal steps, each a little off, still reaches the end of the bar. */
#define BAR_SLACK 1e-9

static double bar_step(const struct hit *hit, int seconds_setting)
{
	return FULL_BAR / most(1, 20 * setting_of(hit, seconds_setting));
}

bool dmz_has_full_ki(const struct fighter *fighter)
{
	return pool_of(fighter, POOL_KI) >= to_quarters(pool_max_of(fighter, POOL_KI));
}

static bool seeks_surge(const struct hit *hit, const struct fighter *fighter)
{
	return is_charging(fighter) && !is_surging(fighter) && setting_flag(hit, DMZ_SURGE_ENABLED);
}

void dmz_stop_charge(struct fighter *fighter)
{
	fighter->now[DMZ_IS_CHARGING] = fighter->now[DMZ_BURST_DUE] = false;
	if (!is_surging(fighter))
		fighter->now[DMZ_SURGE_BAR] = 0;
}

void dmz_spawn_surge(const struct hit *hit, struct fighter *fighter)
{
	if (stat_is_new(fighter, DMZ_SURGE)) {
		bool surging = stat_flag(fighter, DMZ_SURGE) && is_player(fighter) &&
		               setting_flag(hit, DMZ_SURGE_ENABLED);

		if (surging || is_surging(fighter))
			fighter->now[DMZ_SURGE_BAR] = surging ? FULL_BAR : 0;
		fighter->now[DMZ_IS_SURGING] = surging;
	}
	if (!stat_is_new(fighter, DMZ_CHARGING_KI))
		return;
	if (stat_flag(fighter, DMZ_CHARGING_KI) && is_player(fighter))
		fighter->now[DMZ_IS_CHARGING] = true;
	else
		dmz_stop_charge(fighter);
}

void dmz_start_charge(struct hit *hit)
{
	struct fighter *fighter = hit->defender;

	if (hit->time < fighter->now[DMZ_CHARGE_READY_AT]) {
		end_hit(hit, STAGE_EFFECTS, RESULT_CANCELLED,
		        "a hit has just interrupted its charging");
		CITE(hit, {OF_RULES(DMZ_CHARGE_LOCK)});
		return;
	}
	fighter->now[DMZ_IS_CHARGING] = true;
	fighter->now[STATE_GUARD_UP] = false;
	dmz_set_powered_down(hit, fighter, false);
	TRACE(hit, STAGE_EFFECTS, "it charges, for %g ki a second", dmz_rates(hit, fighter).ki);
	CITE(hit, {OF_DEFENDER(DMZ_KI_REGENERATION), .count = 2});
	if (!dmz_has_full_ki(fighter) && dmz_rates(hit, fighter).ki <= 0)
		hit_warn(hit, NULL, "charging gains no ki without defender.ki_charge_rate");
}

void dmz_lose_surge(const struct hit *hit, struct fighter *fighter)
{
	double ticks = most(1, 20 * setting_of(hit, DMZ_SURGE_COOLDOWN));

	if (!is_surging(fighter) && fighter->now[DMZ_SURGE_BAR] <= 0)
		return;
	TRACE(hit, STAGE_EFFECTS, "%s, and the bar cannot fill for %g ticks",
	      is_surging(fighter) ? "the surge ends" : "the unfinished surge is lost", ticks);
	CITE(hit, {OF_RULES(DMZ_SURGE_COOLDOWN)});
	fighter->now[DMZ_IS_SURGING] = false;
	fighter->now[DMZ_SURGE_BAR] = 0;
	fighter->now[DMZ_SURGE_READY_AT] = hit->time + ticks * TICK_MS;
}

void dmz_interrupt_charge(struct hit *hit)
{
	struct fighter *defender = hit->defender;

	if (!is_charging(defender) || !setting_flag(hit, DMZ_CHARGE_INTERRUPTS))
		return;
	TRACE(hit, STAGE_EFFECTS, "the hit stops its charging, for %g ticks at least",
	      setting_of(hit, DMZ_CHARGE_LOCK));
	CITE(hit, {OF_RULES(DMZ_CHARGE_INTERRUPTS)}, {OF_RULES(DMZ_CHARGE_LOCK)});
	if (!is_surging(defender))
		dmz_lose_surge(hit, defender);
	dmz_stop_charge(defender);
	defender->now[DMZ_CHARGE_READY_AT] = after_ticks(hit, DMZ_CHARGE_LOCK);
}

void dmz_drain_surge(const struct hit *hit, struct fighter *fighter, double ki_spent)
{
	if (!is_surging(fighter))
		return;
	double loss = FULL_BAR * setting_of(hit, DMZ_SURGE_DRAIN) *
	              (ki_spent / pool_max_of(fighter, POOL_KI));

	fighter->now[DMZ_SURGE_BAR] = clamp(fighter->now[DMZ_SURGE_BAR] - loss, 0, FULL_BAR);
	TRACE(hit, STAGE_EFFECTS, "spending %g ki takes %g off the surge bar, which leaves %g",
	      ki_spent, loss, fighter->now[DMZ_SURGE_BAR]);
	CITE(hit, {OF_RULES(DMZ_SURGE_DRAIN)});
}

static bool fills_bar(const struct hit *hit, const struct fighter *fighter)
{
	return dmz_has_full_ki(fighter) && dmz_rates(hit, fighter).ki_drain <= 0;
}

static double filling_from(const struct fighter *fighter)
{
	return most(fighter->clock, fighter->now[DMZ_SURGE_READY_AT]);
}

/* When `distance` is covered, by a `step` at each multiple of `period` after `from`. */
static double arrival(double from, double period, double distance, double step)
{
	return (floor(from / period) + ceil(distance / step - BAR_SLACK)) * period;
}

/* How far the bar moves from then to now; all the way once it is due at the end. */
static double bar_travel(const struct hit *hit, double from, double distance, int seconds_setting)
{
	double step = bar_step(hit, seconds_setting);

	if (hit->time >= arrival(from, TICK_MS, distance, step))
		return FULL_BAR;
	return step * most(periods_between(0, TICK_MS, from, hit->time), 0);
}

void dmz_move_surge_bar(struct hit *hit)
{
	struct fighter *fighter = hit->defender;
	double bar = fighter->now[DMZ_SURGE_BAR];

	if (is_surging(fighter))
		bar -= bar_travel(hit, fighter->clock, bar, DMZ_SURGE_DURATION);
	else if (seeks_surge(hit, fighter) && fills_bar(hit, fighter))
		bar += bar_travel(hit, filling_from(fighter), FULL_BAR - bar, DMZ_SURGE_FILL);
	fighter->now[DMZ_SURGE_BAR] = clamp(bar, 0, FULL_BAR);
}

void dmz_note_ki_gain(struct hit *hit)
{
	struct fighter *fighter = hit->defender;

	if (seeks_surge(hit, fighter) && dmz_has_full_ki(fighter))
		fighter->now[DMZ_BURST_DUE] = true;
}

double dmz_next_surge_event(const struct hit *hit)
{
	const struct fighter *fighter = hit->defender;
	double bar = fighter->now[DMZ_SURGE_BAR];

	if (is_surging(fighter))
		return arrival(fighter->clock, TICK_MS, bar, bar_step(hit, DMZ_SURGE_DURATION));
	if (!seeks_surge(hit, fighter))
		return NEVER;
	if (state_flag(fighter, DMZ_BURST_DUE))
		return fighter->clock;
	if (fills_bar(hit, fighter))
		return arrival(filling_from(fighter), TICK_MS, FULL_BAR - bar,
		               bar_step(hit, DMZ_SURGE_FILL));
	const struct rates rates = dmz_rates(hit, fighter);

	/* A form's drain comes after each second's gain, so that ki never stays full. */
	if (rates.ki <= 0 || rates.ki_drain > 0)
		return NEVER;
	double missing = to_quarters(pool_max_of(fighter, POOL_KI)) - pool_of(fighter, POOL_KI);

	return arrival(fighter->clock, SECOND_MS, most(missing, rates.ki), rates.ki);
}

void dmz_play_surge_event(struct hit *hit)
{
	struct fighter *fighter = hit->defender;

	if (is_surging(fighter)) {
		hit_log_event(hit, ACTION_EXPIRE, "surge");
		dmz_lose_surge(hit, fighter);
	} else if (state_flag(fighter, DMZ_BURST_DUE)) {
		fighter->now[DMZ_BURST_DUE] = false;
		hit_log_event(hit, ACTION_EFFECT, "ki_burst");
		TRACE(hit, STAGE_EFFECTS, "its ki is full, which sets off a Ki Burst");
		dmz_burst_push(hit, DMZ_KI_BURST_PUSH, 1);
	} else if (dmz_has_full_ki(fighter)) {
		fighter->now[DMZ_IS_SURGING] = true;
		fighter->now[DMZ_SURGE_BAR] = FULL_BAR;
		dmz_stop_charge(fighter);
		hit_log_event(hit, ACTION_EFFECT, "surge");
		TRACE(hit, STAGE_EFFECTS, "the bar is full: a Ki Surge starts, with a burst");
		CITE(hit, {OF_RULES(DMZ_SURGE_FILL)}, {OF_RULES(DMZ_SURGE_DURATION)});
		dmz_burst_push(hit, DMZ_SURGE_BURST_PUSH, 1);
	}
}
