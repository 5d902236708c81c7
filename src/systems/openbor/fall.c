/* A knockdown: the launch, the flight, lying on the floor and rising again. */
#include "systems/openbor/animation.h"
#include "systems/openbor/flight.h"

#define BLAST_FACTOR 2.083F
#define THINK_MS (2 * OB_TICK_MS)

struct velocity {
	float x; /* away from the attacker */
	float y;
	float z;
};

bool bor_is_flying(const struct fighter *fighter, double time)
{
	return time < fighter->now[OB_LIES_AT];
}

bool bor_is_in_air(const struct fighter *fighter, double time)
{
	return stat_flag(fighter, OB_AIRBORNE) || bor_is_flying(fighter, time);
}

void bor_forget_fall(struct fighter *fighter)
{
	static const int slots[] = {OB_PEAKS_AT,    OB_LANDS_AT,   OB_LIES_AT,      OB_RISES_AT,
	                            OB_FALL_HEIGHT, OB_FALL_SPEED, OB_LANDING_FORCE};

	for (size_t i = 0; i < COUNT_OF(slots); i++)
		fighter->now[slots[i]] = 0;
}

/* The flight that the defender's present fall began with. */
static struct flight flight_of(const struct hit *hit, const struct animation *fall)
{
	const struct fighter *defender = hit->defender;
	struct flight flight = {
		.height = (float)defender->now[OB_FALL_HEIGHT],
		.speed = (float)defender->now[OB_FALL_SPEED],
		.antigravity = stat_of(defender, OB_ANTIGRAVITY),
	};

	if (stat_flag(defender, OB_BOUNCE))
		flight.bounce_factor = fall ? fall->bounce_factor : USUAL_BOUNCE_FACTOR;
	if (fall && fall->jump.frame > 0 && fall->jump.frame < (double)fall->frame_count) {
		flight.jump_at = fall->frames[(size_t)fall->jump.frame].start;
		flight.jump_speed = (float)fall->jump.y;
	}
	return flight;
}

/* A body that is hit in flight is launched again from where it is. */
static struct flight flight_so_far(const struct hit *hit)
{
	const struct fighter *defender = hit->defender;

	if (!bor_is_flying(defender, hit->time))
		return (struct flight){0};
	const struct pose pose = bor_pose_at(defender, hit->time);
	struct flight flight = flight_of(hit, bor_frames_of_pose(hit, pose));

	bor_fly(&flight, hit->time - defender->now[OB_POSE_SINCE] - OB_TICK_MS);
	return flight;
}

/* A body decides what to do next only on every second tick. */
static double next_decision(double time)
{
	return ceil(time / THINK_MS) * THINK_MS;
}

/* Unless its model says otherwise, a player gets up at once. */
static double ticks_saved(const struct fighter *fighter)
{
	double stated = stat_or(fighter, OB_RISETIME, NO_RISETIME);

	if (stated != NO_RISETIME)
		return stated;
	return is_player(fighter) ? LYING_TICKS : 0;
}

static void plan_rise(const struct strike *strike, double rests_at)
{
	const struct hit *hit = strike->hit;
	struct fighter *defender = hit->defender;
	double *now = defender->now;
	const struct animation *rise =
		bor_frames_of_pose(hit, (struct pose){POSE_RISE, strike->box.type});
	double lying = LYING_TICKS + strike->box.extra[EXTRA_STAYDOWN] - ticks_saved(defender);
	double safe = trunc(fabs(stat_of(defender, OB_RISEINV)) * SECOND_MS / OB_TICK_MS);

	now[OB_LIES_AT] = next_decision(rests_at + OB_TICK_MS);
	now[OB_RISES_AT] = next_decision(now[OB_LIES_AT] + most(lying, 1) * OB_TICK_MS);
	now[OB_POSE_UNTIL] = now[OB_RISES_AT] + (rise ? rise->length : 0) + THINK_MS;
	now[OB_RISEN_AT] = now[OB_POSE_UNTIL];
	now[OB_INVINCIBLE_UNTIL] = now[OB_RISEN_AT] + safe * OB_TICK_MS;
	now[OB_RISE_TYPE] = strike->box.type;
	TRACE(hit, STAGE_KNOCKBACK, "it lands after %g ms, and is on its feet after %g ms",
	      now[OB_LANDS_AT] - hit->time, now[OB_POSE_UNTIL] - hit->time);
	CITE(hit, {OF_DEFENDER(OB_RISETIME), IF_GIVEN}, {OF_DEFENDER(OB_ANTIGRAVITY), IF_GIVEN});
}

static void take_off(const struct strike *strike, const struct animation *fall,
                     const struct flight *start)
{
	const struct hit *hit = strike->hit;
	double *now = hit->defender->now;

	if (is_dead(hit->defender))
		return;
	now[OB_FALL_HEIGHT] = start->height;
	now[OB_FALL_SPEED] = start->speed;
	struct flight flight = flight_of(hit, fall);

	bor_fly(&flight, NEVER);
	now[OB_PEAKS_AT] = hit->time + flight.peaks_at;
	now[OB_LANDS_AT] = hit->time + flight.lands_at;
	plan_rise(strike, hit->time + flight.rests_at);
}

static float speed_of(const struct box *box, enum box_field axis, float otherwise)
{
	return isnan(box->of[axis]) ? otherwise : (float)box->of[axis];
}

static struct velocity velocity_of_box(const struct hit *hit, const struct box *box)
{
	const char *setting = setting_text(hit, OB_DROPV);
	struct command_line dropv;

	bor_split(setting, strlen(setting), &dropv);
	float usual_x = (float)bor_real(word_of(&dropv, 1)) * (box->blasts ? BLAST_FACTOR : 1);

	return (struct velocity){
		.x = speed_of(box, BOX_DROP_X, usual_x),
		.y = speed_of(box, BOX_DROP_Y, (float)bor_real(word_of(&dropv, 0))),
		.z = speed_of(box, BOX_DROP_Z, (float)bor_real(word_of(&dropv, 2))),
	};
}

/* How far and how high a body is thrown is in its own model. */
static struct velocity velocity_of_throw(const struct fighter *thrown)
{
	int height = stat_flag(thrown, OB_THROWHEIGHT) ? OB_THROWHEIGHT : OB_JUMPHEIGHT;

	return (struct velocity){.x = stat_float(thrown, OB_THROWDIST),
	                         .y = stat_float(thrown, height)};
}

/* A body flies backward, so toward an attacker that it does not face. */
static void launch(const struct strike *strike, const struct animation *fall, bool faces_attacker,
                   struct flight *flight)
{
	struct hit *hit = strike->hit;
	struct velocity velocity = strike->box.throws ? velocity_of_throw(hit->defender)
	                                              : velocity_of_box(hit, &strike->box);

	bor_toss(flight, velocity.y);
	if (fall && fall->jump.frame == 0) {
		faces_attacker ^= fall->flip_frame == 0;
		velocity.x = (float)-fall->jump.x;
		velocity.z = (float)fall->jump.z;
		bor_toss(flight, (float)fall->jump.y);
		TRACE(hit, STAGE_KNOCKBACK,
		      "the jumpframe of its fall overrules the box's velocity");
	}
	set_outcome(hit, OUT_KNOCKBACK, faces_attacker ? velocity.x : -velocity.x);
	set_outcome(hit, OUT_KNOCKBACK_Y, flight->speed);
	set_outcome(hit, OB_KNOCKBACK_Z, velocity.z);
	TRACE(hit, STAGE_KNOCKBACK,
	      "the fall launches it at %g away from the attacker, %g up and %g in depth",
	      outcome_of(hit, OUT_KNOCKBACK), flight->speed, velocity.z);
	CITE(hit, {OF_ROW(OB_DROP_X), .count = 3}, {OF_RULES(OB_DROPV)});
}

void bor_fall(const struct strike *strike, bool faces_attacker)
{
	struct hit *hit = strike->hit;
	struct flight flight = flight_so_far(hit);
	struct pose pose;

	hit->defender->now[OB_COUNT_KEPT_UNTIL] = -NEVER;
	bor_thaw(hit);
	if (!bor_find_pose(hit->defender, POSE_FALL, strike->box.type, &pose)) {
		bor_play(hit, PLAIN(POSE_REMOVED), "with no fall to play, the game deletes it");
		return;
	}
	const struct animation *fall = bor_frames_of_pose(hit, pose);

	set_outcome(hit, OUT_KNOCKED_DOWN, true);
	bor_play(hit, pose, "it falls");
	launch(strike, fall, faces_attacker, &flight);
	take_off(strike, fall, &flight);
	bor_plan_landing_damage(strike);
}
