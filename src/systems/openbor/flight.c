#include "systems/openbor/flight.h"

#include "systems/openbor/openbor.h"

#define GRAVITY (-0.1F)
#define FASTEST_FALL (-6.0F)
#define FASTEST_RISE 100.0F
#define GROUND_MARGIN 0.1F
#define SLOWEST_BOUNCE 1.5F
#define STEPS_PER_TICK 0.5F /* speeds are given for a hundredth of a second */

enum { LONGEST_FLIGHT_TICKS = 60 * 200 };

void bor_toss(struct flight *flight, float speed)
{
	if (speed == 0)
		return;
	flight->speed = speed;
	flight->height += 0.5F;
}

static void touch_ground(struct flight *flight, double time)
{
	bool bounces = flight->bounce_factor != 0 && flight->speed < -SLOWEST_BOUNCE;

	flight->height = 0;
	if (flight->lands_at == 0)
		flight->lands_at = time;
	if (bounces) {
		double rebound = -flight->speed / flight->bounce_factor;

		bor_toss(flight, (float)clamp(rebound, -FASTEST_RISE, FASTEST_RISE));
		return;
	}
	flight->speed = 0;
	flight->rests_at = time;
}

static void move_one_tick(struct flight *flight, double time)
{
	float gravity = GRAVITY * (float)(1 - flight->antigravity / 100);

	if (time == flight->jump_at && flight->jump_speed != 0) {
		bor_toss(flight, flight->jump_speed);
		return;
	}
	flight->height += flight->speed * STEPS_PER_TICK;
	flight->speed =
		clampf(flight->speed + gravity * STEPS_PER_TICK, FASTEST_FALL, FASTEST_RISE);
	if (flight->speed > 0)
		return;
	if (flight->peaks_at == 0)
		flight->peaks_at = time;
	if (flight->height < GROUND_MARGIN)
		touch_ground(flight, time);
}

void bor_fly(struct flight *flight, double milliseconds)
{
	for (int tick = 1; tick <= LONGEST_FLIGHT_TICKS; tick++) {
		double time = tick * OB_TICK_MS;

		if (time > milliseconds || flight->rests_at != 0)
			return;
		move_one_tick(flight, time);
	}
	flight->speed = 0;
	touch_ground(flight, LONGEST_FLIGHT_TICKS * OB_TICK_MS);
}
