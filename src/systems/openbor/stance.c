/*
 * What a defender plays, and so whether it is blocking. Each change writes down when everything
 * that follows will end, so the passing of time needs no events.
 */
#include "systems/openbor/animation.h"

enum guard_cause {
	BY_IMPACT, /* also when there is no guard */
	BY_ACTION,
	BY_ROWS,
};

static bool is_guarding(struct pose pose)
{
	return pose.kind < POSE_IDLE;
}

struct pose bor_pose_at(const struct fighter *fighter, double time)
{
	const double *now = fighter->now;

	if (now[OB_RISES_AT] != 0 && time >= now[OB_RISES_AT] && time < now[OB_POSE_UNTIL])
		return (struct pose){POSE_RISE, (int)now[OB_RISE_TYPE]};
	if (time < now[OB_POSE_UNTIL])
		return (struct pose){(enum pose_kind)now[OB_POSE_KIND], (int)now[OB_POSE_TYPE]};
	if (time < now[OB_BLOCK_UNTIL])
		return PLAIN(POSE_BLOCK);
	return PLAIN(time < now[OB_RELEASE_UNTIL] ? POSE_BLOCKRELEASE : POSE_IDLE);
}

static bool is_reeling(const struct hit *hit)
{
	return bor_pose_at(hit->defender, hit->time).kind > POSE_IDLE;
}

void bor_show(struct hit *hit, struct pose pose)
{
	char buffer[SHORT_NAME_SIZE];

	if (pose.kind == POSE_RISE) {
		const struct animation *rise = bor_frames_of_pose(hit, pose);

		set_outcome_text(hit, OB_ANIMATION, rise ? rise->name : "rise");
		return;
	}
	set_outcome_text(hit, OB_ANIMATION,
	                 arena_string(&hit->memory, bor_pose_name(pose, buffer)));
}

static double length_of(const struct hit *hit, struct pose pose)
{
	const struct animation *frames = bor_frames_of_pose(hit, pose);

	return frames ? frames->length : 0;
}

static void start_pose(struct hit *hit, struct pose pose, double length)
{
	double *now = hit->defender->now;

	now[OB_POSE_KIND] = pose.kind;
	now[OB_POSE_TYPE] = pose.type;
	now[OB_POSE_SINCE] = hit->time;
	now[OB_POSE_UNTIL] = hit->time + length;
	bor_forget_fall(hit->defender);
}

static double end_of_pose(const struct hit *hit)
{
	return most(hit->time, hit->defender->now[OB_POSE_UNTIL]);
}

/* `block` follows the pose for this long, and then `blockrelease`. */
static void block_for(struct hit *hit, double length)
{
	double *now = hit->defender->now;

	now[OB_RELEASE_UNTIL] = now[OB_BLOCK_UNTIL] = end_of_pose(hit) + length;
	if (length != NEVER)
		now[OB_RELEASE_UNTIL] += length_of(hit, PLAIN(POSE_BLOCKRELEASE));
}

static void drop_guard(struct hit *hit)
{
	double *now = hit->defender->now;

	if (is_guarding(bor_pose_at(hit->defender, hit->time)))
		now[OB_POSE_UNTIL] = hit->time;
	now[OB_RELEASE_UNTIL] = now[OB_BLOCK_UNTIL] = 0;
	now[OB_GUARD_CAUSE] = BY_IMPACT;
	now[OB_HOLD_LOST] = false;
}

/* Brings the guard in line with a hit's row, and says whether the defender is blocking. */
bool bor_take_stance(struct hit *hit)
{
	double *now = hit->defender->now;
	bool stated = input_given(hit, IN_BLOCKING);
	bool blocks = stated && input_flag(hit, IN_BLOCKING);

	if (blocks && !bor_has_pose(hit->defender, PLAIN(POSE_BLOCK))) {
		TRACE(hit, STAGE_BLOCK,
		      "the row says blocking, but without a block animation it cannot");
		CITE(hit, {OF_DEFENDER(OB_ANIMS)});
		hit_note(hit, hit->defender->name,
		         QUOTED " has no block animation, so it cannot block", hit->defender->name);
		blocks = false;
	}
	if (blocks) {
		now[OB_GUARD_CAUSE] = BY_ROWS;
		block_for(hit, NEVER);
	} else if (stated || now[OB_GUARD_CAUSE] == BY_ROWS) {
		drop_guard(hit);
	}
	struct pose pose = bor_pose_at(hit->defender, hit->time);

	if (is_guarding(pose) && input_given(hit, OB_STANCE))
		pose = PLAIN((enum pose_kind)input_of(hit, OB_STANCE));
	bor_show(hit, pose);
	return is_guarding(pose);
}

bool bor_guard_is_deliberate(const struct fighter *fighter)
{
	return fighter->now[OB_GUARD_CAUSE] != BY_IMPACT;
}

static bool holds_button(const struct fighter *fighter)
{
	return fighter->now[OB_GUARD_CAUSE] == BY_ACTION && state_flag(fighter, STATE_GUARD_UP);
}

static bool keeps_guard(const struct fighter *fighter, unsigned flags)
{
	if (fighter->now[OB_GUARD_CAUSE] == BY_ROWS)
		return true;
	if (!holds_button(fighter) || !is_player(fighter))
		return false;
	if (flags & FLAG_HOLD_INFINITE)
		return true;
	return (flags & FLAG_HOLD_IMPACT) && !state_flag(fighter, OB_HOLD_LOST);
}

/* With no frames to time it by, a block lasts until the button is let go. */
static double length_of_block(const struct hit *hit, unsigned flags)
{
	if (keeps_guard(hit->defender, flags))
		return NEVER;
	const struct animation *frames = bor_frames_of_pose(hit, PLAIN(POSE_BLOCK));

	if (frames)
		return frames->length;
	return holds_button(hit->defender) ? NEVER : 0;
}

/* For `block` or a blockpain. */
void bor_play_in_guard(struct hit *hit, struct pose pose, unsigned flags)
{
	struct pose before = bor_pose_at(hit->defender, hit->time);

	bor_show(hit, pose);
	if (!is_guarding(before))
		drop_guard(hit);
	if (pose.kind == POSE_BLOCKPAIN) {
		start_pose(hit, pose, length_of(hit, pose));
		bool returns = (flags & FLAG_HOLD_INFINITE) ||
		               hit->defender->now[OB_GUARD_CAUSE] == BY_ROWS;

		hit->defender->now[OB_HOLD_LOST] = true;
		block_for(hit, returns ? length_of_block(hit, flags) : 0);
	} else if (before.kind != POSE_BLOCK) {
		start_pose(hit, pose, 0);
		block_for(hit, length_of_block(hit, flags));
	}
}

/* The blocking state ends. Only a defender whose rows say `blocking` returns to it by itself. */
void bor_play(struct hit *hit, struct pose pose, const char *why)
{
	double *now = hit->defender->now;
	bool for_good = pose.kind == POSE_REMOVED || is_dead(hit->defender);

	bor_show(hit, pose);
	if (now[OB_GUARD_CAUSE] != BY_ROWS)
		drop_guard(hit);
	if (!is_borrowed(hit, STAGE_BLOCK))
		now[STATE_GUARD_UP] = false;
	start_pose(hit, pose, for_good ? NEVER : length_of(hit, pose));
	now[OB_RISEN_AT] = now[OB_INVINCIBLE_UNTIL] = 0;
	TRACE(hit, STAGE_HEALTH, "%s: the animation is %s", why, hit->out[OB_ANIMATION].text);
	CITE(hit, {OF_DEFENDER(OB_ANIMS)});
}

/* Everything that is still to play, plays that much later. */
void bor_postpone(struct fighter *fighter, double time, double delay)
{
	double *now = fighter->now;

	if (now[OB_POSE_UNTIL] > time)
		now[OB_POSE_SINCE] += delay;
	for (int slot = OB_POSE_UNTIL; slot < OB_TIMES_END; slot++)
		if (now[slot] > time)
			now[slot] += delay;
}

/* The end of the last pose is kept only where the frame of `idle` matters. */
void bor_forget_spent_poses(struct hit *hit)
{
	double *now = hit->defender->now;

	if (now[OB_NEXT_HIT_AT] <= hit->time)
		now[OB_NEXT_HIT_AT] = 0;
	if (now[OB_INVINCIBLE_UNTIL] <= hit->time)
		now[OB_RISEN_AT] = now[OB_INVINCIBLE_UNTIL] = 0;
	if (now[OB_RISES_AT] != 0 && now[OB_RISES_AT] <= hit->time)
		now[OB_JUGGLE_SPENT] = 0;
	if (now[OB_POSE_UNTIL] > hit->time)
		return;
	bor_forget_fall(hit->defender);
	now[OB_POSE_KIND] = now[OB_POSE_TYPE] = now[OB_RISE_TYPE] = now[OB_POSE_SINCE] = 0;
	if (now[OB_RELEASE_UNTIL] <= hit->time && !bor_frames_of_pose(hit, PLAIN(POSE_IDLE)))
		now[OB_POSE_UNTIL] = now[OB_BLOCK_UNTIL] = now[OB_RELEASE_UNTIL] = 0;
}

/* Ice stops the pose's clock, so the two add up. */
double bor_stunned_until(const struct hit *hit)
{
	const struct fighter *defender = hit->defender;
	double time = most(hit->time, defender->clock);
	enum pose_kind pose = bor_pose_at(defender, time).kind;
	double frozen_for = most(defender->now[OB_FROZEN_UNTIL] - time, 0);

	if (pose > POSE_IDLE || pose == POSE_BLOCKPAIN)
		return defender->now[OB_POSE_UNTIL] + frozen_for;
	return frozen_for > 0 ? time + frozen_for : 0;
}

static void raise_guard(struct hit *hit)
{
	struct fighter *fighter = hit->defender;
	unsigned flags = bor_flags_of(hit, fighter);

	if ((flags & FLAG_DISABLED) || !bor_has_pose(fighter, PLAIN(POSE_BLOCK))) {
		hit_warn(hit, fighter->name, QUOTED " cannot raise a guard: %s", fighter->name,
		         flags & FLAG_DISABLED ? "its block_config has disabled"
		                               : "it has no block animation");
		return;
	}
	if (fighter->now[OB_BLOCK_UNTIL] != NEVER && !is_reeling(hit))
		start_pose(hit, PLAIN(POSE_BLOCKSTART), length_of(hit, PLAIN(POSE_BLOCKSTART)));
	fighter->now[OB_GUARD_CAUSE] = BY_ACTION;
	fighter->now[OB_HOLD_LOST] = false;
	block_for(hit, length_of_block(hit, flags));
}

/* Held or not, `block` plays to its end before the release. */
static void release_guard(struct hit *hit)
{
	double *now = hit->defender->now;

	if (is_reeling(hit)) {
		drop_guard(hit);
		return;
	}
	if (now[OB_BLOCK_UNTIL] != NEVER)
		return;
	double played = most(hit->time - now[OB_POSE_UNTIL], 0);

	now[OB_GUARD_CAUSE] = BY_ACTION;
	block_for(hit, most(length_of(hit, PLAIN(POSE_BLOCK)) - played, 0));
}

bool bor_act(struct hit *hit)
{
	const double *now = hit->defender->now;

	if (hit->action == ACTION_GUARD)
		raise_guard(hit);
	else if (hit->action == ACTION_RELEASE)
		release_guard(hit);
	else
		return false;
	if (now[OB_RELEASE_UNTIL] == NEVER)
		TRACE(hit, STAGE_BLOCK, "the block is held");
	else
		TRACE(hit, STAGE_BLOCK, "the blocking state lasts another %g ms",
		      most(now[OB_RELEASE_UNTIL] - hit->time, 0));
	return true;
}
