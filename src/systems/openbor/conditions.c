/* The conditions of a follow-up and of a counter, and the counter itself. */
#include "systems/openbor/animation.h"

enum follow_condition {
	FOLLOW_IF_HOSTILE = 2,
	FOLLOW_IF_UNBLOCKED,
	FOLLOW_IF_GRABBABLE,
	FOLLOW_IF_BLOCKED,
};

enum counter_condition { COUNTER_IF_BLOCKABLE = 3, COUNTER_ALWAYS };

static const char *type_of(const struct fighter *fighter)
{
	if (*stat_text(fighter, OB_MODEL_TYPE))
		return stat_text(fighter, OB_MODEL_TYPE);
	return is_player(fighter) ? "player" : "enemy";
}

/* The game asks whether the one who is hit is hostile to the attacker. */
static bool is_hostile(const struct hit *hit)
{
	const char *own = type_of(hit->defender);
	const char *other = type_of(hit->attacker);
	const char *listed = stat_text(hit->defender, OB_HOSTILE);
	struct command_line types;

	if (!*listed && is_word(own, "player"))
		listed = "player enemy obstacle";
	else if (!*listed)
		listed = is_word(own, "enemy") ? "player" : "enemy";
	bor_split(listed, strlen(listed), &types);
	for (size_t i = 0; i < types.count; i++)
		if (is_word(types.words[i], other))
			return true;
	return false;
}

bool bor_resists_grab(const struct hit *hit)
{
	return stat_flag(hit->defender, OB_ANIMAL) ||
	       stat_of(hit->defender, OB_ANTIGRAB) > stat_of(hit->attacker, OB_GRABFORCE);
}

bool bor_may_follow(const struct strike *strike, double condition)
{
	const struct hit *hit = strike->hit;

	if (condition < FOLLOW_IF_HOSTILE || condition > FOLLOW_IF_BLOCKED)
		return true;
	if (!is_hostile(hit))
		return false;
	if (condition == FOLLOW_IF_HOSTILE)
		return true;
	if (guard_held(hit) != (condition == FOLLOW_IF_BLOCKED))
		return false;
	if (condition != FOLLOW_IF_GRABBABLE)
		return true;
	return !bor_resists_grab(hit) && !bor_is_in_air(hit->defender, hit->time);
}

static double damage_if_taken(struct strike *strike)
{
	return bor_is_exhausted(strike->hit) ? 0 : bor_damage(strike);
}

/* The game means condition 3 for hits from the front, but tests for the back. */
static bool may_counter(struct strike *strike, double condition)
{
	const struct box *box = &strike->box;

	if (condition == COUNTER_ALWAYS)
		return true;
	if (condition == COUNTER_IF_BLOCKABLE) {
		if (!bor_comes_from_back(strike) || box->of[BOX_FREEZE] != 0)
			return false;
		if (box->of[BOX_PENETRATE] > strike->defense.of[RECORD_BLOCK_POWER])
			return false;
	}
	return damage_if_taken(strike) < strike->hit->defender->now[STATE_HEALTH];
}

static bool is_countering(struct shown_frame shown)
{
	const struct animation *animation = shown.animation;

	if (!animation || animation->follow == 0 || animation->counter.first_frame == NO_FRAME)
		return false;
	return (double)shown.index >= animation->counter.first_frame &&
	       (double)shown.index <= animation->counter.last_frame;
}

bool bor_counter(struct strike *strike)
{
	struct hit *hit = strike->hit;
	const struct shown_frame shown = bor_frame_at(hit, hit->time);
	const struct animation *animation = shown.animation;

	if (!is_countering(shown) || !may_counter(strike, animation->counter.condition))
		return false;
	TRACE(hit, STAGE_EFFECTS, "the counterrange of its %s catches the hit", animation->name);
	if (animation->counter.takes_damage)
		bor_hurt(hit, damage_if_taken(strike), true);
	else
		set_outcome(hit, OUT_BLOCKED, strike->defended ? strike->damage : strike->incoming);
	if (bor_follow_of(hit, hit->defender, animation->follow))
		bor_play(hit, (struct pose){POSE_COUNTER, (int)animation->follow}, "it counters");
	return true;
}
