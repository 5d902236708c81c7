#include "engine/pipeline.h"

#include "engine/lookup.h"
#include "engine/pool.h"
#include "engine/weighted_position.h"

void pipeline_begin(struct hit *hit)
{
	slot_ranges_copy(&hit->rules->outcomes_in_use, hit->out, hit->rules->blank_outcomes);
	arena_reset(&hit->memory);
	hit->notes = (struct hit_notes){0};
	hit->effect_list.count = 0;
	hit->named_type = NULL;
	hit->move = NULL;
	hit->type = hit->rules->types.items[0];
	hit->basic_attack = hit->blocking = false;
	hit->where =
		(struct location){.part = PART_CHEST, .first_part = PART_CHEST, .guessed = true};
	if (hit->action != ACTION_HIT)
		hit->out[OUT_PART] = hit->out[OUT_RESULT] = NO_VALUE;
}

void pipeline_begin_single(struct hit *hit)
{
	hit->time = 0;
	hit->action = ACTION_HIT;
	hit->blow = 0;
	pipeline_begin(hit);
}

static void spawn(struct hit *hit, struct fighter *fighter)
{
	const struct rules *rules = hit->rules;
	const struct body *body =
		rules->body && rules->body->covers(fighter) ? rules->body : &one_pool;

	fighter->fresh |= body != fighter->body;
	fighter->body = body;
	fighter->draws_own_part = false;
	fighter->default_namespace = rules->selection.catalog->default_namespace;
	if (fighter->fresh) {
		FOR_EACH_SYSTEM(system, rules)
			memset(&fighter->now[FIRST_STATE((ptrdiff_t)system->id)], 0,
			       system->state_count * sizeof(fighter->now[0]));
		fighter->effect_count = fighter->cooldown_count = 0;
		fighter->clock = hit->time;
	}
	if (kind_of(fighter) == KIND_NONE && fighter == hit->attacker)
		return;
	fighter->now[STATE_MAX_HEALTH] = rules->combat->combat->max_health(hit, fighter);
	if (body == &one_pool)
		pool_spawn(fighter);
	FOR_EACH_SYSTEM(system, rules)
		if (system->spawn)
			system->spawn(hit, fighter);
	fighter->fresh = false;
}

/* The row's inputs are hidden meanwhile, so that the result holds for any row: it is cached. */
void pipeline_spawn(struct hit *hit, struct fighter *fighter)
{
	static const uint8_t none_given[INPUT_SLOTS];
	const struct values_view inputs = hit->inputs;

	hit->inputs = (struct values_view){hit->rules->input_defaults, none_given};
	spawn(hit, fighter);
	hit->inputs = inputs;
}

static bool is_another_systems_type(const struct hit *hit, const char *name)
{
	FOR_EACH_SYSTEM(system, hit->rules->selection.catalog)
		if (system->knows_damage_type && system->knows_damage_type(name))
			return true;
	return false;
}

static const struct damage_type *unlisted_type(struct hit *hit, const char *name,
                                               const char *column)
{
	struct diag why;

	if (!strchr(name, ':') && !is_another_systems_type(hit, name)) {
		diag_set(&why, "unknown damage type " QUOTED, name);
		if (!name_map_suggest(&hit->rules->types.by_name, name, &why))
			diag_append(&why, "; see `hitcalc list damage-types`");
		hit_fail(hit, column, "%s", why.message);
		return NULL;
	}
	hit_warn(hit, name,
	         "no system in play has the damage type " QUOTED ", so it is a plain hit", name);
	hit->unlisted_type = (struct damage_type){
		.name = name, .id = tags_short_id(&hit->rules->types.tags, name)};
	return &hit->unlisted_type;
}

const struct damage_type *pipeline_find_type(struct hit *hit, const char *name, const char *column)
{
	const struct damage_type *type = damage_types_find(&hit->rules->types, name);

	return type ? type : unlisted_type(hit, name, column);
}

static void find_type(struct hit *hit)
{
	const char *name = input_text(hit, IN_DAMAGE_TYPE);
	const struct damage_type *type = hit->named_type;

	if (!type && *name)
		type = damage_types_find(&hit->rules->types, name);
	hit->basic_attack =
		type ? type == hit->rules->types.melee : !*name || same_name(name, "melee");
	if (hit->basic_attack)
		type = hit->rules->combat->combat->basic_attack(hit);
	else if (!type)
		type = unlisted_type(hit, name, "damage_type");
	if (type)
		hit->type = type;
}

static void find_guard(struct hit *hit)
{
	const double *now = hit->defender->now;
	bool in_ms = input_given(hit, IN_BLOCK_MS);
	bool in_ticks = input_given(hit, IN_BLOCK_TICKS);
	bool held = state_flag(hit->defender, STATE_GUARD_UP);

	hit->blocking = input_given(hit, IN_BLOCKING) ? input_flag(hit, IN_BLOCKING) : held;
	hit->block_ms = held ? hit->time - now[STATE_GUARD_SINCE] : NEVER;
	if (!in_ms && !in_ticks)
		return;
	hit->block_ms =
		in_ms ? input_of(hit, IN_BLOCK_MS) : input_of(hit, IN_BLOCK_TICKS) * TICK_MS;
	if (in_ms && in_ticks)
		hit_fail(hit, "block_ticks", "the row gives block_ms too; keep one of them");
	else if (!hit->blocking && !input_given(hit, IN_BLOCKING))
		hit_warn(hit, NULL, "block_ms and block_ticks do nothing unless blocking is 1");
}

static void locate_without_dice(struct hit *hit)
{
	const struct dice dice = hit->dice;

	hit->dice = (struct dice){.mode = DICE_OFF};
	hit->rules->locator->locate(hit);
	hit->dice = dice;
}

static void find_place(struct hit *hit)
{
	bool has_position = input_given(hit, IN_POSITION);

	if (has_position && position_is_weighted(input_text(hit, IN_POSITION)))
		locate_by_weights(hit);
	else if (!has_position && hit->defender->draws_own_part && is_unseen(hit))
		locate_without_dice(hit);
	else
		hit->rules->locator->locate(hit);
}

void pipeline_locate(struct hit *hit)
{
	const struct body *body = hit->defender->body;

	find_place(hit);
	hit->where.first_part = body->first_part ? body->first_part(hit) : hit->where.part;
	set_outcome(hit, OUT_PART, hit->where.first_part);
}

void pipeline_locate_pulse(struct hit *hit)
{
	ptrdiff_t first = FIRST_OUTCOME((ptrdiff_t)hit->rules->locator->id);
	struct trace *trace = hit->trace;

	if (dice_are_on(&hit->dice)) {
		pipeline_locate(hit);
		return;
	}
	hit->trace = NULL;
	pipeline_locate(hit);
	hit->trace = trace;
	hit->out[OUT_PART] = NO_VALUE;
	memcpy(&hit->out[first], &hit->rules->blank_outcomes[first],
	       OUTCOME_BLOCK * sizeof(hit->out[0]));
}

void pipeline_react(struct hit *hit)
{
	enum result result = (enum result)outcome_of(hit, OUT_RESULT);

	if (!hit->rules->powers || hit->notes.no_reaction)
		return;
	if (result != RESULT_DODGED && result != RESULT_CANCELLED)
		hit->rules->powers->react(hit);
}

void pipeline_strike(struct hit *hit)
{
	find_type(hit);
	find_guard(hit);
	if (!has_attacker(hit) && !input_given(hit, IN_DAMAGE) && !hit->move)
		hit_fail(hit, "damage", "a hit with no attacker needs its damage");
	pipeline_locate(hit);
	if (is_dead(hit->defender) || is_dead(hit->attacker))
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, "one of the two is dead already");
	if (hit_is_over(hit))
		return;
	hit->rules->combat->combat->resolve(hit);
	hit->notes.broke |= outcome_of(hit, OUT_BLOCK) == BLOCK_BROKEN;
	pipeline_react(hit);
}

/* The actions that mean the same in every game. */
static bool act_in_any_game(struct hit *hit)
{
	struct fighter *fighter = hit->defender;

	if (hit->action == ACTION_GUARD && !state_flag(fighter, STATE_GUARD_UP))
		fighter->now[STATE_GUARD_SINCE] = hit->time;
	if (hit->action == ACTION_GUARD || hit->action == ACTION_RELEASE) {
		fighter->now[STATE_GUARD_UP] = hit->action == ACTION_GUARD;
		TRACE(hit, STAGE_BLOCK, "the guard goes %s",
		      hit->action == ACTION_GUARD ? "up" : "down");
		return true;
	}
	if (hit->action != ACTION_POTION)
		return hit->action == ACTION_WAIT;
	if (input_given(hit, IN_AMOUNT))
		fighter->body->heal(hit, (float)input_of(hit, IN_AMOUNT));
	else
		hit_fail(hit, "amount", "a potion needs its amount");
	return true;
}

void pipeline_act(struct hit *hit)
{
	if (input_given(hit, IN_POSITION)) {
		find_place(hit);
		set_outcome(hit, OUT_PART, hit->where.part);
	}
	if (is_dead(hit->defender)) {
		end_hit(hit, STAGE_HEALTH, RESULT_CANCELLED, "the defender is dead already");
		return;
	}
	bool done = act_in_any_game(hit);

	FOR_EACH_SYSTEM(system, hit->rules)
		if (system->timing && system->timing->act)
			done |= system->timing->act(hit);
	const char *action = action_name(hit->rules->selection.catalog, hit->action);

	if (!done)
		hit_warn(hit, action, "%s does nothing for " QUOTED " under the systems in play",
		         action, hit->defender->name);
}

static void report_effects(struct hit *hit)
{
	const struct fighter *defender = hit->defender;

	for (size_t i = 0; i < defender->effect_count; i++)
		if (defender->effects[i].until > hit->time)
			hit_report_effect(hit, defender->effects[i].id, defender->effects[i].level);
	set_outcome_text(hit, OUT_EFFECTS, effect_list_text(&hit->effect_list, &hit->memory));
}

void pipeline_report(struct hit *hit)
{
	const struct fighter *defender = hit->defender;
	/* Indexed by whether it is dead, because a branch on that is too hard to predict. */
	const double health_shown[] = {defender->now[STATE_HEALTH], 0};

	set_outcome(hit, OUT_DEAD, is_dead(defender));
	set_outcome(hit, OUT_HEALTH_AFTER, health_shown[is_dead(defender)]);
	if (has_value(hit->out[OUT_ABSORPTION_AFTER]))
		set_outcome(hit, OUT_ABSORPTION_AFTER, defender->now[STATE_ABSORPTION]);
	for (size_t i = 0; i < hit->rules->reporter_count; i++)
		hit->rules->reporters[i](hit);
	report_effects(hit);
	for (const struct field *const *field = hit->derived_outcomes; *field; field++)
		set_outcome(hit, (*field)->slot, (*field)->derive(hit));
	if (!isfinite(outcome_of(hit, OUT_INCOMING) + outcome_of(hit, OUT_BLOCKED) +
	              outcome_of(hit, OUT_MITIGATED) + outcome_of(hit, OUT_DEALT) +
	              outcome_of(hit, OUT_KNOCKBACK) + outcome_of(hit, OUT_HEALTH_AFTER)))
		hit_fail(hit, NULL, "the numbers overflow the game's arithmetic");
}

bool pipeline_finish_single(struct hit *hit)
{
	pipeline_strike(hit);
	pipeline_report(hit);
	return !hit->diagnostics->failed;
}

double apply_powers(struct hit *hit, double amount)
{
	if (hit->rules->powers)
		amount = hit->rules->powers->modify(hit, amount);
	set_outcome(hit, OUT_INCOMING, amount);
	return amount;
}

void run_borrowed_stage(struct hit *hit, enum stage stage, double *amount)
{
	const struct system *lender = hit->rules->selection.lender[stage];
	step_fn *step = lender ? lender->combat->lends[stage] : NULL;

	if (step) {
		TRACE(hit, stage, "borrowed from %s by --stage", lender->name);
		*amount = step(hit, *amount);
	} else {
		TRACE(hit, stage, "skipped by --stage");
	}
}

void end_hit(struct hit *hit, enum stage stage, enum result result, const char *reason)
{
	set_outcome(hit, OUT_RESULT, result);
	TRACE(hit, stage, "the hit ends here: %s", reason);
}
