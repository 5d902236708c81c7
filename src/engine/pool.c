#include "engine/pool.h"

#include "engine/trace.h"
#include "support/arithmetic.h"

void pool_spawn(struct fighter *fighter)
{
	pool_fill(fighter, STATE_HEALTH, STAT_HEALTH, fighter->now[STATE_MAX_HEALTH]);
	if (stat_is_new(fighter, STAT_ABSORPTION))
		fighter->now[STATE_ABSORPTION] = stat_of(fighter, STAT_ABSORPTION);
}

static float absorb(struct hit *hit, float amount)
{
	float absorption = (float)hit->defender->now[STATE_ABSORPTION];

	if (absorption <= 0 || !has_value(hit->out[OUT_ABSORBED]))
		return amount;
	float rest = mostf(amount - absorption, 0);

	hit->defender->now[STATE_ABSORPTION] = mostf(absorption - (amount - rest), 0);
	add_to_outcome(hit, OUT_ABSORBED, amount - rest);
	TRACE(hit, STAGE_HEALTH, "absorption of %g soaks %g, which leaves %g", absorption,
	      amount - rest, rest);
	CITE(hit, {OF_DEFENDER(STAT_ABSORPTION)});
	return rest;
}

static void hurt(struct hit *hit, float amount)
{
	double *now = hit->defender->now;
	float health = (float)now[STATE_HEALTH];

	amount = absorb(hit, mostf(amount, 0));
	if (hit->notes.spare_life && health - amount <= 0) {
		hit->notes.spared = true;
		amount = mostf(health - 1, 0);
		TRACE(hit, STAGE_HEALTH, "the hit may not kill, so it deals %g", amount);
	}
	now[STATE_HEALTH] = mostf(health - amount, 0);
	now[STATE_DEAD] = now[STATE_HEALTH] <= 0 && !hit->notes.spared;
	add_to_outcome(hit, OUT_DEALT, amount);
	TRACE(hit, STAGE_HEALTH, "health %g - %g leaves %g%s", health, amount, now[STATE_HEALTH],
	      is_dead(hit->defender) ? ": dead" : "");
	CITE(hit, {OF_DEFENDER(STAT_HEALTH)}, {OF_DEFENDER(STAT_MAX_HEALTH)});
}

static void heal(struct hit *hit, float amount)
{
	double *now = hit->defender->now;
	float before = (float)now[STATE_HEALTH];

	now[STATE_HEALTH] = leastf(before + amount, (float)now[STATE_MAX_HEALTH]);
	add_to_outcome(hit, OUT_DEALT, before - now[STATE_HEALTH]);
	TRACE(hit, STAGE_HEALTH, "health %g + %g, at most %g, is %g", before, amount,
	      now[STATE_MAX_HEALTH], now[STATE_HEALTH]);
}

const struct body one_pool = {.hurt = hurt, .heal = heal};
