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

	set_outcome_text(hit, OB_ANIMATION,
	                 arena_string(&hit->memory, bor_pose_name(pose, buffer)));
}

/* NULL where we have no frames for it. */
static const struct animation *frames_of(const struct hit *hit, struct pose pose)
{
	char buffer[SHORT_NAME_SIZE];

	if (!stat_given(hit->defender, OB_MODEL) || !bor_has_pose(hit->defender, pose))
		return NULL;
	return bor_find_animation(hit->rules, TIMING_ENTRY, stat_text(hit->defender, OB_MODEL),
	                          bor_pose_name(pose, buffer));
}

static double length_of(const struct hit *hit, struct pose pose)
{
	const struct animation *frames = frames_of(hit, pose);

	return frames ? frames->length : 0;
}

static void start_pose(struct hit *hit, struct pose pose, double length)
{
	double *now = hit->defender->now;

	now[OB_POSE_KIND] = pose.kind;
	now[OB_POSE_TYPE] = pose.type;
	now[OB_POSE_UNTIL] = hit->time + length;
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

	if (!is_reeling(hit))
		now[OB_POSE_UNTIL] = 0;
	now[OB_RELEASE_UNTIL] = now[OB_BLOCK_UNTIL] = 0;
	now[OB_GUARD_CAUSE] = BY_IMPACT;
}

/* Brings the guard in line with a hit's row, and says whether the defender is blocking. */
bool bor_take_stance(struct hit *hit)
{
	double *now = hit->defender->now;
	bool stated = input_given(hit, IN_BLOCKING);

	if (stated && input_flag(hit, IN_BLOCKING)) {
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

static bool keeps_guard(const struct fighter *fighter, unsigned hold_flags)
{
	return fighter->now[OB_GUARD_CAUSE] == BY_ROWS ||
	       (holds_button(fighter) && is_player(fighter) && hold_flags);
}

/* With no frames to time it by, a block lasts until the button is let go. */
static double length_of_block(const struct hit *hit, unsigned flags)
{
	if (keeps_guard(hit->defender, flags & (FLAG_HOLD_IMPACT | FLAG_HOLD_INFINITE)))
		return NEVER;
	const struct animation *frames = frames_of(hit, PLAIN(POSE_BLOCK));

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
		block_for(hit, keeps_guard(hit->defender, flags & FLAG_HOLD_INFINITE) ? NEVER : 0);
	} else if (before.kind != POSE_BLOCK) {
		start_pose(hit, pose, 0);
		block_for(hit, length_of_block(hit, flags));
	}
}

/* The blocking state ends. Only a defender whose rows say `blocking` returns to it by itself. */
void bor_play_out_of_guard(struct hit *hit, struct pose pose)
{
	double *now = hit->defender->now;
	bool for_good = pose.kind == POSE_REMOVED || is_dead(hit->defender);

	bor_show(hit, pose);
	if (now[OB_GUARD_CAUSE] != BY_ROWS)
		drop_guard(hit);
	if (!is_borrowed(hit, STAGE_BLOCK))
		now[STATE_GUARD_UP] = false;
	start_pose(hit, pose, for_good ? NEVER : length_of(hit, pose));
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
	block_for(hit, length_of_block(hit, flags));
}

/* A block that is not being held runs its course. */
static void release_guard(struct hit *hit)
{
	double *now = hit->defender->now;

	if (is_reeling(hit)) {
		drop_guard(hit);
	} else if (now[OB_BLOCK_UNTIL] == NEVER) {
		now[OB_GUARD_CAUSE] = BY_ACTION;
		block_for(hit, 0);
	}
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
