/* Ki attacks and strikes as moves: their damage, cost, pace and later hits. */
#include "systems/dragonminez/dragonminez.h"

#define LEAST_COST 5
#define LEAST_RELEASE 0.05
#define STRIKE_COST_SHARE 0.35

/* A technique as its attacker makes it. */
struct attempt {
	struct hit *hit;
	const struct stock_technique *technique;
	const struct record *record; /* its keys in techniques.json */
	struct character attacker;
};

static bool is_strike(const struct stock_technique *technique)
{
	return strcmp(technique->type, "strike") == 0;
}

struct record_id dmz_technique_id(const struct stock_technique *technique)
{
	if (is_strike(technique))
		return (struct record_id){RECORD_STRIKE, .name = technique->name};
	return (struct record_id){RECORD_KI_TYPE, .name = technique->type};
}

void dmz_moves_of(const struct rules *rules, const struct combatant *attacker,
                  struct strings *names)
{
	(void)rules;
	if (!attacker || !combatant_stat(attacker, DMZ_CLASS))
		return;
	for (size_t i = 0; i < STOCK_TECHNIQUE_COUNT; i++)
		PUSH(names, stock_techniques[i].name);
}

static const struct stock_technique *find_technique(const struct hit *hit, const char *name)
{
	struct suggestion suggestion = {.typed = name};
	struct diag why;

	for (size_t i = 0; i < STOCK_TECHNIQUE_COUNT; i++)
		if (same_keyword(name, stock_techniques[i].name))
			return &stock_techniques[i];
	for (size_t i = 0; i < STOCK_TECHNIQUE_COUNT; i++)
		suggestion_offer(&suggestion, stock_techniques[i].name);
	diag_set(&why, "unknown technique " QUOTED, name);
	if (!suggestion_append(&suggestion, "", &why))
		diag_append(&why, "; see `hitcalc list moves`");
	hit_fail(hit, input_given(hit, IN_MOVE) ? "move" : "attacker.move", "%s", why.message);
	return NULL;
}

static const char *move_named(const struct hit *hit)
{
	if (input_given(hit, IN_MOVE))
		return input_text(hit, IN_MOVE);
	if (input_given(hit, IN_DAMAGE) || input_given(hit, IN_DAMAGE_TYPE))
		return "";
	return stat_text(hit->attacker, STAT_MOVE);
}

const struct damage_type *dmz_choose_technique(struct hit *hit)
{
	const char *name = move_named(hit);

	if (!*name || same_name(name, "melee"))
		return NULL;
	if (!has_attacker(hit) || !has_class(hit->attacker)) {
		hit_warn(hit, NULL,
		         "move is ignored: only an attacker with a class has techniques");
		return NULL;
	}
	const struct stock_technique *technique = find_technique(hit, name);

	if (!technique)
		return NULL;
	hit->move = technique;
	hit->basic_attack = false;
	return damage_types_find(&hit->rules->types, is_strike(technique) ? "strike" : "ki");
}

static struct attempt attempt_of(struct hit *hit)
{
	const struct stock_technique *technique = hit->move;
	const struct record_id id = dmz_technique_id(technique);

	return (struct attempt){hit, technique, dmz_find_record(hit->rules, id.kind, NULL, id.name),
	                        dmz_character(hit, hit->attacker)};
}

static double key_of(const struct attempt *attempt, enum technique_key key)
{
	return record_number(attempt->hit, attempt->record, (int)key);
}

static double whole_damage(const struct attempt *attempt)
{
	const struct character *attacker = &attempt->attacker;
	double multiplier = attempt->technique->multiplier;
	double factor = key_of(attempt, TECHNIQUE_DAMAGE);

	if (input_given(attempt->hit, IN_DAMAGE))
		return input_of(attempt->hit, IN_DAMAGE);
	if (!is_strike(attempt->technique))
		return (float)(dmz_ki_damage(attacker, WITH_MULTIPLIERS) * multiplier * factor);
	return dmz_strike_damage(attacker, WITH_MULTIPLIERS) * multiplier * factor *
	       dmz_passive_strike_factor(attacker, attempt->hit->defender);
}

static double ki_attack_cost(const struct attempt *attempt)
{
	const struct stock_technique *technique = attempt->technique;
	double multiplier = technique->multiplier;
	double damage = dmz_ki_damage(&attempt->attacker, WITHOUT_MULTIPLIERS) * multiplier;
	double base = damage * 0.5 + 5.0 * technique->size + 5.0 * technique->speed;
	double overload = 1;

	if (multiplier > 2 && list_has("giant_ball|explosion", technique->type))
		overload = 1 + 2 * (multiplier - 2);
	return base * technique->cost_factor * key_of(attempt, TECHNIQUE_COST) * overload / 2;
}

static double strike_cost(const struct attempt *attempt)
{
	double damage = dmz_strike_damage(&attempt->attacker, WITHOUT_MULTIPLIERS) *
	                attempt->technique->multiplier * key_of(attempt, TECHNIQUE_DAMAGE);

	return damage * STRIKE_COST_SHARE * key_of(attempt, TECHNIQUE_COST) / 2;
}

static double cost_of(const struct attempt *attempt)
{
	return most(LEAST_COST,
	            is_strike(attempt->technique) ? strike_cost(attempt) : ki_attack_cost(attempt));
}

/* From the first hit until the same technique is ready again. */
static double interval_ticks(const struct attempt *attempt)
{
	const struct hit *hit = attempt->hit;
	const struct stock_technique *technique = attempt->technique;
	double ticks = key_of(attempt, TECHNIQUE_TICKS);

	if (is_strike(technique))
		return technique->duration_ticks +
		       most(1, most(ticks, setting_of(hit, DMZ_STRIKE_COOLDOWN)));
	double cast = strcmp(technique->type, "laser") == 0 ? 0 : ticks;

	if (is_surging(hit->attacker) && setting_of(hit, DMZ_SURGE_CAST_SPEED) > 0)
		cast = ceil(cast / setting_of(hit, DMZ_SURGE_CAST_SPEED));
	return dmz_passive_cooldown(&attempt->attacker, technique->cooldown_ticks) + cast;
}

double dmz_technique_interval(struct hit *hit)
{
	const struct attempt attempt = attempt_of(hit);

	if (has_value(hit->out[DMZ_OUT_INTERVAL]))
		return outcome_of(hit, DMZ_OUT_INTERVAL);
	return interval_ticks(&attempt);
}

double dmz_technique_ready_at(const struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;

	for (size_t i = 0; i < attacker->cooldown_count; i++)
		if (hit->move && attacker->cooldowns[i].owner == hit->move)
			return attacker->cooldowns[i].until;
	return 0;
}

static const char *why_not_made(const struct attempt *attempt, double cost)
{
	const struct fighter *attacker = attempt->hit->attacker;
	bool strikes = is_strike(attempt->technique);

	if (cooldown_is_running(attacker, attempt->technique))
		return "the technique is not ready";
	if (dmz_release(attacker) < LEAST_RELEASE)
		return "a technique needs a Power Release of 5";
	if (pool_of(attacker, POOL_KI) < (strikes ? cost : cost / 2))
		return "the attacker has too little ki";
	if (strikes && !dmz_is_empty_handed(attacker))
		return "a strike needs an empty hand";
	return NULL;
}

static void name_what_is_not_modelled(const struct attempt *attempt)
{
	const struct hit *hit = attempt->hit;
	const struct stock_technique *technique = attempt->technique;

	if (technique->blows == BLOWS_UNKNOWN)
		hit_warn(hit, technique->name,
		         "the game's sequence of hits for %s is not modelled, so it is one hit",
		         technique->name);
	if (!is_strike(technique) && same_name(stat_text(hit->attacker, DMZ_RACE), "human"))
		hit_note(hit, NULL,
		         "racial skills are not modelled; a human pays up to a quarter less for "
		         "a ki attack");
}

/* A technique of several hits keeps its damage in the attacker's state until the last one. */
static double *kept_damage(const struct hit *hit)
{
	int slot = DMZ_TECHNIQUE_DAMAGE;

	for (const struct stock_technique *each = stock_techniques; each != hit->move; each++)
		slot += blow_sequences[each->blows].count > 1;
	return &hit->attacker->now[slot];
}

static const struct blow_sequence *sequence_of(const struct hit *hit)
{
	const struct stock_technique *technique = hit->move;

	return &blow_sequences[technique->blows];
}

static void report(struct hit *hit, double damage)
{
	const struct blow_sequence *sequence = sequence_of(hit);
	double shares = 0;

	for (int blow = 0; blow < sequence->count; blow++)
		shares += sequence->shares[blow];
	set_outcome(hit, DMZ_OUT_MOVE_HITS, sequence->count);
	set_outcome(hit, DMZ_OUT_MOVE_DAMAGE, damage * shares);
}

/* Returns the damage of the whole technique. It may end the hit. */
static double begin(struct hit *hit)
{
	const struct attempt attempt = attempt_of(hit);
	double damage = whole_damage(&attempt);
	double cost = cost_of(&attempt);
	double interval = interval_ticks(&attempt);
	const char *obstacle = why_not_made(&attempt, cost);

	TRACE(hit, STAGE_ATTACK, "%s is worth %g damage, costs %g ki and is ready after %g ticks",
	      attempt.technique->name, damage, cost, interval);
	CITE(hit, {OF_ROW(IN_MOVE), IF_GIVEN}, {OF_ROW(IN_DAMAGE)});
	dmz_cite_record(hit, attempt.record, 0, TECHNIQUE_KEYS);
	if (obstacle) {
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, obstacle);
		return 0;
	}
	name_what_is_not_modelled(&attempt);
	report(hit, damage);
	set_outcome(hit, DMZ_OUT_INTERVAL, interval);
	cooldown_start(hit->attacker, hit->move, hit->time + interval * TICK_MS);
	dmz_spend(hit, hit->attacker, POOL_KI,
	          is_strike(attempt.technique) ? ceil(cost) : floor(cost + 0.5));
	return damage;
}

double dmz_next_blow(struct hit *hit)
{
	const struct blow_sequence *sequence = sequence_of(hit);
	int blow = hit->blow;

	if (blow >= sequence->count) {
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, "the attacker has changed its move");
		return 0;
	}
	double damage = blow == 0 ? begin(hit) : *kept_damage(hit);
	bool is_last = blow + 1 == sequence->count;

	if (hit_is_over(hit))
		return 0;
	if (sequence->count > 1) {
		*kept_damage(hit) = is_last ? 0 : damage;
		TRACE(hit, STAGE_ATTACK, "hit %d of %d is %g of that", blow + 1, sequence->count,
		      sequence->shares[blow]);
	}
	if (!is_last)
		hit->notes.next_blow_in =
			(sequence->ticks[blow + 1] - sequence->ticks[blow]) * TICK_MS;
	double amount = damage * sequence->shares[blow];
	double health = hit->defender->now[STATE_HEALTH];

	if (is_last || !is_strike(hit->move) || health - amount > 1)
		return amount;
	TRACE(hit, STAGE_ATTACK, "only a strike's last hit may kill, so this one holds back");
	return most(0.01, health - 1);
}

double dmz_strike_ticks(const struct hit *hit)
{
	const struct stock_technique *technique = hit->move;

	return technique && hit->blow == 0 ? technique->duration_ticks : 0;
}
