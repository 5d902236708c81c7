/* What a hit does to a defender: freezing, flinching, falling and dying. */
#include "systems/openbor/animation.h"

struct reaction {
	bool exhausted;
	bool drops;
	bool flinches;
	bool turns; /* as the box's forcedirection says */
	bool was_in_air;
};

static struct pose pain_of(const struct fighter *fighter, int type)
{
	struct pose pose = PLAIN(POSE_IDLE);

	bor_find_pose(fighter, POSE_PAIN, type, &pose);
	return pose;
}

void bor_break_guard(struct hit *hit, int type)
{
	double *now = hit->defender->now;
	struct pose pose = pain_of(hit->defender, type);
	bool refills = bor_is_exhausted(hit);

	bor_find_pose(hit->defender, POSE_GUARDBREAK, TYPE_NORMAL, &pose);
	if (refills)
		now[OB_GUARD_LEFT] = now[OB_GUARD_MAXIMUM];
	hit->notes.broke = true;
	bor_play(hit, pose, refills ? "the guard breaks, and is full again" : "the guard breaks");
}

/* Returns whether the count has run out. It is remembered for a second. */
static bool count_down(const struct strike *strike, double power)
{
	struct hit *hit = strike->hit;
	double *now = hit->defender->now;
	float before = (float)bor_knockdown_count(hit);
	float factor = (float)strike->defense.of[RECORD_KNOCKDOWN];

	now[OB_COUNT_LEFT] = before - (float)power * factor;
	now[OB_COUNT_KEPT_UNTIL] = hit->time + SECOND_MS;
	TRACE(hit, STAGE_EFFECTS, "knockdown count %g - power %g x %g = %g, which is %s 0", before,
	      power, factor, now[OB_COUNT_LEFT], now[OB_COUNT_LEFT] < 0 ? "below" : "not below");
	CITE(hit, {OF_DEFENDER(OB_KNOCKDOWNCOUNT)}, {OF_ROW(OB_KNOCKDOWN_POWER), IF_GIVEN},
	     {OF_DEFENDER(OB_DEFENSE + RECORD_KNOCKDOWN)});
	return now[OB_COUNT_LEFT] < 0;
}

static bool drops_after_ice(const struct strike *strike, bool drops)
{
	struct hit *hit = strike->hit;
	double seconds = strike->box.of[BOX_FREEZE_SECONDS];

	if (bor_is_frozen(hit)) {
		bor_thaw(hit);
		TRACE(hit, STAGE_EFFECTS, "the hit shatters the ice, which fells the defender");
		return true;
	}
	if (strike->box.of[BOX_FREEZE] == 0)
		return drops;
	hit->defender->now[OB_FROZEN_UNTIL] =
		isnan(seconds) ? NEVER : hit->time + most(seconds, 0) * SECOND_MS;
	TRACE(hit, STAGE_EFFECTS, "the defender freezes where it stands");
	return false;
}

static bool drops_after_flags(const struct strike *strike, bool drops)
{
	struct hit *hit = strike->hit;

	if (drops && (strike->flags & FLAG_FALL_DISABLE)) {
		drops = false;
		TRACE(hit, STAGE_EFFECTS, "fall_disable keeps it on its feet");
		CITE(hit, {OF_DEFENDER(OB_PAIN_CONFIG), IF_GIVEN}, {OF_DEFENDER(OB_NODROP)});
	}
	if (bor_is_in_air(hit->defender, hit->time) && !bor_is_frozen(hit) &&
	    !(strike->flags & FLAG_FALL_DISABLE_AIR)) {
		drops = true;
		TRACE(hit, STAGE_EFFECTS, "a defender in the air is felled by any hit");
	}
	return drops;
}

static bool flinches(const struct strike *strike)
{
	struct hit *hit = strike->hit;
	double threshold = strike->defense.of[RECORD_PAIN];

	if (strike->flags & FLAG_PAIN_DISABLE) {
		TRACE(hit, STAGE_EFFECTS, "no flinch: it has pain_disable");
		CITE(hit, {OF_DEFENDER(OB_PAIN_CONFIG), IF_GIVEN}, {OF_DEFENDER(OB_NOPAIN)});
		return false;
	}
	if (threshold == 0 || strike->box.of[BOX_FORCE] >= threshold)
		return true;
	TRACE(hit, STAGE_EFFECTS, "no flinch: a force of %g is below its pain threshold of %g",
	      strike->box.of[BOX_FORCE], threshold);
	CITE(hit, {OF_DEFENDER(OB_DEFENSE + RECORD_PAIN)},
	     {OF_DEFENDER(OB_DEFENSE_LINES), IF_GIVEN});
	return false;
}

/* A body that is down already stays down, and its count is left alone. */
static bool drops_by_power(const struct strike *strike, bool exhausted)
{
	struct hit *hit = strike->hit;

	if (bor_pose_at(hit->defender, hit->time).kind == POSE_FALL)
		return true;
	if (count_down(strike, exhausted ? 0 : strike->box.of[BOX_POWER]))
		return true;
	if (!stat_flag(hit->defender, OB_ANIMAL))
		return false;
	TRACE(hit, STAGE_EFFECTS, "every hit fells an animal");
	CITE(hit, {OF_DEFENDER(OB_ANIMAL)});
	return true;
}

static struct reaction take_effects(struct strike *strike, bool exhausted)
{
	struct hit *hit = strike->hit;
	struct reaction reaction = {exhausted,
	                            .was_in_air = bor_is_in_air(hit->defender, hit->time)};
	bool painless = strike->box.of[BOX_NO_PAIN] != 0;
	bool drops = !painless && drops_by_power(strike, exhausted);

	if (!exhausted) {
		bor_steal(strike);
		bor_start_recursive_damage(strike);
		drops = drops_after_ice(strike, drops);
		drops = drops_after_flags(strike, drops);
	}
	if (painless) {
		TRACE(hit, STAGE_EFFECTS,
		      "the box has no_pain: no flinch, and no fall unless it kills");
		return reaction;
	}
	reaction.drops = drops;
	reaction.flinches = flinches(strike);
	if (!bor_is_frozen(hit) && !stat_flag(hit->defender, OB_NOFLIP))
		reaction.turns = reaction.drops || reaction.flinches;
	return reaction;
}

/* The attacker is taken to stand on the left. The game has `toward` and `away` this way round. */
static bool faces_attacker(const struct strike *strike, bool turns)
{
	bool flipped = strike->blow.span && strike->blow.span->flipped;

	if (!turns)
		return is_facing(strike->hit);
	switch (to_int32(strike->box.extra[EXTRA_DIRECTION])) {
	case FACE_SAME:
		return flipped;
	case FACE_OPPOSITE:
		return !flipped;
	case FACE_RIGHT:
	case FACE_TOWARD:
		return false;
	case FACE_ATTACKER:
	case FACE_LEFT:
	case FACE_AWAY:
		return true;
	default:
		return is_facing(strike->hit);
	}
}

static bool dies_on_the_spot(const struct strike *strike, bool in_air)
{
	const struct record *defense = &strike->defense;
	unsigned flags = defense->has_death_flags ? defense->death_flags : strike->flags;

	if (in_air)
		return (flags & FLAG_DEATH_AIR) &&
		       !(flags & (FLAG_FALL_LAND_AIR | FLAG_FALL_LIE_AIR));
	return (flags & FLAG_DEATH_GROUND) &&
	       !(flags & (FLAG_FALL_LAND_GROUND | FLAG_FALL_LIE_GROUND));
}

static void die_on_the_spot(const struct strike *strike)
{
	struct hit *hit = strike->hit;
	struct pose pose;

	if (strike->blocking && bor_find_pose(hit->defender, POSE_CHIPDEATH, TYPE_NORMAL, &pose)) {
		bor_play(hit, pose, "it dies blocking, without a fall");
	} else if (bor_find_pose(hit->defender, POSE_DEATH, strike->box.type, &pose)) {
		bor_thaw(hit);
		bor_play(hit, pose, "it dies without a fall");
	} else {
		TRACE(hit, STAGE_HEALTH, "it dies without a fall, and has no animation for that");
	}
	CITE(hit, {OF_DEFENDER(OB_DEATH_CONFIG), IF_GIVEN}, {OF_DEFENDER(OB_FALLDIE)});
}

static void react(const struct strike *strike, struct reaction reaction)
{
	struct hit *hit = strike->hit;

	if (is_dead(hit->defender) && dies_on_the_spot(strike, reaction.was_in_air))
		die_on_the_spot(strike);
	else if (is_dead(hit->defender) || reaction.drops)
		bor_fall(strike, faces_attacker(strike, reaction.turns));
	else if (!reaction.flinches || bor_is_frozen(hit))
		TRACE(hit, STAGE_HEALTH, "it does not react, and goes on playing %s",
		      hit->out[OB_ANIMATION].text);
	else if (reaction.exhausted)
		bor_break_guard(hit, strike->box.type);
	else
		bor_play(hit, pain_of(hit->defender, strike->box.type), "it flinches");
	if (outcome_of(hit, OUT_KNOCKED_DOWN) == 0)
		TRACE(hit, STAGE_KNOCKBACK, "no push: only a fall launches a defender");
}

static void pause_both(struct strike *strike)
{
	struct hit *hit = strike->hit;

	strike->pause = most(strike->box.extra[EXTRA_PAUSE], 0) * OB_TICK_MS;
	if (strike->pause == 0)
		return;
	bor_postpone(hit->defender, hit->time, strike->pause);
	TRACE(hit, STAGE_HEALTH, "the box's pause holds both up for %g ms", strike->pause);
}

/* What health is to lose. */
static double full_damage(struct strike *strike, bool exhausted)
{
	if (!exhausted)
		return bor_damage(strike);
	set_outcome(strike->hit, OUT_BLOCKED, strike->incoming);
	TRACE(strike->hit, STAGE_MITIGATE, "a hit on an exhausted guard does no damage");
	return 0;
}

void bor_take_full_hit(struct strike *strike)
{
	struct hit *hit = strike->hit;
	bool exhausted = !is_borrowed(hit, STAGE_BLOCK) && bor_is_exhausted(hit);
	double damage = full_damage(strike, exhausted);

	if (hit_is_over(hit))
		return;
	const struct reaction reaction = take_effects(strike, exhausted);

	hit->defender->now[OB_LANDING_FORCE] = 0;
	bor_hurt_or_heal(hit, damage, strike->box.of[BOX_NO_KILL] != 0);
	react(strike, reaction);
	if (!guard_held(hit))
		pause_both(strike);
}

/* The game deals it on landing. Here it is dealt at once, so that the throw's own row shows it. */
void bor_take_throw(struct strike *strike)
{
	struct hit *hit = strike->hit;

	TRACE(hit, STAGE_BLOCK, "no block: a throw cannot be blocked");
	if (bor_resists_grab(hit))
		hit_warn(hit, hit->defender->name,
		         QUOTED " resists the grab of " QUOTED
		                ", so the game would not allow this throw",
		         hit->defender->name, hit->attacker->name);
	double damage =
		strike->box.of[BOX_FORCE] > 0 ? full_damage(strike, bor_is_exhausted(hit)) : 0;

	if (hit_is_over(hit))
		return;
	TRACE(hit, STAGE_EFFECTS, "a throw fells the defender, whatever its flags");
	bor_hurt_or_heal(hit, damage, strike->box.of[BOX_NO_KILL] != 0);
	bor_fall(strike, true);
}

void bor_take_chip(struct strike *strike, double chip)
{
	static const enum pose_kind deaths[] = {POSE_CHIPDEATH, POSE_DEATH, POSE_FALL};
	struct hit *hit = strike->hit;
	struct pose pose = PLAIN(POSE_REMOVED);

	TRACE(hit, STAGE_EFFECTS, "a blocked hit does not steal, freeze or fell");
	TRACE(hit, STAGE_KNOCKBACK, "no push: a blocked hit does not launch");
	bor_hurt(hit, chip, setting_flag(hit, OB_NOCHIPDEATH) || strike->box.of[BOX_NO_KILL] != 0);
	if (!is_dead(hit->defender))
		return;
	for (size_t i = 0; i < COUNT_OF(deaths); i++)
		if (bor_find_pose(hit->defender, deaths[i], TYPE_NORMAL, &pose))
			break;
	bor_play(hit, pose, "the chip kills");
}
