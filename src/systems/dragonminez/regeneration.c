#include "systems/dragonminez/regeneration.h"

#include "systems/dragonminez/dragonminez.h"

/* The files give each rate for this many seconds. */
#define RATE_SECONDS 5

/* The strengths of drain at which regeneration stops. */
#define NO_HEALING_AT 10
#define NO_STAMINA_AT 50

#define HELPLESS_ACTIVITY 4
#define FIGHTING_ACTIVITY 0.5

static double meditation_factor(const struct character *character)
{
	double per_level = setting_flag(character->hit, DMZ_OLD_RATES) ? 0.075 : 0.05;

	return 1 + per_level * stat_of(character->fighter, DMZ_MEDITATION);
}

static double from_stat(const struct character *character, enum base_stat stat,
                        enum form_key multiplier, enum class_key scaling)
{
	return character->points[stat] * dmz_multiplier(character, multiplier) *
	       class_number(character, (int)scaling);
}

static double ki_gain(const struct character *character, bool is_derived)
{
	const struct fighter *fighter = character->fighter;
	double resting = 0;
	double charging = 0;

	if (is_derived) {
		double base = class_number(character, KI_BASE) +
		              from_stat(character, BASE_ENE, FORM_ENE, KI_PER_ENE);
		double rate = most(0, base / RATE_SECONDS * meditation_factor(character));

		resting = ceil(rate);
		charging = ceil(most(1, rate * 1.5 * (1 + 0.25 * stat_of(fighter, DMZ_KI_BOOST))));
	}
	double gain = stat_or(fighter, DMZ_KI_REGENERATION, resting);

	if (is_charging(fighter))
		gain += stat_or(fighter, DMZ_KI_CHARGE_RATE, charging - resting);
	return to_quarters(gain);
}

static void derive_rates(struct rates *rates)
{
	const struct character *character = &rates->character;
	const struct drain health_drain = dmz_form_drain(character, FORM_HEALTH_DRAIN);
	const struct drain stamina_drain = dmz_form_drain(character, FORM_STAMINA_DRAIN);
	double health = class_number(character, HEALTH_BASE) +
	                from_stat(character, BASE_VIT, FORM_VIT, HEALTH_PER_VIT);
	double stamina = class_number(character, STAMINA_BASE) +
	                 from_stat(character, BASE_VIT, FORM_VIT, STAMINA_PER_VIT) +
	                 from_stat(character, BASE_RES, FORM_STM, STAMINA_PER_RES);

	rates->health = health / RATE_SECONDS * most(0, 1 - health_drain.strength / NO_HEALING_AT);
	rates->stamina = stamina / RATE_SECONDS * meditation_factor(character) *
	                 most(0, 1 - stamina_drain.strength / NO_STAMINA_AT);
	rates->health_drain = health_drain.points;
	rates->stamina_drain = stamina_drain.points;
	rates->ki_drain = dmz_form_drain(character, FORM_KI_DRAIN).points;
}

struct rates dmz_rates(const struct hit *hit, const struct fighter *fighter)
{
	struct rates rates = {dmz_character(hit, fighter), has_class(fighter) && is_player(fighter),
	                      .is_guarding = dmz_is_guarding(fighter)};

	if (rates.is_derived)
		derive_rates(&rates);
	rates.ki = ki_gain(&rates.character, rates.is_derived);
	return rates;
}

double dmz_poise_returns_at(const struct fighter *fighter)
{
	if (dmz_is_guarding(fighter) || dmz_is_stunned(fighter))
		return NEVER;
	return second_after(most(fighter->clock, fighter->now[DMZ_POISE_READY_AT] - 1));
}

static double activity(const struct rates *rates, double time)
{
	const struct fighter *fighter = rates->character.fighter;

	if (dmz_is_stunned(fighter))
		return HELPLESS_ACTIVITY;
	if (pool_of(fighter, POOL_POISE) <= 0 && time <= dmz_poise_returns_at(fighter))
		return HELPLESS_ACTIVITY;
	if (rates->is_guarding || time <= fighter->now[DMZ_SWINGING_UNTIL])
		return FIGHTING_ACTIVITY;
	return stat_of(fighter, DMZ_ACTIVITY);
}

static double unrounded_stamina(const struct rates *rates, double time)
{
	return most(0, rates->stamina * activity(rates, time) *
	                       dmz_stack_stamina_factor(&rates->character, time));
}

double dmz_stamina_gain(const struct rates *rates, double time)
{
	return to_quarters(stat_or(rates->character.fighter, STAT_STAMINA_REGENERATION,
	                           ceil(unrounded_stamina(rates, time))));
}

float dmz_health_gain(const struct rates *rates, double time, double share)
{
	double derived = dmz_passive_healing(&rates->character, rates->health,
	                                     unrounded_stamina(rates, time), share);

	return (float)stat_or(rates->character.fighter, DMZ_HEALTH_REGENERATION, most(0, derived));
}

void dmz_report_rates(struct hit *hit)
{
	const struct fighter *defender = hit->defender;
	double time = second_after(hit->time);

	if (!has_class(defender) || !is_player(defender))
		return;
	struct rates rates = dmz_rates(hit, defender);

	if (input_given(hit, IN_BLOCKING))
		rates.is_guarding = hit->blocking;
	set_outcome(hit, DMZ_OUT_HEALTH_GAIN,
	            dmz_health_gain(&rates, time, dmz_health_share(defender)));
	set_outcome(hit, DMZ_OUT_KI_GAIN, rates.ki);
	set_outcome(hit, DMZ_OUT_STAMINA_GAIN, dmz_stamina_gain(&rates, time));
	set_outcome(hit, DMZ_OUT_KI_DRAIN, rates.ki_drain);
	set_outcome(hit, DMZ_OUT_STAMINA_DRAIN, rates.stamina_drain);
	set_outcome(hit, DMZ_OUT_HEALTH_DRAIN, rates.health_drain);
}
