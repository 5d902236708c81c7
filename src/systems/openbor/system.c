/* One hit under OpenBOR, in the game's order, and the stages that it lends. */
#include "systems/openbor/move.h"

static bool begin(struct hit *hit, struct strike *strike)
{
	*strike = (struct strike){.hit = hit};
	if (!bor_read_box(strike))
		return false;
	bor_warn_of_models(hit);
	strike->defense = bor_defense_of(hit, strike->box.type);
	strike->flags = bor_flags_of(hit, hit->defender);
	return !hit_is_over(hit);
}

static double dodge(struct hit *hit, double amount)
{
	if (!stat_flag(hit->defender, OB_INVINCIBLE)) {
		TRACE(hit, STAGE_DODGE, "no dodge: only an invincible defender escapes a hit");
		return amount;
	}
	end_hit(hit, STAGE_DODGE, RESULT_CANCELLED, "the defender is invincible");
	CITE(hit, {OF_DEFENDER(OB_INVINCIBLE)});
	return 0;
}

/* What a borrowed block lets through is a chip if the guard held, and otherwise a full hit. */
static void finish_borrowed_block(struct strike *strike, double amount)
{
	struct hit *hit = strike->hit;

	strike->incoming = to_int32(amount);
	if (!guard_held(hit)) {
		bor_take_full_hit(strike);
		return;
	}
	double chip = strike->incoming > 0 ? bor_damage(strike) : 0;

	bor_show(hit, PLAIN(POSE_BLOCK));
	if (!hit_is_over(hit))
		bor_take_chip(strike, chip);
}

static void block_and_hurt(struct strike *strike)
{
	struct hit *hit = strike->hit;
	double chip;

	if (setting_flag(hit, OB_BLOCK_AFTER_DEFENSE))
		bor_damage(strike);
	if (hit_is_over(hit))
		return;
	if (!bor_block(strike, &chip)) {
		if (guard_held(hit) || !bor_counter(strike))
			bor_take_full_hit(strike);
		return;
	}
	if (!strike->defended)
		TRACE(hit, STAGE_MITIGATE, "no defense: a chip goes by the raw force");
	set_outcome(hit, OUT_BLOCKED,
	            (strike->defended ? strike->damage : strike->incoming) - chip);
	bor_take_chip(strike, chip);
}

/* Why the attacker can no longer deal this blow, or NULL. A shot that has left flies on. */
static const char *why_stopped(const struct strike *strike)
{
	const struct hit *hit = strike->hit;
	enum pose_kind attacker = bor_pose_at(hit->attacker, hit->time).kind;

	if (attacker == POSE_REMOVED || bor_pose_at(hit->defender, hit->time).kind == POSE_REMOVED)
		return "one of the two has been deleted from play";
	if (hit->blow == 0 || !strike->blow.span || strike->blow.span->projectile)
		return NULL;
	double hit_at = hit->attacker->now[OB_POSE_SINCE];

	if (attacker > POSE_IDLE && hit_at > strike->blow.zero)
		return "the attacker has been hit out of its move";
	return NULL;
}

static bool touches(struct strike *strike)
{
	struct hit *hit = strike->hit;
	const char *reason = bor_why_untouched(hit, &strike->box);

	if (!reason)
		return true;
	end_hit(hit, STAGE_DODGE, RESULT_CANCELLED, reason);
	hit->notes.missed = true;
	bor_plan_next_blow(strike, false);
	return false;
}

static void land(struct strike *strike, double amount)
{
	struct hit *hit = strike->hit;

	bor_note_contact(strike);
	if (strike->box.throws)
		bor_take_throw(strike);
	else if (!borrow_stage(hit, STAGE_BLOCK, &amount))
		block_and_hurt(strike);
	else if (!hit_is_over(hit))
		finish_borrowed_block(strike, amount);
	const struct animation *reaction =
		bor_frames_of_pose(hit, bor_pose_at(hit->defender, hit->time));

	if (reaction)
		bor_warn_of_animation(hit, hit->defender, reaction);
}

static void resolve(struct hit *hit)
{
	struct strike strike;

	if (!begin(hit, &strike))
		return;
	const char *stopped = why_stopped(&strike);

	if (stopped) {
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, stopped);
		return;
	}
	strike.blocking = bor_take_stance(hit);
	if (!is_borrowed(hit, STAGE_BLOCK)) {
		hit->blocking = strike.blocking;
		bor_anticipate(&strike);
	}
	bor_attack(&strike);
	if (!hit_is_over(hit) && !touches(&strike))
		return;
	double amount = strike.incoming;

	if (!hit_is_over(hit) && !borrow_stage(hit, STAGE_DODGE, &amount))
		dodge(hit, amount);
	if (!hit_is_over(hit))
		land(&strike, amount);
	bor_plan_next_blow(&strike, true);
}

static double left_by_lent_block(struct strike *strike, double amount)
{
	struct hit *hit = strike->hit;
	double chip;

	if (bor_block(strike, &chip)) {
		if (setting_flag(hit, OB_NOCHIPDEATH) && chip >= hit->defender->now[STATE_HEALTH]) {
			chip = hit->defender->now[STATE_HEALTH] - 1;
			TRACE(hit, STAGE_BLOCK, "the chip may not kill, so it is %g",
			      most(chip, 0));
			CITE(hit, {OF_RULES(OB_NOCHIPDEATH)});
		}
		return most(chip, 0);
	}
	if (!bor_is_exhausted(hit))
		return amount;
	bor_break_guard(hit, strike->box.type);
	return 0;
}

/* The amount stands both for the raw force and for the damage after defense. */
static double lend_block(struct hit *hit, double amount)
{
	struct strike strike;

	if (!begin(hit, &strike))
		return amount;
	strike.box.of[BOX_FORCE] = strike.incoming = strike.damage = to_int32(amount);
	strike.defended = true;
	strike.blocking = bor_take_stance(hit);
	bor_anticipate(&strike);
	double left = left_by_lent_block(&strike, amount);

	set_outcome(hit, OUT_BLOCKED, amount - left);
	return left;
}

static double lend_mitigate(struct hit *hit, double amount)
{
	struct strike strike;

	if (!begin(hit, &strike))
		return amount;
	double left = most(bor_apply_defense(&strike, amount), 0);

	add_to_outcome(hit, OUT_MITIGATED, amount - left);
	return left;
}

static const struct combat combat = {
	.basic_attack = bor_basic_attack,
	.max_health = bor_max_health,
	.resolve = resolve,
	.attack_interval = bor_attack_interval,
	.moves_of = bor_moves_of,
	.lends = {[STAGE_DODGE] = dodge,
                  [STAGE_BLOCK] = lend_block,
                  [STAGE_MITIGATE] = lend_mitigate},
};

static const struct timing timing = {
	.catch_up = bor_catch_up,
	.next_event = bor_next_event,
	.happen = bor_happen,
	.act = bor_act,
	.hittable_at = bor_hittable_at,
	.stunned_until = bor_stunned_until,
};

const struct system openbor_system = {
	.id = OPENBOR,
	.name = "openbor",
	.help = "blocking with chip damage and guard points, offense, defense and knockdown",
	.editions = bor_editions,
	.edition_count = COUNT_OF(bor_editions),
	.tables = {[STATS] = &bor_stats,
                   [SETTINGS] = &bor_settings,
                   [INPUTS] = &bor_inputs,
                   [OUTCOMES] = &bor_outcomes},
	.state_count = OB_STATE_END - FIRST_STATE(OPENBOR),
	.loader = &bor_loader,
	.declare = bor_declare,
	.reads_entries_by_hit = true,
	.prepare = bor_prepare,
	.spawn = bor_spawn,
	.combat = &combat,
	.report = bor_report,
	.timing = &timing,
	.knows_damage_type = bor_knows_damage_type,
	.summarize = bor_summarize,
	.add_probes = bor_add_probes,
	.move_table = &bor_move_table,
};
