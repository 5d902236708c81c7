/* Whether a hit is blocked, and what the block costs in guard, MP and health. */
#include "systems/openbor/animation.h"

enum payer { HEALTH_PAYS = -1, AS_MPBLOCK_SAYS, MANA_PAYS_FIRST, ONLY_MANA_PAYS, BOTH_PAY };

static double odds_of(const struct hit *hit)
{
	int32_t odds = to_int32(stat_of(hit->defender, OB_BLOCKODDS));

	if (setting_flag(hit, OB_ODDS_ARE_LINEAR))
		return 1 / (1 + most(odds, 0));
	/* A random word passes if it shares no 1 bit with blockodds. */
	return ldexp(1, -__builtin_popcount((uint32_t)odds));
}

static bool is_ai_with_block(const struct fighter *fighter)
{
	return !is_player(fighter) && bor_has_pose(fighter, PLAIN(POSE_BLOCK));
}

void bor_anticipate(const struct strike *strike)
{
	struct hit *hit = strike->hit;

	if (is_ai_with_block(hit->defender) &&
	    ((strike->flags & FLAG_ACTIVE) || !setting_flag(hit, OB_ONLY_ACTIVE_ANTICIPATE)))
		set_outcome(hit, OB_ANTICIPATE_CHANCE, odds_of(hit));
}

static bool has_no_guard_left(const struct hit *hit)
{
	const double *now = hit->defender->now;

	return !setting_flag(hit, OB_GUARD_BREAKS_AT_ONCE) && now[OB_GUARD_MAXIMUM] != 0 &&
	       now[OB_GUARD_LEFT] <= 0;
}

bool bor_is_exhausted(const struct hit *hit)
{
	return has_no_guard_left(hit) && hit->defender->now[OB_GUARD_MAXIMUM] > 0;
}

/* The figure that the threshold, blockpain and the chip go by. */
static double felt_damage(struct strike *strike)
{
	return setting_flag(strike->hit, OB_BLOCK_AFTER_DEFENSE) ? bor_damage(strike)
	                                                         : strike->box.of[BOX_FORCE];
}

static bool may_block_on_impact(const struct hit *hit)
{
	if (!setting_flag(hit, OB_ODDS_ARE_FOR_IDLE) || input_given(hit, IN_BLOCKING))
		return false;
	return is_ai_with_block(hit->defender) &&
	       bor_pose_at(hit->defender, hit->time).kind == POSE_IDLE;
}

/* The game goes by facing alone, so an attacker that has turned its back hits from the back. */
bool bor_comes_from_back(const struct strike *strike)
{
	bool flipped = strike->blow.span && strike->blow.span->flipped;

	return is_facing(strike->hit) == flipped;
}

static bool is_ready(const struct strike *strike)
{
	struct hit *hit = strike->hit;

	if (!strike->blocking && !may_block_on_impact(hit)) {
		TRACE(hit, STAGE_BLOCK, "no block: the defender is playing %s, not blocking",
		      hit->out[OB_ANIMATION].text);
	} else if (strike->flags & FLAG_DISABLED) {
		TRACE(hit, STAGE_BLOCK, "no block: the defender's blocking is disabled");
		CITE(hit, {OF_DEFENDER(OB_BLOCK_CONFIG)});
	} else if (has_no_guard_left(hit)) {
		TRACE(hit, STAGE_BLOCK, "no block: the guard stands at %g",
		      hit->defender->now[OB_GUARD_LEFT]);
		CITE(hit, {OF_DEFENDER(OB_GUARD)}, {OF_DEFENDER(OB_GUARDPOINTS)});
	} else if (bor_comes_from_back(strike) && !(strike->flags & FLAG_BACK)) {
		TRACE(hit, STAGE_BLOCK,
		      "no block: the hit is not from the front, and block_config lacks back");
		CITE(hit, {OF_ROW(IN_FROM)}, {OF_DEFENDER(OB_BLOCK_CONFIG), IF_GIVEN},
		     {OF_DEFENDER(OB_BLOCKBACK)});
	} else {
		return true;
	}
	return false;
}

static bool penetrates(const struct strike *strike)
{
	struct hit *hit = strike->hit;
	double penetrate = strike->box.of[BOX_PENETRATE];
	double power = strike->defense.of[RECORD_BLOCK_POWER];

	if (penetrate == 0 && power == 0)
		return false;
	TRACE(hit, STAGE_BLOCK, "penetrate %g against block power %g: %s", penetrate, power,
	      penetrate >= power ? "it cannot be blocked" : "it can be blocked");
	CITE(hit, {OF_ROW(OB_PENETRATE), IF_GIVEN}, {OF_DEFENDER(OB_DEFENSE + RECORD_BLOCK_POWER)},
	     {OF_DEFENDER(OB_DEFENSE_LINES), IF_GIVEN});
	return penetrate >= power;
}

static bool passes_threshold(struct strike *strike)
{
	struct hit *hit = strike->hit;
	double threshold =
		stat_of(hit->defender, OB_THOLD) + strike->defense.of[RECORD_BLOCK_THRESHOLD];
	bool strong_pass = setting_flag(hit, OB_STRONG_HITS_PASS);

	if (threshold == 0)
		return false;
	double damage = felt_damage(strike);
	bool passes = strong_pass ? damage > threshold : damage < threshold;

	TRACE(hit, STAGE_BLOCK, "hits %s the threshold of %g get through, so %g %s",
	      strong_pass ? "above" : "below", threshold, damage, passes ? "does" : "does not");
	CITE(hit, {OF_DEFENDER(OB_THOLD), IF_GIVEN},
	     {OF_DEFENDER(OB_DEFENSE + RECORD_BLOCK_THRESHOLD)},
	     {OF_DEFENDER(OB_DEFENSE_LINES), IF_GIVEN});
	return passes;
}

static bool is_sure(const struct strike *strike)
{
	const struct fighter *defender = strike->hit->defender;

	if (!strike->blocking)
		return false;
	if (is_player(defender) || (strike->flags & FLAG_ACTIVE))
		return true;
	return setting_flag(strike->hit, OB_ODDS_ARE_FOR_IDLE) && bor_guard_is_deliberate(defender);
}

static bool is_blocked(struct strike *strike)
{
	struct hit *hit = strike->hit;

	if (!is_ready(strike) || penetrates(strike) || passes_threshold(strike))
		return false;
	if (is_sure(strike)) {
		set_outcome(hit, OB_BLOCK_CHANCE, 1);
		TRACE(hit, STAGE_BLOCK, "the defender is blocking, and needs no luck");
		return true;
	}
	double chance = odds_of(hit);
	bool blocked = dice_chance(&hit->dice, "block", chance);

	set_outcome(hit, OB_BLOCK_CHANCE, chance);
	TRACE(hit, STAGE_BLOCK, "the AI blocks%s with a chance of %g, which %s",
	      strike->blocking ? "" : " on impact", chance,
	      blocked ? "comes up" : "does not come up");
	CITE(hit, {OF_DEFENDER(OB_BLOCKODDS)});
	return blocked;
}

static void absorb_impact(struct strike *strike)
{
	struct hit *hit = strike->hit;
	double damage = felt_damage(strike);
	bool hard = damage >= stat_of(hit->defender, OB_BLOCKPAIN);
	struct pose pose = PLAIN(POSE_BLOCK);
	bool found = hard && bor_find_pose(hit->defender, POSE_BLOCKPAIN, strike->box.type, &pose);

	if (found || !hard || !strike->blocking || setting_flag(hit, OB_IMPACT_PLAYS_BLOCK))
		bor_play_in_guard(hit, pose, strike->flags);
	TRACE(hit, STAGE_BLOCK, "%g %s blockpain %g%s: it plays %s", damage,
	      hard ? "reaches" : "is below", stat_of(hit->defender, OB_BLOCKPAIN),
	      hard && !found ? ", but there is no such animation" : "",
	      hit->out[OB_ANIMATION].text);
	CITE(hit, {OF_DEFENDER(OB_BLOCKPAIN), IF_GIVEN}, {OF_DEFENDER(OB_ANIMS)});
}

/* Returns whether the guard holds. */
static bool spend_guard(struct strike *strike)
{
	struct hit *hit = strike->hit;
	double *now = hit->defender->now;
	double before = now[OB_GUARD_LEFT];
	double cost = strike->box.of[BOX_GUARD_COST];
	bool breaks = setting_flag(hit, OB_GUARD_BREAKS_AT_ONCE) && cost > before;

	if (now[OB_GUARD_MAXIMUM] == 0) {
		TRACE(hit, STAGE_BLOCK, "with no guardpoints, the guard cannot break");
		return true;
	}
	now[OB_GUARD_LEFT] = breaks ? 0 : before - cost;
	TRACE(hit, STAGE_BLOCK, "guard %g - cost %g leaves %g%s%s", before, cost,
	      now[OB_GUARD_LEFT], breaks ? ": it breaks" : "",
	      bor_is_exhausted(hit) ? ": the next hit will break it" : "");
	CITE(hit, {OF_DEFENDER(OB_GUARDPOINTS)}, {OF_DEFENDER(OB_GUARD)},
	     {OF_ROW(OB_GUARD_COST), IF_GIVEN});
	return !breaks;
}

static double chip_of(struct strike *strike)
{
	struct hit *hit = strike->hit;
	double ratio = strike->defense.of[RECORD_BLOCK_RATIO];

	if (setting_flag(hit, OB_BLOCKRATIO) &&
	    (isnan(ratio) || setting_flag(hit, OB_GLOBAL_RATIO_WINS)))
		ratio = 0.25;
	double chip = bor_scale(hit, STAGE_BLOCK, "chip", felt_damage(strike),
	                        isnan(ratio) ? 0 : ratio, &strike->defense.of[RECORD_CHIP_ADJUST]);

	CITE(hit, {OF_RULES(OB_BLOCKRATIO)}, {OF_DEFENDER(OB_DEFENSE_LINES), IF_GIVEN},
	     {OF_DEFENDER(OB_DEFENSE + RECORD_BLOCK_RATIO)},
	     {OF_DEFENDER(OB_DEFENSE + RECORD_CHIP_ADJUST), .count = 3});
	return chip;
}

/* Returns what is left for health to pay. */
static double pay_with_mana(const struct strike *strike, double chip)
{
	struct hit *hit = strike->hit;
	double payer = strike->defense.of[RECORD_BLOCK_TYPE];
	double mana = trunc(hit->defender->now[OB_MANA]);

	if (payer == AS_MPBLOCK_SAYS || setting_flag(hit, OB_ONLY_MPBLOCK_DECIDES))
		payer = setting_flag(hit, OB_MPBLOCK) ? MANA_PAYS_FIRST : HEALTH_PAYS;
	if (payer < MANA_PAYS_FIRST || payer > BOTH_PAY)
		return chip;
	double paid = least(chip, mana);
	double rest = payer == MANA_PAYS_FIRST ? chip - paid : chip;

	if (payer == ONLY_MANA_PAYS)
		rest = 0;
	hit->defender->now[OB_MANA] -= paid;
	add_to_outcome(hit, OUT_MANA_COST, paid);
	TRACE(hit, STAGE_BLOCK, "MP pays %g of its %g, and health %g", paid, mana, rest);
	CITE(hit, {OF_RULES(OB_MPBLOCK)}, {OF_DEFENDER(OB_DEFENSE + RECORD_BLOCK_TYPE)},
	     {OF_DEFENDER(STAT_MANA)}, {OF_DEFENDER(STAT_MAX_MANA)});
	return rest;
}

static bool is_replayed(struct hit *hit, double chip)
{
	if (chip < hit->defender->now[STATE_HEALTH] || setting_flag(hit, OB_NOCHIPDEATH) ||
	    setting_flag(hit, OB_CHIP_KILLS))
		return false;
	TRACE(hit, STAGE_BLOCK, "a chip of %g would kill, so the game plays the full hit instead",
	      chip);
	CITE(hit, {OF_RULES(OB_NOCHIPDEATH)});
	return true;
}

/* True if health loses only `*chip`; false if a full hit is to follow. */
bool bor_block(struct strike *strike, double *chip)
{
	struct hit *hit = strike->hit;

	if (!is_blocked(strike)) {
		enum block failure = strike->blocking ? BLOCK_FAILED : BLOCK_NONE;

		set_outcome(hit, OUT_BLOCK, bor_is_exhausted(hit) ? BLOCK_BROKEN : failure);
		return false;
	}
	bool holds = spend_guard(strike);

	set_outcome(hit, OUT_BLOCK, holds ? BLOCK_BLOCKED : BLOCK_BROKEN);
	if (holds)
		absorb_impact(strike);
	else
		bor_break_guard(hit, TYPE_NORMAL);
	*chip = pay_with_mana(strike, chip_of(strike));
	return !is_replayed(hit, *chip);
}
