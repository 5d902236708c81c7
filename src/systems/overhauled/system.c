/* One hit under Overhauled Damage, in the game's order: vanilla's steps come first. */
#include "systems/overhauled/overhauled.h"
#include "systems/vanilla/traits.h"

static void add_bonuses(struct hit *hit, struct vector *amounts)
{
	for (int type = BASHING; type < ATTACK_TYPES; type++) {
		float added = (float)base_attribute(hit, hit->attacker, OD_ADDITIONAL + type);
		float factor = (float)base_attribute(hit, hit->attacker, OD_INCREASED + type);
		float before = amounts->of[type];

		amounts->of[type] = (added + before) * factor;
		if (hit->trace && amounts->of[type] != before) {
			TRACE(hit, STAGE_ATTACK, "the attacker's %s: (%g + %g) x %g = %g",
			      attack_type_names[type], added, before, factor, amounts->of[type]);
			cite_attribute(hit, hit->attacker, OD_ADDITIONAL + type, false);
			cite_attribute(hit, hit->attacker, OD_INCREASED + type, false);
		}
	}
}

static struct vector split(struct hit *hit, float damage)
{
	static const struct vector bashing = {{[BASHING] = 1}};
	const struct vector *shares = type_rules(hit)->split;

	/* Another system's melee is in no map of ours, and generic damage cannot be blocked. */
	if (!shares && is_melee(hit) && hit->rules->combat != &overhauled_system)
		shares = &bashing;
	struct vector amounts = shares ? *shares : setting_vector(hit, OD_DEFAULT_SPLIT);

	for (int type = 0; type < ATTACK_TYPES; type++)
		amounts.of[type] *= damage;
	TRACE(hit, STAGE_ATTACK, "%g of %s splits into %s", damage, hit->type->name,
	      vector_text(hit, &amounts));
	return amounts;
}

/* A borrowed stage sees the sum, and each type is scaled like it. */
static bool borrow_for_vector(struct hit *hit, enum stage stage, struct vector *amounts)
{
	if (!is_borrowed(hit, stage))
		return false;
	double before = most(vector_sum(amounts), 0);
	double after = before;

	borrow_stage(hit, stage, &after);
	if (before == 0)
		return true;
	for (int type = 0; type < ATTACK_TYPES; type++)
		amounts->of[type] *= (float)(after / before);
	return true;
}

static float push_of(struct hit *hit, const struct vector *amounts, bool guarded)
{
	if (setting_flag(hit, OD_PUSH_NEEDS_OVERHAUL) && !setting_flag(hit, OD_KNOCKBACK_OVERHAUL))
		return 0;
	if (guarded || type_is(hit, NO_KNOCKBACK)) {
		TRACE(hit, STAGE_KNOCKBACK, "the damage itself does not push: %s",
		      guarded ? "the hit was guarded" : "its type is tagged no_knockback");
		return 0;
	}
	float push =
		weigh(hit, amounts, OD_KNOCKBACK_WEIGHTS) * setting_float(hit, OD_KNOCKBACK_FACTOR);

	TRACE(hit, STAGE_KNOCKBACK, "push (%s) x %g = %g",
	      weighing_text(hit, amounts, OD_KNOCKBACK_WEIGHTS),
	      setting_of(hit, OD_KNOCKBACK_FACTOR), push);
	cite_weights(hit, amounts, OD_KNOCKBACK_WEIGHTS);
	CITE(hit, {OF_RULES(OD_KNOCKBACK_FACTOR)});
	if (push > 0)
		set_outcome(hit, OD_PUSH, push);
	return push;
}

static bool interrupts_item_use(const struct hit *hit, float applied, float push)
{
	if (hit->blocking)
		return false;
	if (applied > 0 && setting_flag(hit, OD_DAMAGE_INTERRUPTS))
		return true;
	return push > 0 && setting_flag(hit, OD_KNOCKBACK_INTERRUPTS);
}

/* From the split into attack types to the damage that is applied. */
static float calculate(struct hit *hit, float damage)
{
	struct vector amounts = split(hit, damage);
	bool guarded = false;

	if (state_flag(hit->attacker, OD_HAS_BONUSES) && has_attacker(hit))
		add_bonuses(hit, &amounts);
	if (borrow_for_vector(hit, STAGE_BLOCK, &amounts))
		guarded = guard_held(hit);
	else if (setting_flag(hit, OD_BLOCKING_OVERHAUL) && (hit->blocking || hit->trace))
		guarded = overhauled_block(hit, &amounts);
	hit->notes.fully_blocked = guarded && guard_held(hit) && vector_sum(&amounts) <= 0;
	if (!borrow_for_vector(hit, STAGE_MITIGATE, &amounts))
		overhauled_mitigate(hit, &amounts);
	if (hit_is_over(hit))
		return 0;
	overhauled_effects(hit, &amounts, guarded);
	float push = push_of(hit, &amounts, guarded);
	float applied = weigh(hit, &amounts, OD_APPLIED_WEIGHTS);

	TRACE(hit, STAGE_HEALTH, "applied damage: %s = %g",
	      weighing_text(hit, &amounts, OD_APPLIED_WEIGHTS), applied);
	cite_weights(hit, &amounts, OD_APPLIED_WEIGHTS);
	set_outcome(hit, OD_INTERRUPTS, interrupts_item_use(hit, applied, push));
	return applied;
}

/* Vanilla's own reductions, less those that an overhaul replaces. */
static float reduce_as_vanilla(struct hit *hit, float damage)
{
	if (!setting_flag(hit, OD_ARMOR_OVERHAUL))
		damage = vanilla_armor(hit, damage);
	damage = vanilla_resistance(hit, damage);
	return vanilla_protection(
		hit, damage,
		setting_flag(hit, OD_PROTECTION_OVERHAUL) ? 0 : overhauled_protection_points(hit));
}

static void deal(struct hit *hit, float damage)
{
	if (!setting_flag(hit, OD_ENABLED) || damage <= 0) {
		TRACE(hit, STAGE_ATTACK, "the mod leaves %g as it is: %s", damage,
		      damage > 0 ? "its calculation is switched off" : "there is no damage");
		add_to_outcome(hit, OD_APPLIED, damage);
		hit->defender->body->hurt(hit, damage);
	} else if (type_rules(hit)->is_true) {
		TRACE(hit, STAGE_BLOCK,
		      "true damage passes any block, armor and resistance, and fills no meter");
		overhauled_hurt(hit, damage);
	} else {
		float applied = calculate(hit, damage);

		if (!hit_is_over(hit))
			overhauled_hurt(hit, applied);
	}
}

static void knock_back(struct hit *hit, const struct blow *blow)
{
	struct velocity velocity = STANDING_STILL;
	double push = outcome_of(hit, OD_PUSH);

	if (push > 0)
		vanilla_push(hit, &velocity, push, vanilla_knockback_resistance(hit->defender));
	if (!setting_flag(hit, OD_KNOCKBACK_OVERHAUL))
		vanilla_own_pushes(hit, blow, &velocity);
	vanilla_launch(hit, velocity);
}

static void strike(struct hit *hit)
{
	struct blow blow = vanilla_attack(hit, !setting_flag(hit, OD_NO_JUMP_CRIT));

	if (hit_is_over(hit))
		return;
	if (!setting_flag(hit, OD_BLOCKING_OVERHAUL) && !is_borrowed(hit, STAGE_BLOCK)) {
		blow.damage = (float)vanilla_shield(hit, blow.damage);
		blow.shielded = guard_held(hit);
	}
	vanilla_after_block(hit, &blow);
	if (hit_is_over(hit) || blow.shielded)
		return;
	deal(hit,
	     is_borrowed(hit, STAGE_MITIGATE) ? blow.damage : reduce_as_vanilla(hit, blow.damage));
	if (hit_is_over(hit))
		return;
	overhauled_aspects(hit);
	knock_back(hit, &blow);
}

static const struct move_steps steps = {overhauled_basic_attack, strike};

static const struct damage_type *choose_move(struct hit *hit)
{
	return vanilla_choose_move(hit, &steps);
}

static void resolve(struct hit *hit)
{
	vanilla_play_move(hit, &steps);
}

static double lend(struct hit *hit, double amount, enum stage stage)
{
	if (amount <= 0 || type_rules(hit)->is_true)
		return amount;
	struct vector amounts = split(hit, (float)amount);
	double before = vector_sum(&amounts);

	if (stage == STAGE_BLOCK)
		overhauled_block(hit, &amounts);
	else
		overhauled_mitigate(hit, &amounts);
	return before > 0 ? amount * most(vector_sum(&amounts), 0) / before : amount;
}

static double lend_block(struct hit *hit, double amount)
{
	return lend(hit, amount, STAGE_BLOCK);
}

static double lend_mitigate(struct hit *hit, double amount)
{
	return lend(hit, reduce_as_vanilla(hit, (float)amount), STAGE_MITIGATE);
}

static void spawn(struct hit *hit, struct fighter *fighter)
{
	add_up_attributes(hit, fighter);
	find_block_strengths(hit, fighter);
	overhauled_spawn_pools(hit, fighter);
	overhauled_restate_meters(hit, fighter);
}

static void report(struct hit *hit)
{
	overhauled_report_meters(hit);
	set_outcome(hit, OUT_STAMINA_AFTER, hit->defender->now[OD_STAMINA]);
	set_outcome(hit, OUT_MANA_AFTER, hit->defender->now[OD_MANA]);
}

static const struct combat combat = {
	.basic_attack = choose_move,
	.max_health = vanilla_max_health,
	.resolve = resolve,
	.attack_interval = vanilla_move_interval,
	.moves_of = vanilla_moves_of,
	.lends = {[STAGE_BLOCK] = lend_block, [STAGE_MITIGATE] = lend_mitigate},
};

const struct system overhauled_system = {
	.id = OVERHAULED,
	.name = "overhauled-damage",
	.help = "eight attack types, blocks and parries that cost stamina, and build-ups",
	.editions = overhauled_editions,
	.edition_count = COUNT_OF(overhauled_editions),
	.tables = {[STATS] = &overhauled_stats,
                   [SETTINGS] = &overhauled_settings,
                   [INPUTS] = &overhauled_inputs,
                   [OUTCOMES] = &overhauled_outcomes},
	.state_count = OD_STATE_END - FIRST_STATE(OVERHAULED),
	.lasting_state_count = OD_STATE_END - OD_HAS_BONUSES,
	.base = &vanilla_system,
	.seed = overhauled_seed,
	.loader = &overhauled_loader,
	.declare = overhauled_declare,
	.prepare = overhauled_prepare,
	.spawn = spawn,
	.combat = &combat,
	.report = report,
	.timing = &overhauled_timing,
	.knows_damage_type = overhauled_knows_damage_type,
	.add_probes = overhauled_add_probes,
};
