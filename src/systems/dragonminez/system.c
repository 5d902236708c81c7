/* One hit under DragonMineZ, in the game's order: a block is priced after defense. */
#include "systems/dragonminez/entries.h"
#include "systems/dragonminez/regeneration.h"

static void trace_character(const struct character *character)
{
	const struct hit *hit = character->hit;
	const struct fighter *fighter = character->fighter;
	const double *points = character->points;

	TRACE(hit, STAGE_ATTACK, "the %s is a %s %s, with at most %g health, %g stamina and %g ki",
	      fighter == hit->attacker ? "attacker" : "defender", stat_text(fighter, DMZ_RACE),
	      character->class->id.name, fighter->now[STATE_MAX_HEALTH],
	      pool_max_of(fighter, POOL_STAMINA), pool_max_of(fighter, POOL_KI));
	TRACE(hit, STAGE_ATTACK,
	      "at level %g it has str %g, skp %g, res %g, vit %g, pwr %g and ene %g",
	      dmz_level(character), points[BASE_STR], points[BASE_SKP], points[BASE_RES],
	      points[BASE_VIT], points[BASE_PWR], points[BASE_ENE]);
	dmz_trace_forms(character);
}

static void report_level(struct hit *hit, const struct fighter *fighter, int outcome)
{
	if (!has_class(fighter))
		return;
	const struct character character = dmz_character(hit, fighter);

	set_outcome(hit, outcome, dmz_level(&character));
	if (hit->trace)
		trace_character(&character);
}

static void report_standing(struct hit *hit)
{
	report_level(hit, hit->attacker, DMZ_OUT_ATTACKER_LEVEL);
	report_level(hit, hit->defender, DMZ_OUT_LEVEL);
	dmz_report_rates(hit);
	if (has_attacker(hit))
		set_outcome(hit, DMZ_OUT_ATTACKER_BATTLE_POWER,
		            dmz_battle_power(hit, hit->attacker));
	set_outcome(hit, DMZ_OUT_BATTLE_POWER, dmz_battle_power(hit, hit->defender));
	if (is_player(hit->defender))
		set_outcome(hit, DMZ_OUT_SPEED, dmz_speed(hit, hit->defender));
}

static void warn_of_flight_settings(const struct hit *hit)
{
	for (int slot = DMZ_FLIGHT; slot < DMZ_FLIGHT + FLIGHT_KEYS; slot++)
		if (hit->settings.origin[slot] != ORIGIN_DEFAULT)
			hit_note(hit, NULL,
			         "combat flight is not modelled, so its settings change nothing "
			         "here; give attacker.flight_speed");
}

static const struct damage_type *basic_attack(struct hit *hit)
{
	const struct damage_type *type = dmz_choose_technique(hit);

	return type ? type : vanilla_basic_attack(hit);
}

/* The engine asks for no basic attack where the row names a type, which its move overrules. */
static void choose_move_over_type(struct hit *hit)
{
	if (hit->move || hit->basic_attack)
		return;
	const struct damage_type *type = dmz_choose_technique(hit);

	if (!type || type == hit->type)
		return;
	hit_warn(hit, NULL, "a technique has its own damage type, so damage_type is ignored");
	hit->type = type;
}

/* All strikes share it. It starts when the strike ends, and a miss halves it. */
static void start_strike_cooldown(struct hit *hit)
{
	double ticks = setting_of(hit, DMZ_STRIKE_COOLDOWN);

	if (hit_is_over(hit)) {
		ticks = trunc(ticks / 2);
		hit->notes.next_blow_in = 0;
	} else {
		ticks += dmz_strike_ticks(hit);
	}
	hit->attacker->now[DMZ_STRIKE_READY_AT] = hit->time + ticks * TICK_MS;
}

/* The dodge comes before the swing is priced, so a dodged swing costs nothing. */
static double launch(struct hit *hit)
{
	double amount = hit->move ? dmz_next_blow(hit) : dmz_stated_damage(hit);

	if (hit_is_over(hit))
		return 0;
	dmz_stop_charge(hit->attacker);
	if (!borrow_stage(hit, STAGE_DODGE, &amount))
		dmz_dodge(hit, amount);
	if (dmz_attack_of(hit) == ATTACK_STRIKE && is_player(hit->attacker) && hit->blow == 0)
		start_strike_cooldown(hit);
	if (!hit_is_over(hit))
		return dmz_raw_damage(hit, amount);
	if (dmz_is_swing(hit)) {
		dmz_miss_step(hit);
		hit->attacker->now[DMZ_SWINGING_UNTIL] = hit->time + SECOND_MS;
	}
	return 0;
}

static void negate(struct hit *hit)
{
	end_hit(hit, STAGE_MITIGATE, RESULT_NEGATED, "defense leaves nothing of it");
}

/* A borrowed block goes first, as it would in its own game. */
static float receive(struct hit *hit, double incoming)
{
	bool own_block = !borrow_stage(hit, STAGE_BLOCK, &incoming);
	double amount = incoming;

	if (hit_is_over(hit))
		return 0;
	bool own_defense = !borrow_stage(hit, STAGE_MITIGATE, &amount);

	if (hit_is_over(hit))
		return 0;
	if (own_defense)
		amount = dmz_defend(hit, incoming);
	bool negated = own_defense && dmz_is_negated(hit, incoming, amount);

	if (own_block)
		amount = dmz_block(hit, incoming, amount);
	if (own_defense)
		amount = dmz_ki_protection(hit, incoming, amount);
	if (negated)
		negate(hit);
	return isfinite((float)amount) ? mostf((float)amount, 0) : 0;
}

static void knock_down(struct hit *hit)
{
	double ticks = most(setting_of(hit, DMZ_KNOCKDOWN_SECONDS) * 20, 0);

	effect_apply(hit->defender, EFFECT_KNOCKED_DOWN, 1, hit->time + ticks * TICK_MS);
	dmz_stop_charge(hit->defender);
	set_outcome(hit, OUT_KNOCKED_DOWN, true);
	set_outcome(hit, DMZ_OUT_KNOCKDOWN_TICKS, ticks);
	TRACE(hit, STAGE_HEALTH, "the defender is knocked down for %g ticks", ticks);
	CITE(hit, {OF_RULES(DMZ_KNOCKDOWN_SECONDS)});
}

static bool forbids_kills(const struct hit *hit)
{
	return input_given(hit, IN_NO_KILL) ? input_flag(hit, IN_NO_KILL) : dmz_are_sparring(hit);
}

static void hurt(struct hit *hit, float taken)
{
	struct fighter *defender = hit->defender;
	float health = (float)defender->now[STATE_HEALTH];
	bool no_kill = is_player(defender) && forbids_kills(hit);
	bool is_burst = dmz_attack_of(hit) == ATTACK_SURGE_BURST;

	if (is_burst && !(no_kill && taken >= health))
		taken = leastf(taken, health - 1);
	hit->notes.spare_life = no_kill || is_burst;
	defender->body->hurt(hit, taken);
	if (no_kill && hit->notes.spared)
		knock_down(hit);
	dmz_note_hurt(hit);
}

/* A strike holds its target from the first hit to the last, unless a parry ends it. */
static void hold_in_strike(struct hit *hit)
{
	if (outcome_of(hit, OUT_BLOCK) == BLOCK_PARRIED || is_dead(hit->defender))
		return;
	if (dmz_strike_ticks(hit) > 0)
		dmz_stun(hit, hit->defender, dmz_strike_ticks(hit));
}

static void resolve(struct hit *hit)
{
	choose_move_over_type(hit);
	warn_of_flight_settings(hit);
	report_standing(hit);
	dmz_check_attack(hit);
	if (hit_is_over(hit))
		return;
	if (dmz_attack_of(hit) == ATTACK_KI_BURST) {
		dmz_ki_burst(hit);
		return;
	}
	double incoming = launch(hit);

	if (!hit_is_over(hit))
		incoming = apply_powers(hit, incoming);
	if (hit_is_over(hit))
		return;
	float taken = receive(hit, incoming);

	if (!dmz_why_unhandled(hit))
		dmz_interrupt_charge(hit);
	dmz_knock_back(hit, incoming, taken);
	if (!hit_is_over(hit))
		hurt(hit, taken);
	if (dmz_is_swing(hit))
		dmz_count_swing(hit);
	hold_in_strike(hit);
}

static double lend_block(struct hit *hit, double amount)
{
	return dmz_block(hit, amount, amount);
}

static double lend_mitigate(struct hit *hit, double amount)
{
	double defended = dmz_defend(hit, amount);

	if (dmz_is_negated(hit, amount, defended))
		negate(hit);
	return dmz_ki_protection(hit, amount, defended);
}

static bool prepare(struct loading *loading)
{
	struct rules *rules = loading->rules;
	struct dmz_rules *prepared = arena_allocate(&rules->memory, 1, sizeof(*prepared));

	rules->data[DRAGONMINEZ] = prepared;
	prepared->attacks = dmz_sort_types(rules);
	prepared->records = dmz_gather_records(rules);
	return dmz_prepare_weapons(loading, prepared);
}

static const struct combat combat = {
	.basic_attack = basic_attack,
	.max_health = dmz_max_health,
	.resolve = resolve,
	.attack_interval = dmz_attack_interval,
	.moves_of = dmz_moves_of,
	.lends = {[STAGE_DODGE] = dmz_dodge,
                  [STAGE_BLOCK] = lend_block,
                  [STAGE_MITIGATE] = lend_mitigate},
};

const struct system dragonminez_system = {
	.id = DRAGONMINEZ,
	.name = "dragonminez",
	.help = "stamina, ki and poise, dodges, parries and layers of defense",
	.editions = dmz_editions,
	.edition_count = COUNT_OF(dmz_editions),
	.tables = {[STATS] = &dmz_stats,
                   [SETTINGS] = &dmz_settings,
                   [INPUTS] = &dmz_inputs,
                   [OUTCOMES] = &dmz_outcomes},
	.state_count = DMZ_STATE_END - FIRST_STATE(DRAGONMINEZ),
	.seed = dmz_seed,
	.loader = &dmz_loader,
	.declare = dmz_declare,
	.prepare = prepare,
	.spawn = dmz_spawn,
	.combat = &combat,
	.report = dmz_report,
	.timing = &dmz_timing,
	.knows_damage_type = dmz_knows_damage_type,
	.add_probes = dmz_add_probes,
	.free_scratch = dmz_free_scratch,
};
