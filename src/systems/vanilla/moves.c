/* Which move a row makes, and what a move does besides its one hit. */
#include "support/arithmetic.h"
#include "support/memory.h"
#include "systems/vanilla/entities.h"

#define UNDEAD_HEALING 4

static bool uses_attack_damage(const struct mob_move *row)
{
	return row->rule == RULE_MELEE || row->rule == RULE_ROLL || row->rule == RULE_BEAM;
}

/* A stat that a search varies counts as it stood before, so that the move stays the same. */
static double settled_attack_damage(const struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;

	if (!hit->varied_stat || hit->varied_stat->slot != STAT_ATTACK_DAMAGE)
		return stat_of(attacker, STAT_ATTACK_DAMAGE);
	const struct stated *own = combatant_stat(attacker->combatant, STAT_ATTACK_DAMAGE);

	return own ? own->value.number : hit->rules->stat_defaults[STAT_ATTACK_DAMAGE].number;
}

/* NULL where the row has made the attacker something other than its mob. */
static const struct move *usual_move(const struct hit *hit, const struct entity *entity)
{
	if (!entity->usual)
		return NULL;
	if (stat_given(hit->attacker, MC_WEAPON) || stat_given(hit->attacker, MC_DAMAGE_TYPE))
		return NULL;
	if (uses_attack_damage(entity->usual->row))
		return entity->usual;
	return settled_attack_damage(hit) == entity->mob->attack_damage ? entity->usual : NULL;
}

static void refuse_move(const struct hit *hit, const struct entity *entity, const char *name,
                        const char *column)
{
	struct suggestion suggestion = {.typed = name};
	struct diag why;

	if (has_attacker(hit))
		diag_set(&why, QUOTED " has no move " QUOTED "; it has ", hit->attacker->name,
		         name);
	else
		diag_set(&why, "with no attacker, " QUOTED " must be a hazard: ", name);
	for (size_t i = 0; i < entity->move_count; i++) {
		diag_append(&why, "%s%s", i > 0 ? ", " : "", entity->moves[i].row->name);
		suggestion_offer(&suggestion, entity->moves[i].row->name);
	}
	if (entity->move_count == 0)
		diag_append(&why, "none");
	suggestion_append(&suggestion, "", &why);
	hit_fail(hit, column, "%s", why.message);
}

static const struct move *named_move(const struct hit *hit, const struct entity *entity,
                                     const char *name, const char *column)
{
	for (size_t i = 0; i < entity->move_count; i++)
		if (same_name(name, entity->moves[i].row->name))
			return &entity->moves[i];
	refuse_move(hit, entity, name, column);
	return NULL;
}

static const struct move *find_move(const struct hit *hit)
{
	const struct entity *entity = entity_of(hit, hit->attacker);

	if (input_given(hit, IN_DAMAGE) || *input_text(hit, IN_DAMAGE_TYPE))
		return NULL;
	if (*input_text(hit, IN_MOVE))
		return named_move(hit, entity, input_text(hit, IN_MOVE), "move");
	if (*stat_text(hit->attacker, STAT_MOVE))
		return named_move(hit, entity, stat_text(hit->attacker, STAT_MOVE),
		                  "attacker.move");
	return usual_move(hit, entity);
}

const struct damage_type *vanilla_choose_move(struct hit *hit, const struct move_steps *steps)
{
	const struct move *move = find_move(hit);

	hit->move = move;
	if (!move)
		return steps->melee_type(hit);
	if (move->row->rule == RULE_BEAM) {
		hit->basic_attack = false;
		return damage_types_find_id(&hit->rules->types, "indirect_magic");
	}
	hit->basic_attack = uses_attack_damage(move->row);
	return move->type ? move->type : steps->melee_type(hit);
}

static void explain_move(struct hit *hit, const struct mob_move *row)
{
	bool named = input_given(hit, IN_MOVE) || stat_given(hit->attacker, STAT_MOVE);
	bool plain = row->rule == RULE_MELEE && !row->weapon && !row->effect.id;

	if (row->rule == RULE_PULSE || (plain && !named))
		return;
	if (!has_attacker(hit))
		TRACE(hit, STAGE_ATTACK, "the hazard is %s", row->name);
	else
		TRACE(hit, STAGE_ATTACK, "its %smove is %s", named ? "" : "usual ", row->name);
	if (input_given(hit, IN_MOVE))
		CITE(hit, {OF_ROW(IN_MOVE)});
	else
		CITE(hit, {OF_ATTACKER(STAT_MOVE), IF_GIVEN});
}

static void name_unused_inputs(const struct hit *hit, const struct move *move)
{
	enum damage_rule rule = move ? move->row->rule : RULE_FIXED;

	if (!move && *input_text(hit, IN_MOVE))
		hit_warn(hit, NULL, "move is ignored in a row that states damage or damage_type");
	if (input_given(hit, IN_DISTANCE) && rule != RULE_EXPLOSION && rule != RULE_FALL)
		hit_note(hit, NULL,
		         "distance counts only for a move that is an explosion or a fall");
	if (input_given(hit, MC_BLAST_POWER) && rule != RULE_EXPLOSION)
		hit_note(hit, NULL, "blast_power counts only for a move that is an explosion");
}

static double effect_ticks(const struct hit *hit, const struct move_effect *effect)
{
	int difficulty = (int)most(setting_of(hit, MC_DIFFICULTY), EASY);
	double ticks = effect->ticks[difficulty - EASY];

	if (strcmp(effect->id, "on_fire") != 0)
		return ticks;
	double levels = vanilla_protection_level(hit->defender, PROTECTION_FIRE);

	return ticks * most(20 - 3 * levels, 0) / 20;
}

static void give_effect(struct hit *hit, const struct move_effect *effect)
{
	struct fighter *defender = hit->defender;
	enum result result = (enum result)outcome_of(hit, OUT_RESULT);

	if (result == RESULT_CANCELLED || result == RESULT_DODGED || hit->notes.fully_blocked)
		return;
	double ticks = effect_ticks(hit, effect);

	if (ticks == 0) {
		TRACE(hit, STAGE_EFFECTS, "%s would last 0 ticks, so there is none", effect->id);
		return;
	}
	if (vanilla_is_immune_to(hit, defender, effect->id)) {
		TRACE(hit, STAGE_EFFECTS, "the defender is immune to %s", effect->id);
		return;
	}
	effect_apply(defender, effect->id, effect->level, hit->time + ticks * TICK_MS);
	if (!has_attacker(hit))
		defender->now[MC_BURNS_FROM] = hit->time + HURT_TIMER_MS + 1;
	TRACE(hit, STAGE_EFFECTS, "it gives %s at level %d for %g ticks", effect->id, effect->level,
	      ticks);
}

/* A potion that does no damage meets no shield, armor or hurt timer. */
static void splash(struct hit *hit, float healing)
{
	const char *reason = reason_it_cannot_be_hit(hit);

	hit->notes.no_reaction = true;
	if (reason) {
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, reason);
	} else if (healing > 0) {
		TRACE(hit, STAGE_ATTACK, "harming heals the undead by %g", healing);
		hit->defender->body->heal(hit, healing);
	} else {
		TRACE(hit, STAGE_ATTACK, "the potion does no damage");
	}
}

static void copy_stage(const struct rules *rules, enum stage stage, union value *to,
                       const union value *from)
{
	FOR_EACH_SYSTEM(system, rules)
		FOR_EACH_FIELD(outcome, system->tables[OUTCOMES])
			if (!outcome->shared && outcome->stage == stage)
				to[outcome->slot] = from[outcome->slot];
}

/* Magic, and at the same instant melee. The row shows the second's block and the first's push. */
static void beam(struct hit *hit, const struct move_steps *steps)
{
	union value first[OUTCOME_SLOTS];

	steps->strike(hit);
	if (is_dead(hit->defender) || hit->diagnostics->failed)
		return;
	pipeline_react(hit);
	bool first_landed = !hit_is_over(hit);

	memcpy(first, hit->out, sizeof(first));
	copy_stage(hit->rules, STAGE_BLOCK, hit->out, hit->rules->blank_outcomes);
	set_outcome(hit, OUT_RESULT, RESULT_LANDED);
	TRACE(hit, STAGE_ATTACK, "the beam's second hit is melee");
	const struct damage_type *type = steps->melee_type(hit);

	if (!type)
		return;
	hit->type = type;
	hit->basic_attack = true;
	pipeline_locate(hit);
	steps->strike(hit);
	pipeline_react(hit);
	hit->notes.no_reaction = true;
	if (!first_landed)
		return;
	copy_stage(hit->rules, STAGE_KNOCKBACK, hit->out, first);
	set_outcome(hit, OUT_RESULT, RESULT_LANDED);
}

void vanilla_play_move(struct hit *hit, const struct move_steps *steps)
{
	const struct move *move = hit->move;

	name_unused_inputs(hit, move);
	if (!move) {
		steps->strike(hit);
		return;
	}
	const struct mob_move *row = move->row;

	if (hit->trace)
		explain_move(hit, row);
	if (row->rule == RULE_BEAM)
		beam(hit, steps);
	else if (row->rule == RULE_SPLASH)
		splash(hit, 0);
	else if (row->rule == RULE_HARMING && vanilla_is(hit, hit->defender, MC_UNDEAD))
		splash(hit, UNDEAD_HEALING);
	else
		steps->strike(hit);
	if (row->effect.id)
		give_effect(hit, &row->effect);
}

static double pace_of(struct hit *hit)
{
	const struct move *move = hit->move;

	if (!move || stat_given(hit->attacker, MC_ATTACK_SPEED))
		return vanilla_attack_interval(hit);
	if (move->row->rule == RULE_BOW)
		return most(stat_of(hit->attacker, MC_DRAW_TICKS), 1) * TICK_MS / SECOND_MS;
	if (move->row->seconds_hard > 0 && setting_of(hit, MC_DIFFICULTY) == HARD)
		return move->row->seconds_hard;
	return move->row->seconds > 0 ? move->row->seconds : vanilla_attack_interval(hit);
}

/* Nobody swings into the hurt timer on purpose. */
double vanilla_move_interval(struct hit *hit)
{
	double seconds = pace_of(hit);

	return seconds > 0 ? most(seconds, HURT_TIMER_MS / SECOND_MS) : 0;
}

static const struct entity *entity_of_combatant(const struct rules *rules,
                                                const struct combatant *combatant)
{
	const struct stated *id = combatant ? combatant_stat(combatant, STAT_ENTITY) : NULL;
	const struct stated *stated = combatant ? combatant_stat(combatant, STAT_KIND) : NULL;
	enum kind kind = stated ? (enum kind)stated->value.number : KIND_PLAYER;

	if (!combatant || kind == KIND_NONE)
		return &vanilla_data(rules)->entities[ENVIRONMENT];
	return entity_find(rules, id ? id->value.text : "", kind);
}

void vanilla_moves_of(const struct rules *rules, const struct combatant *attacker,
                      struct strings *names)
{
	const struct entity *entity = entity_of_combatant(rules, attacker);

	for (size_t i = 0; i < entity->move_count; i++)
		PUSH(names, entity->moves[i].row->name);
}
