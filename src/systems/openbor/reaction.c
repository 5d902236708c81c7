/* What a hit does to a defender: freezing, flinching, falling and dying. */
#include "systems/openbor/commands.h"
#include "systems/openbor/openbor.h"

#define BLAST_FACTOR 2.083F

struct reaction {
	bool exhausted;
	bool drops;
	bool flinches;
	bool turns; /* to face the attacker */
};

static void thaw(struct hit *hit)
{
	hit->defender->now[OB_FROZEN_UNTIL] = -NEVER;
}

static void play(struct hit *hit, struct pose pose, const char *why)
{
	bor_play_out_of_guard(hit, pose);
	TRACE(hit, STAGE_HEALTH, "%s: the animation is %s", why, hit->out[OB_ANIMATION].text);
	CITE(hit, {OF_DEFENDER(OB_ANIMS)});
}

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
	play(hit, pose, refills ? "the guard breaks, and is full again" : "the guard breaks");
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
		thaw(hit);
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
	if (stat_flag(hit->defender, OB_AIRBORNE) && !bor_is_frozen(hit) &&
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

static struct reaction take_effects(struct strike *strike, bool exhausted)
{
	bool painless = strike->box.of[BOX_NO_PAIN] != 0;
	bool drops = !painless && count_down(strike, exhausted ? 0 : strike->box.of[BOX_POWER]);

	if (!exhausted) {
		bor_steal(strike);
		drops = drops_after_flags(strike, drops_after_ice(strike, drops));
	}
	if (painless) {
		TRACE(strike->hit, STAGE_EFFECTS,
		      "the box has no_pain: no flinch, and no fall unless it kills");
		return (struct reaction){.exhausted = exhausted};
	}
	bool flinch = flinches(strike);

	return (struct reaction){exhausted, drops, flinch,
	                         .turns = (drops || flinch) && !bor_is_frozen(strike->hit)};
}

static float speed_of(const struct box *box, enum box_field axis, float otherwise)
{
	return isnan(box->of[axis]) ? otherwise : (float)box->of[axis];
}

/* A body flies backward, so toward an attacker that it has not turned to. */
static void launch(const struct strike *strike, bool turned)
{
	struct hit *hit = strike->hit;
	const struct box *box = &strike->box;
	struct command_line dropv;

	bor_split(setting_text(hit, OB_DROPV), strlen(setting_text(hit, OB_DROPV)), &dropv);
	float y = speed_of(box, BOX_DROP_Y, (float)bor_real(word_of(&dropv, 0)));
	float x = speed_of(box, BOX_DROP_X,
	                   (float)bor_real(word_of(&dropv, 1)) * (box->blasts ? BLAST_FACTOR : 1));
	float z = speed_of(box, BOX_DROP_Z, (float)bor_real(word_of(&dropv, 2)));

	set_outcome(hit, OUT_KNOCKBACK, turned || is_facing(hit) ? x : -x);
	set_outcome(hit, OUT_KNOCKBACK_Y, y);
	set_outcome(hit, OB_KNOCKBACK_Z, z);
	TRACE(hit, STAGE_KNOCKBACK,
	      "the fall launches it at %g away from the attacker, %g up and %g in depth",
	      outcome_of(hit, OUT_KNOCKBACK), y, z);
	CITE(hit, {OF_ROW(OB_DROP_X), .count = 3}, {OF_RULES(OB_DROPV)});
}

static void fall(const struct strike *strike, bool turned)
{
	struct hit *hit = strike->hit;
	struct pose pose;

	hit->defender->now[OB_COUNT_KEPT_UNTIL] = -NEVER;
	thaw(hit);
	if (!bor_find_pose(hit->defender, POSE_FALL, strike->box.type, &pose)) {
		play(hit, PLAIN(POSE_REMOVED), "with no fall to play, the game deletes it");
		return;
	}
	set_outcome(hit, OUT_KNOCKED_DOWN, true);
	play(hit, pose, "it falls");
	launch(strike, turned);
}

static bool dies_on_the_spot(const struct strike *strike)
{
	if (stat_flag(strike->hit->defender, OB_AIRBORNE))
		return (strike->flags & FLAG_DEATH_AIR) &&
		       !(strike->flags & (FLAG_FALL_LAND_AIR | FLAG_FALL_LIE_AIR));
	return (strike->flags & FLAG_DEATH_GROUND) &&
	       !(strike->flags & (FLAG_FALL_LAND_GROUND | FLAG_FALL_LIE_GROUND));
}

static void die_on_the_spot(const struct strike *strike)
{
	struct hit *hit = strike->hit;
	struct pose pose;

	if (strike->blocking && bor_find_pose(hit->defender, POSE_CHIPDEATH, TYPE_NORMAL, &pose)) {
		play(hit, pose, "it dies blocking, without a fall");
	} else if (bor_find_pose(hit->defender, POSE_DEATH, strike->box.type, &pose)) {
		thaw(hit);
		play(hit, pose, "it dies without a fall");
	} else {
		TRACE(hit, STAGE_HEALTH, "it dies without a fall, and has no animation for that");
	}
	CITE(hit, {OF_DEFENDER(OB_DEATH_CONFIG), IF_GIVEN}, {OF_DEFENDER(OB_FALLDIE)});
}

static void react(const struct strike *strike, struct reaction reaction)
{
	struct hit *hit = strike->hit;

	if (is_dead(hit->defender) && dies_on_the_spot(strike))
		die_on_the_spot(strike);
	else if (is_dead(hit->defender) || reaction.drops)
		fall(strike, reaction.turns);
	else if (!reaction.flinches || bor_is_frozen(hit))
		TRACE(hit, STAGE_HEALTH, "it does not react, and goes on playing %s",
		      hit->out[OB_ANIMATION].text);
	else if (reaction.exhausted)
		bor_break_guard(hit, strike->box.type);
	else
		play(hit, pain_of(hit->defender, strike->box.type), "it flinches");
	if (outcome_of(hit, OUT_KNOCKED_DOWN) == 0)
		TRACE(hit, STAGE_KNOCKBACK, "no push: only a fall launches a defender");
}

void bor_take_full_hit(struct strike *strike)
{
	struct hit *hit = strike->hit;
	const double *now = hit->defender->now;
	bool exhausted = !is_borrowed(hit, STAGE_BLOCK) && bor_is_exhausted(hit);
	double damage = exhausted ? 0 : bor_damage(strike);

	if (hit_is_over(hit))
		return;
	if (exhausted) {
		set_outcome(hit, OUT_BLOCKED, strike->incoming);
		TRACE(hit, STAGE_MITIGATE, "a hit on an exhausted guard does no damage");
	}
	const struct reaction reaction = take_effects(strike, exhausted);
	double room = most(now[STATE_MAX_HEALTH] - now[STATE_HEALTH], 0);

	if (damage < -room)
		TRACE(hit, STAGE_HEALTH, "it heals only up to its maximum, by %g", room);
	bor_hurt(hit, most(damage, -room), strike->box.of[BOX_NO_KILL] != 0);
	react(strike, reaction);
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
	for (size_t i = 0; i < COUNT_OF(deaths) && pose.kind == POSE_REMOVED; i++)
		bor_find_pose(hit->defender, deaths[i], TYPE_NORMAL, &pose);
	play(hit, pose, "the chip kills");
}
