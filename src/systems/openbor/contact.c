/* Whether a box can touch the defender, and if not, until when. */
#include "systems/openbor/animation.h"

enum { USUAL_NEXT_HIT_TICKS = 40 };
enum otg { OTG_STANDING_ONLY, OTG_BOTH, OTG_GROUND_ONLY };

/* A stretch of time through which one animation plays on without a jump. */
struct playing {
	double zero; /* the time at which it was, or would have been, at its start */
	double until;
};

/* The fall goes on from that frame at that time, unless it is past it already. */
static void skip_ahead(struct playing *playing, const struct animation *fall, double frame,
                       double skips_at, double time)
{
	if (frame < 0 || frame >= (double)fall->frame_count || skips_at == 0)
		return;
	if (time < skips_at)
		playing->until = least(playing->until, skips_at);
	else
		playing->zero = least(playing->zero, skips_at - fall->frames[(size_t)frame].start);
}

static struct playing playing_at(const double *now, struct pose pose,
                                 const struct animation *animation, double time)
{
	if (pose.kind == POSE_RISE)
		return (struct playing){now[OB_RISES_AT], now[OB_POSE_UNTIL]};
	if (pose.kind == POSE_FALL) {
		struct playing playing = {now[OB_POSE_SINCE], now[OB_RISES_AT]};

		if (animation) {
			skip_ahead(&playing, animation, animation->drop_frame, now[OB_PEAKS_AT],
			           time);
			skip_ahead(&playing, animation, animation->land_frame, now[OB_LANDS_AT],
			           time);
		}
		return playing;
	}
	if (time < now[OB_POSE_UNTIL])
		return (struct playing){now[OB_POSE_SINCE], now[OB_POSE_UNTIL]};
	if (time < now[OB_BLOCK_UNTIL])
		return (struct playing){now[OB_POSE_UNTIL], now[OB_BLOCK_UNTIL]};
	if (time < now[OB_RELEASE_UNTIL])
		return (struct playing){now[OB_BLOCK_UNTIL], now[OB_RELEASE_UNTIL]};
	return (struct playing){most(now[OB_POSE_UNTIL], now[OB_RELEASE_UNTIL]), NEVER};
}

struct shown_frame bor_frame_at(const struct hit *hit, double time)
{
	const struct pose pose = bor_pose_at(hit->defender, time);
	const struct animation *animation = bor_frames_of_pose(hit, pose);
	struct playing playing = playing_at(hit->defender->now, pose, animation, time);
	struct shown_frame shown = {animation, 0, playing.until};

	if (!animation)
		return shown;
	if (animation->loops && animation->length > 0 && time > playing.zero)
		playing.zero = time - fmod(time - playing.zero, animation->length);
	for (; shown.index < animation->frame_count; shown.index++) {
		double end = playing.zero + animation->frames[shown.index].end;

		if (end > time) {
			shown.until = least(shown.until, end);
			return shown;
		}
	}
	shown.index--;
	return shown;
}

struct obstacle {
	const char *reason; /* NULL if there is none */
	double until;
};

static bool has_any_body(const struct animation *animation)
{
	for (size_t i = 0; i < animation->frame_count; i++)
		if (animation->frames[i].has_body)
			return true;
	return false;
}

static struct obstacle missing_body(const struct hit *hit, double time, enum pose_kind pose)
{
	const struct shown_frame shown = bor_frame_at(hit, time);
	const struct animation *animation = shown.animation;
	bool is_down = pose == POSE_FALL || pose == POSE_RISE;
	bool has_body = !is_down;

	if (animation)
		has_body = animation->always_has_body || animation->frames[shown.index].has_body;
	if (has_body)
		return (struct obstacle){0};
	if (pose == POSE_FALL)
		return (struct obstacle){"the defender is falling, with no body box", shown.until};
	if (pose == POSE_RISE)
		return (struct obstacle){"the defender is rising, with no body box", shown.until};
	bool is_held = pose == POSE_BLOCK && hit->defender->now[OB_BLOCK_UNTIL] == NEVER;
	bool stays = is_held || pose == POSE_IDLE;

	return (struct obstacle){"the defender's present frame has no body box",
	                         stays && !has_any_body(animation) ? NEVER : shown.until};
}

static struct obstacle wrong_height(const struct hit *hit, const struct box *box, double time)
{
	const struct fighter *defender = hit->defender;
	const double *now = defender->now;
	bool is_flying = bor_is_flying(defender, time);
	bool is_lying = bor_pose_at(defender, time).kind == POSE_FALL && !is_flying;
	double lies_at = is_flying ? now[OB_LIES_AT] : NEVER;
	double juggle_points = stat_of(defender, OB_JUGGLEPOINTS) - now[OB_JUGGLE_SPENT];

	if (is_lying && box->extra[EXTRA_OTG] == OTG_STANDING_ONLY)
		return (struct obstacle){
			"the defender is lying on the floor, and the box has no otg",
			now[OB_RISES_AT]};
	if (!is_lying && box->extra[EXTRA_OTG] == OTG_GROUND_ONLY)
		return (struct obstacle){"with otg 2, the box hits only a body on the floor",
		                         lies_at};
	if (bor_is_in_air(defender, time) && box->extra[EXTRA_JUGGLE_COST] > juggle_points)
		return (struct obstacle){"the defender is in the air, with too few juggle points",
		                         lies_at};
	return (struct obstacle){0};
}

static struct obstacle obstacle_at(const struct hit *hit, const struct box *box, double time)
{
	const double *now = hit->defender->now;
	enum pose_kind pose = bor_pose_at(hit->defender, time).kind;

	if (box->extra[EXTRA_IGNORE_ID] != 0)
		return (struct obstacle){"the game passes over a box with ignoreattackid", NEVER};
	if (box->throws && (pose == POSE_FALL || pose == POSE_RISE))
		return (struct obstacle){"a fallen body cannot be thrown", now[OB_POSE_UNTIL]};
	if (time >= now[OB_RISEN_AT] && time < now[OB_INVINCIBLE_UNTIL])
		return (struct obstacle){"the defender has just risen, and has riseinv",
		                         now[OB_INVINCIBLE_UNTIL]};
	if (time < now[OB_NEXT_HIT_AT] && !box->throws)
		return (struct obstacle){"it comes too soon after the last hit on the defender",
		                         now[OB_NEXT_HIT_AT]};
	const struct obstacle height = wrong_height(hit, box, time);

	return height.reason ? height : missing_body(hit, time, pose);
}

const char *bor_why_untouched(const struct hit *hit, const struct box *box)
{
	return obstacle_at(hit, box, hit->time).reason;
}

double bor_first_touch(const struct hit *hit, const struct box *box, double from, double until)
{
	while (from < until) {
		const struct obstacle obstacle = obstacle_at(hit, box, from);

		if (!obstacle.reason)
			return from;
		from = most(obstacle.until, from + OB_TICK_MS);
	}
	return NEVER;
}

/* Called before the defender reacts. The game's timer bars its own last tick too. */
void bor_note_contact(const struct strike *strike)
{
	const struct hit *hit = strike->hit;
	double *now = hit->defender->now;
	double ticks = strike->box.extra[EXTRA_NEXT_HIT];

	if (ticks == 0)
		ticks = USUAL_NEXT_HIT_TICKS;
	now[OB_NEXT_HIT_AT] = hit->time + (ticks + 1) * OB_TICK_MS;
	if (bor_is_in_air(hit->defender, hit->time))
		now[OB_JUGGLE_SPENT] += strike->box.extra[EXTRA_JUGGLE_COST];
}
