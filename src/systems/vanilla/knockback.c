#include "support/arithmetic.h"
#include "systems/vanilla/traits.h"
#include "systems/vanilla/vanilla.h"

#define SMALLEST_SPEED 0.003

void vanilla_push(struct hit *hit, struct velocity *velocity, double strength, double resistance)
{
	double speed = strength * (1 - resistance);

	if (strength <= 0)
		return;
	if (speed <= 0) {
		TRACE(hit, STAGE_KNOCKBACK, "a push of %g meets full knockback resistance",
		      strength);
		return;
	}
	TRACE(hit, STAGE_KNOCKBACK,
	      "speed %g / 2 + push %g x (1 - resistance %g) = %g blocks a tick", velocity->away,
	      strength, resistance, velocity->away / 2 + speed);
	CITE(hit, {OF_DEFENDER(MC_KNOCKBACK_RESISTANCE), IF_GIVEN});
	*velocity = (struct velocity){velocity->away / 2 + speed,
	                              least(0.4, velocity->up / 2 + speed), true};
}

double vanilla_attack_knockback(struct hit *hit, const struct fighter *attacker)
{
	double own = stat_of(attacker, MC_ATTACK_KNOCKBACK);

	return clamp(stat_with_powers(hit, attacker, MC_ATTACK_KNOCKBACK, own), 0, 5);
}

void vanilla_own_pushes(struct hit *hit, const struct blow *blow, struct velocity *velocity)
{
	const struct fighter *attacker = hit->attacker;
	double resistance = vanilla_knockback_resistance(hit->defender);

	/* After a partial hit the server does not send a player its new velocity. */
	if (blow->shielded || (blow->partial && is_player(hit->defender)))
		return;
	if (!blow->partial && !type_is(hit, NO_KNOCKBACK))
		vanilla_push(hit, velocity, PLAIN_PUSH, resistance);
	if (!is_melee(hit))
		return;
	double extra = vanilla_attack_knockback(hit, attacker) + stat_of(attacker, MC_KNOCKBACK) +
	               blow->sprint_hit;

	vanilla_push(hit, velocity, extra / 2, resistance);
	CITE(hit, {OF_ATTACKER(MC_ATTACK_KNOCKBACK), IF_GIVEN},
	     {OF_ATTACKER(MC_KNOCKBACK), IF_GIVEN}, {OF_ATTACKER(MC_SPRINTING), IF_GIVEN});
}

/* On flat, ordinary ground, with no steering. */
static double slide(struct velocity velocity)
{
	double distance = 0;
	double height = 0;
	bool grounded = true;

	while (velocity.away >= SMALLEST_SPEED && isfinite(velocity.away)) {
		double drag = grounded ? 0.546 : 0.91;

		if (fabs(velocity.up) < SMALLEST_SPEED)
			velocity.up = 0;
		distance += velocity.away;
		height += velocity.up;
		grounded = height < 0;
		if (grounded)
			height = velocity.up = 0;
		velocity.up = 0.98 * (velocity.up - 0.08);
		velocity.away *= drag;
	}
	return distance;
}

void vanilla_launch(struct hit *hit, struct velocity velocity)
{
	if (!velocity.pushed) {
		TRACE(hit, STAGE_KNOCKBACK, "the defender is not moved");
		return;
	}
	set_outcome(hit, OUT_KNOCKBACK, velocity.away);
	set_outcome(hit, OUT_KNOCKBACK_Y, velocity.up);
	TRACE(hit, STAGE_KNOCKBACK, "with %g upward, that carries it %g blocks", velocity.up,
	      slide(velocity));
}

double vanilla_knockback_distance(const struct hit *hit)
{
	return slide((struct velocity){.away = outcome_of(hit, OUT_KNOCKBACK),
	                               .up = outcome_of(hit, OUT_KNOCKBACK_Y)});
}
