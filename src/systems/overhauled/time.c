/* Meters that fall and fire, and effects that pulse. Ticks end at multiples of 50 ms. */
#include "systems/overhauled/overhauled.h"

static const char *const pulsing_effects[PULSES] = {
	OD_NAMESPACE "bleeding",
	OD_NAMESPACE "burning",
	OD_NAMESPACE "poison",
};

static const int firing_order[METERS] = {BLEEDING_METER, BURN_METER,   FREEZE_METER,
                                         STAGGER_METER,  POISON_METER, SHOCK_METER};

static double start_of_tick(double time)
{
	return floor(time / TICK_MS) * TICK_MS;
}

static int pulse_of(const char *id)
{
	int pulse = 0;

	while (pulse < PULSES && strcmp(id, pulsing_effects[pulse]) != 0)
		pulse++;
	return pulse;
}

void overhauled_start_effect(struct hit *hit, const char *id, int level, double until)
{
	struct fighter *fighter = hit->defender;
	int pulse = pulse_of(id);

	if (immune_by_powers(hit, fighter, id)) {
		TRACE(hit, STAGE_EFFECTS, "a power makes it immune to %s", without_namespace(id));
		return;
	}
	effect_apply(fighter, id, level, until);
	const struct effect *effect = effect_find(fighter, id);

	if (pulse == PULSES || !effect)
		return;
	fighter->now[OD_PULSING_UNTIL + pulse] = effect->until;
	fighter->now[OD_PULSE_LEVEL + pulse] = effect->level;
	fighter->now[OD_PULSED_AT + pulse] = hit->time;
}

/* A pulse comes whenever the ticks left are one more than a multiple of the period. */
static double next_pulse(const struct hit *hit, int pulse)
{
	const double *now = hit->defender->now;
	double until = now[OD_PULSING_UNTIL + pulse];
	double after = most(now[OD_PULSED_AT + pulse], hit->defender->clock - 1);
	double period = setting_of(hit, OD_PULSE_PERIOD + pulse) * TICK_MS;

	if (until <= after || until == NEVER || period <= TICK_MS)
		return NEVER;
	return until - floor((until - after - 1) / period) * period;
}

static void pulse_once(struct hit *hit, int pulse)
{
	struct fighter *fighter = hit->defender;
	float damage = setting_float(hit, OD_PULSE_DAMAGE + pulse);

	if (pulse == BLEEDING_PULSE) {
		damage = mostf((float)fighter->now[STATE_MAX_HEALTH] * damage,
		               setting_float(hit, OD_LEAST_BLEEDING));
		if (stat_flag(fighter, OD_MOVING) && setting_flag(hit, OD_MOVING_DOUBLES))
			damage *= 2;
	} else if (pulse == POISON_PULSE) {
		damage *= (float)fighter->now[OD_PULSE_LEVEL + pulse];
	}
	fighter->now[OD_PULSED_AT + pulse] = hit->time;
	hit_log_event(hit, ACTION_PULSE, pulsing_effects[pulse]);
	set_outcome(hit, OUT_INCOMING, damage);
	TRACE(hit, STAGE_EFFECTS, "%s pulses for %g true damage",
	      without_namespace(pulsing_effects[pulse]), damage);
	CITE(hit, {OF_RULES(OD_PULSE_DAMAGE + pulse)}, {OF_DEFENDER(OD_MOVING), IF_GIVEN});
	if (fighter->body->first_part)
		pipeline_locate_pulse(hit);
	overhauled_hurt(hit, damage);
}

static bool lasts_for_ever(const struct hit *hit, const struct fighter *fighter, int meter)
{
	const struct effect *effect = effect_find(fighter, setting_text(hit, OD_EFFECT_ID + meter));

	return effect && effect->until == NEVER;
}

static double next_firing(const struct hit *hit, int meter)
{
	const struct fighter *fighter = hit->defender;

	if (!meter_is_full(hit, fighter, meter))
		return NEVER;
	if (fighter->now[OD_METER + meter] == 0 && lasts_for_ever(hit, fighter, meter))
		return NEVER;
	return most(start_of_tick(fighter->now[OD_FILLED_AT + meter]) + TICK_MS, fighter->clock);
}

static void fire(struct hit *hit, int meter)
{
	struct fighter *fighter = hit->defender;
	const char *id = setting_text(hit, OD_EFFECT_ID + meter);
	const struct effect *earlier = effect_find(fighter, id);
	bool stacks = meter == BURN_METER || meter == POISON_METER || meter == SHOCK_METER;
	double until = hit->time + effect_ticks(hit, fighter, meter) * TICK_MS;
	int level = 1;

	if (earlier && setting_flag(hit, OD_DURATION_ADDS + meter))
		until += earlier->until - hit->time;
	if (earlier && setting_flag(hit, OD_AMPLIFIER_ADDS + meter))
		level = (int)least(earlier->level + stacks, 256);
	/* An always-full meter renews its effect every tick; with no pulses, that is one long
	 * effect. */
	if (meter_maximum(fighter, meter) <= 0 && pulse_of(id) == PULSES)
		until = NEVER;
	fighter->now[OD_METER + meter] = 0;
	fighter->now[OD_FILLED_AT + meter] = hit->time;
	overhauled_start_effect(hit, id, level, until);
	hit_log_event(hit, ACTION_EFFECT, id);
	TRACE(hit, STAGE_EFFECTS, "the %s meter fires: %s at level %d for %g ticks",
	      meter_names[meter], without_namespace(id), level, effect_ticks(hit, fighter, meter));
	cite_attribute(hit, fighter, OD_DURATION + meter, true);
}

void overhauled_restate_meters(struct hit *hit, struct fighter *fighter)
{
	for (int meter = 0; meter < METERS; meter++) {
		if (fighter->fresh)
			fighter->now[OD_FILLED_AT + meter] = hit->time;
		else if (stat_is_new(fighter, OD_METER_MAX + meter) &&
		         lasts_for_ever(hit, fighter, meter) && meter_maximum(fighter, meter) > 0)
			effect_remove(fighter, setting_text(hit, OD_EFFECT_ID + meter));
	}
}

static double next_event(const struct hit *hit)
{
	double soonest = NEVER;

	for (int pulse = 0; pulse < PULSES; pulse++)
		soonest = least(soonest, next_pulse(hit, pulse));
	for (int meter = 0; meter < METERS; meter++)
		soonest = least(soonest, next_firing(hit, meter));
	return soonest;
}

/* Effects tick before the meters are looked at. */
static void happen(struct hit *hit)
{
	for (int pulse = 0; pulse < PULSES; pulse++) {
		if (next_pulse(hit, pulse) <= hit->time) {
			pulse_once(hit, pulse);
			return;
		}
	}
	for (int i = 0; i < METERS; i++) {
		if (next_firing(hit, firing_order[i]) <= hit->time) {
			fire(hit, firing_order[i]);
			return;
		}
	}
}

static void decay(struct hit *hit, int meter)
{
	struct fighter *fighter = hit->defender;
	double period = base_attribute(hit, fighter, OD_DECAY_PERIOD + meter);
	double first = most(base_attribute(hit, fighter, OD_DECAY_DELAY + meter) + period, 1);
	double steps =
		periods_between(start_of_tick(fighter->now[OD_FILLED_AT + meter]) + first * TICK_MS,
	                        most(period, 1) * TICK_MS, fighter->clock, hit->time);

	fighter->now[OD_METER + meter] =
		most(fighter->now[OD_METER + meter] -
	                     steps * base_attribute(hit, fighter, OD_DECAY + meter),
	             0);
}

/* A spent timer goes back to 0, so that two fighters in the same state have the same bytes. */
static void catch_up(struct hit *hit)
{
	double *now = hit->defender->now;

	for (int meter = 0; meter < METERS; meter++) {
		if (meter_is_full(hit, hit->defender, meter))
			continue;
		if (now[OD_METER + meter] > 0)
			decay(hit, meter);
		if (now[OD_METER + meter] == 0)
			now[OD_FILLED_AT + meter] = 0;
	}
	for (int pulse = 0; pulse < PULSES; pulse++) {
		if (now[OD_PULSING_UNTIL + pulse] >= hit->time)
			continue;
		now[OD_PULSING_UNTIL + pulse] = 0;
		now[OD_PULSED_AT + pulse] = 0;
		now[OD_PULSE_LEVEL + pulse] = 0;
	}
	overhauled_regenerate(hit);
}

static double end_of_effect(const struct hit *hit, int id_setting)
{
	const struct effect *effect = effect_find(hit->defender, setting_text(hit, id_setting));

	return effect ? effect->until : 0;
}

static double stunned_until(const struct hit *hit)
{
	double stagger = end_of_effect(hit, OD_EFFECT_ID + STAGGER_METER);

	/* With a maximum of 0 the effect never ends, and nobody would ever strike. */
	if (stagger == NEVER)
		stagger = 0;
	if (stagger > 0)
		hit_note(hit, NULL,
		         "the staggered do not strike here, as Overhauled Damage plans, though its "
		         "effect "
		         "stops nothing yet; stagger_duration=1 plays it as it is today");
	return most(stagger, end_of_effect(hit, OD_STUN_EFFECT_ID));
}

const struct timing overhauled_timing = {.catch_up = catch_up,
                                         .next_event = next_event,
                                         .happen = happen,
                                         .stunned_until = stunned_until};
