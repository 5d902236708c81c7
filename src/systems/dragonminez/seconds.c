/* The whole seconds between two rows: health, ki and stamina return, and then forms drain them. */
#include "systems/dragonminez/dragonminez.h"
#include "systems/dragonminez/regeneration.h"

/* At this share of its ki or less, a character loses its forms and its Power Release. */
#define EXHAUSTED_KI 0.05

/* What makes a second the last that the same rates hold for. */
enum stop { STOP_NONE, STOP_EXHAUSTED, STOP_UNPAID, STOP_KI_MATTERS };

struct levels {
	double health, ki, stamina;
};

/* A run of seconds, worked out without touching the fighter. */
struct run {
	const struct fighter *fighter;
	struct rates rates;
	double max_health;
	double healing_factor; /* of a body of parts, which heals as by a potion */
	double ki_price;
	struct levels levels;
	double ki_spent; /* in its last second */
	double time;     /* of its last second */
	enum stop stop;
};

static double sum_of_parts(const struct fighter *fighter)
{
	double sum = 0;

	for (int part = 0; part < PART_COUNT; part++)
		sum += fighter->now[fighter->body->first_part_maximum + part];
	return sum;
}

static struct run start_run(const struct hit *hit)
{
	const struct fighter *fighter = hit->defender;
	struct run run = {fighter, dmz_rates(hit, fighter), fighter->now[STATE_MAX_HEALTH],
	                  .healing_factor = 1};

	if (fighter->body->healing_factor) {
		run.max_health = sum_of_parts(fighter);
		run.healing_factor = fighter->body->healing_factor(hit, false);
	}
	run.ki_price = run.rates.ki_drain;
	if (is_surging(fighter))
		run.ki_price = (float)(run.ki_price * setting_of(hit, DMZ_SURGE_KI_COST));
	run.levels = (struct levels){fighter->now[STATE_HEALTH], pool_of(fighter, POOL_KI),
	                             pool_of(fighter, POOL_STAMINA)};
	return run;
}

static void drain(struct run *run)
{
	const struct rates *rates = &run->rates;
	struct levels *levels = &run->levels;
	double ki = levels->ki;

	if (ki < rates->ki_drain || levels->stamina < rates->stamina_drain ||
	    levels->health <= rates->health_drain) {
		run->stop = STOP_UNPAID;
		return;
	}
	levels->ki = dmz_stored(run->fighter, POOL_KI, ki - run->ki_price);
	levels->stamina =
		dmz_stored(run->fighter, POOL_STAMINA, levels->stamina - rates->stamina_drain);
	levels->health = (float)(levels->health - rates->health_drain);
	run->ki_spent = ki - levels->ki;
	if (run->ki_spent > 0 && (levels->ki <= 1 || is_surging(run->fighter)))
		run->stop = STOP_KI_MATTERS;
}

static void play_second(struct run *run)
{
	const struct fighter *fighter = run->fighter;
	struct levels *levels = &run->levels;
	bool in_form = run->rates.is_derived && is_transformed(&run->rates.character);
	double share = run->max_health > 0 ? levels->health / run->max_health : 1;
	float gain = dmz_health_gain(&run->rates, run->time, share) * (float)run->healing_factor;

	if (gain > 0)
		levels->health = leastf((float)levels->health + gain, (float)run->max_health);
	levels->ki = dmz_stored(fighter, POOL_KI, levels->ki + run->rates.ki);
	if (in_form && levels->ki <= EXHAUSTED_KI * pool_max_of(fighter, POOL_KI)) {
		run->stop = STOP_EXHAUSTED;
		return;
	}
	levels->stamina = dmz_stored(fighter, POOL_STAMINA,
	                             levels->stamina + dmz_stamina_gain(&run->rates, run->time));
	if (in_form)
		drain(run);
}

/* The last second, up to `end`, that is like the one just played: no timer runs out before it. */
static double last_alike(const struct run *run, double end)
{
	const double *now = run->fighter->now;
	const double timers[] = {now[DMZ_SWINGING_UNTIL], now[DMZ_STACKS_UNTIL],
	                         dmz_poise_returns_at(run->fighter)};

	for (size_t i = 0; i < COUNT_OF(timers); i++)
		if (timers[i] >= run->time)
			end = least(end, timers[i]);
	return second_after(end) - SECOND_MS;
}

/* Stated rates with no class do not depend on each other, so any number of seconds is one step. */
static void gain_at_once(struct run *run, double seconds)
{
	struct levels *levels = &run->levels;
	double health = dmz_health_gain(&run->rates, run->time, 1) * run->healing_factor;
	double stamina = dmz_stamina_gain(&run->rates, run->time);

	if (health > 0)
		levels->health = (float)least(levels->health + health * seconds, run->max_health);
	levels->ki = dmz_stored(run->fighter, POOL_KI, levels->ki + run->rates.ki * seconds);
	levels->stamina =
		dmz_stored(run->fighter, POOL_STAMINA, levels->stamina + stamina * seconds);
}

static bool same_levels(struct levels a, struct levels b)
{
	return a.health == b.health && a.ki == b.ki && a.stamina == b.stamina;
}

/* The seconds after `from`, up to `hit->time` or to a stop. Those that change nothing are skipped.
 */
static struct run run_seconds(const struct hit *hit, double from)
{
	struct run run = start_run(hit);

	run.time = from;
	if (!run.rates.is_derived) {
		run.time = hit->time;
		gain_at_once(&run, periods_between(0, SECOND_MS, from, hit->time));
	}
	while (run.stop == STOP_NONE && second_after(run.time) <= hit->time) {
		const struct levels before = run.levels;

		run.time = second_after(run.time);
		play_second(&run);
		if (run.stop == STOP_NONE && same_levels(before, run.levels))
			run.time = last_alike(&run, hit->time);
	}
	return run;
}

static void change_parts(struct hit *hit, float change, double healing_factor)
{
	const struct body *body = hit->defender->body;

	if (change > 0) {
		body->heal(hit, change / (float)healing_factor);
		return;
	}
	hit->type = damage_types_find(&hit->rules->types, "magic");
	pipeline_locate_pulse(hit);
	body->hurt(hit, -change);
}

static void change_health(struct hit *hit, const struct run *run)
{
	struct fighter *fighter = hit->defender;
	double before = fighter->now[STATE_HEALTH];
	double change = run->levels.health - before;

	if (change == 0)
		return;
	hit_log_event(hit, change > 0 ? ACTION_HEAL : ACTION_PULSE,
	              change > 0 ? "regeneration" : "form_drain");
	TRACE(hit, STAGE_HEALTH, "regeneration, less any form's drain, takes health from %g to %g",
	      before, run->levels.health);
	if (fighter->body->healing_factor) {
		change_parts(hit, (float)change, run->healing_factor);
		return;
	}
	fighter->now[STATE_HEALTH] = run->levels.health;
	add_to_outcome(hit, OUT_DEALT, -change);
}

static void end_forms(struct hit *hit, const struct run *run)
{
	struct fighter *fighter = hit->defender;

	for (int slot = 0; slot < FORM_SLOTS; slot++) {
		const struct record *form = run->rates.character.forms[slot];

		fighter->now[DMZ_ENDED_FORM + slot] = form ? (double)form->number : 0;
		fighter->now[DMZ_FORM_RECORD + slot] = 0;
	}
	dmz_resize_pools(hit, fighter);
}

static void apply_run(struct hit *hit, const struct run *run)
{
	struct fighter *fighter = hit->defender;

	change_health(hit, run);
	fighter->now[DMZ_POOL + POOL_KI] = run->levels.ki;
	fighter->now[DMZ_POOL + POOL_STAMINA] = run->levels.stamina;
	if (run->stop == STOP_KI_MATTERS)
		dmz_after_spending_ki(hit, fighter, run->ki_spent);
	if (run->stop == STOP_EXHAUSTED || run->stop == STOP_UNPAID)
		end_forms(hit, run);
	if (run->stop != STOP_EXHAUSTED)
		return;
	dmz_set_powered_down(hit, fighter, true);
	const struct rates formless = dmz_rates(hit, fighter);

	dmz_gain(fighter, POOL_STAMINA, dmz_stamina_gain(&formless, run->time));
}

void dmz_play_seconds(struct hit *hit)
{
	double from = hit->defender->clock;

	while (second_after(from) <= hit->time) {
		const struct run run = run_seconds(hit, from);

		apply_run(hit, &run);
		from = run.time;
	}
}

double dmz_summary_time(const struct hit *hit)
{
	const struct fighter *fighter = hit->defender;
	double last = second_after(hit->time) - SECOND_MS;

	if (last <= fighter->clock)
		return NEVER;
	if (!has_class(fighter))
		return stat_of(fighter, DMZ_HEALTH_REGENERATION) > 0 ? last : NEVER;
	const struct character character = dmz_character(hit, fighter);

	return is_transformed(&character) ? least(last, run_seconds(hit, fighter->clock).time)
	                                  : last;
}

void dmz_log_form_end(struct hit *hit)
{
	double *ended = &hit->defender->now[DMZ_ENDED_FORM];

	if (ended[OWN_FORM] == 0)
		ended += STACK_FORM;
	const struct record *form = dmz_rules_of(hit->rules)->records->items[(size_t)*ended - 1];

	*ended = 0;
	hit_log_event(hit, ACTION_EXPIRE, form->id.name);
	TRACE(hit, STAGE_EFFECTS, "it cannot keep up the form %s any longer", form->id.name);
}
