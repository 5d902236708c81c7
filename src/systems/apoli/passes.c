/* The powers of both sides on one hit, in the game's order. */
#include "systems/apoli/power.h"
#include "systems/vanilla/traits.h"

#include <float.h>

/* The powers that act together. */
struct pass {
	struct hit *hit;
	double amount; /* as their conditions see it */
	const struct power **items;
	size_t count;
};

/* The fact of the hit that the condition looked at. */
static const char *fact_behind(const struct condition *cause, struct question question)
{
	struct hit *hit = question.hit;
	const struct location *where = &hit->where;
	struct arena *memory = &hit->trace->memory;

	switch (cause->test) {
	case TEST_BODY_PART:
		return arena_printf(memory, ": the hit is %s the %s, at x %.2f, y %.2f, z %.2f",
		                    where->guessed ? "a guess at" : "on", limb_names[where->limb],
		                    where->normalised[0], where->normalised[1],
		                    where->normalised[2]);
	case TEST_AMOUNT:
		return arena_printf(memory, ": the damage is %g", question.amount);
	case TEST_TYPE:
	case TEST_TYPE_TAG:
	case TEST_PROJECTILE:
		return arena_printf(memory, ": the damage type is %s", hit->type->name);
	case TEST_MESSAGE:
		return arena_printf(memory, ": the type's name is %s", message_name(hit->type));
	case TEST_CHANCE:
		return dice_are_on(&hit->dice) ? "" : ": no dice are rolled without --seed";
	case TEST_ATTACKER:
		return has_living_attacker(hit) ? "" : ": there is no attacker";
	default:
		return "";
	}
}

static const char *remedy_for(const struct condition *cause)
{
	if (cause->test == TEST_PROJECTILE)
		return "; give the column projectile";
	if (cause->test == TEST_ENTITY_TAG)
		return "; it needs the entity's id and all of the tag's files";
	return cause->test == TEST_ENTITY ? "; it needs the entity's id" : "";
}

/* `cause` is NULL if it is a modifier's number that is unknown. */
static void leave_out(struct question question, const struct condition *cause)
{
	const struct power *power = question.power;
	const char *kind = cause ? "its condition " : "";
	const char *what = cause ? cause->type : power->modifiers.doubt;

	TRACE(question.hit, stage_of(power), "%s is left out: the row cannot answer %s%s",
	      power->id, kind, what);
	hit_warn(question.hit, power->id,
	         "the power " QUOTED " is not applied: the row cannot answer %s%.120s (%s:%ld)%s",
	         power->id, kind, what, power->file->path, cause ? cause->line : power->line,
	         cause ? remedy_for(cause) : "");
}

static bool applies(struct question question)
{
	struct hit *hit = question.hit;
	const struct power *power = question.power;
	enum side holder = holder_side(power->moment);

	if (cooldown_is_running(fighter_on(hit, holder), power)) {
		TRACE(hit, stage_of(power),
		      "%s does not apply: its cooldown of %g ticks is running", power->id,
		      power->cooldown_ticks);
		return false;
	}
	const struct verdict verdict = condition_test(power->gates, question);
	const struct condition *cause = verdict.cause;

	if (verdict.truth == NO)
		TRACE(hit, stage_of(power), "%s does not apply, as %s%s on line %d fails%s",
		      power->id, cause->inverted ? "the inverted " : "", cause->type,
		      (int)cause->line, fact_behind(cause, question));
	else if (verdict.truth == UNKNOWN)
		leave_out(question, cause);
	else if (power->modifiers.doubt)
		leave_out(question, NULL);
	else
		TRACE(hit, stage_of(power), "the %s's power %s applies (%s, %s:%d)",
		      side_name(holder), power->id, power->type, power->file->path,
		      (int)power->line);
	return verdict.truth == YES && !power->modifiers.doubt;
}

static struct question question_of(const struct pass *pass, const struct power *power)
{
	return (struct question){.hit = pass->hit, .power = power, .amount = pass->amount};
}

/* Adds the holder's powers of that moment whose conditions pass. */
static void gather(struct pass *pass, enum moment moment)
{
	struct hit *hit = pass->hit;
	const struct power_set *set = apoli_data(hit->rules)->powers;
	enum side holder = holder_side(moment);

	if (!(set->moments & 1U << moment) ||
	    (holder == SIDE_ATTACKER && !has_living_attacker(hit)))
		return;
	const bool *held = powers_held(hit, holder);

	if (!pass->items)
		pass->items =
			arena_allocate(&hit->memory, set->count, sizeof(const struct power *));
	for (size_t i = 0; i < set->count; i++)
		if (held[i] && set->items[i]->moment == moment &&
		    applies(question_of(pass, set->items[i])))
			pass->items[pass->count++] = set->items[i];
}

static struct pass pass_of(struct hit *hit, enum moment moment, double amount)
{
	struct pass pass = {.hit = hit, .amount = amount};

	gather(&pass, moment);
	return pass;
}

static void act(const struct pass *pass)
{
	struct hit *hit = pass->hit;

	for (size_t i = 0; i < pass->count; i++) {
		const struct power *power = pass->items[i];

		actions_run(power->actions, question_of(pass, power));
		if (power->cooldown_ticks > 0)
			cooldown_start(fighter_on(hit, holder_side(power->moment)), power,
			               hit->time + power->cooldown_ticks * TICK_MS);
	}
}

static struct modifiers pooled_modifiers(const struct pass *pass)
{
	struct modifiers pool = {0};
	size_t total = 0;

	for (size_t i = 0; i < pass->count; i++)
		total += pass->items[i]->modifiers.count;
	pool.items = arena_allocate(&pass->hit->memory, total, sizeof(*pool.items));
	for (size_t i = 0; i < pass->count; i++)
		for (size_t j = 0; j < pass->items[i]->modifiers.count; j++)
			pool.items[pool.count++] = pass->items[i]->modifiers.items[j];
	return pool;
}

/* The game computes in doubles and keeps a float. */
static double run_pass(struct pass pass)
{
	struct hit *hit = pass.hit;

	if (pass.count == 0)
		return pass.amount;
	const struct modifiers pool = pooled_modifiers(&pass);
	double result = modifiers_apply(hit, &pool, pass.amount);

	act(&pass);
	if (!(fabs(result) <= FLT_MAX)) {
		hit_fail(hit, NULL, "the powers' numbers overflow the game's arithmetic");
		return 0;
	}
	if (result < 0 && !setting_flag(hit, AP_SEPARATE_PASSES)) {
		TRACE(hit, STAGE_ATTACK, "%g is raised to 0", result);
		return 0;
	}
	return (float)result;
}

static double modify_in_turn(struct hit *hit, double amount)
{
	bool shot = type_is(hit, IS_PROJECTILE);

	if (shot && (apoli_data(hit->rules)->powers->moments & 1U << WHEN_DEALING))
		TRACE(hit, STAGE_ATTACK, "in this edition, modify_damage_dealt skips projectiles");
	amount = run_pass(pass_of(hit, shot ? WHEN_SHOOTING : WHEN_DEALING, amount));
	return run_pass(pass_of(hit, WHEN_TAKING, amount));
}

static double modify_together(struct hit *hit, double amount)
{
	if (type_is(hit, IS_PROJECTILE) || input_given(hit, AP_PROJECTILE))
		amount = run_pass(pass_of(hit, WHEN_SHOOTING, amount));
	struct pass pass = pass_of(hit, WHEN_TAKING, amount);

	gather(&pass, WHEN_DEALING);
	return run_pass(pass);
}

static double modify(struct hit *hit, double amount)
{
	if (pass_of(hit, WHEN_IMMUNE, amount).count > 0) {
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, "the defender is invulnerable to it");
		return 0;
	}
	double result = setting_flag(hit, AP_SEPARATE_PASSES) ? modify_in_turn(hit, amount)
	                                                      : modify_together(hit, amount);

	if (result > 0 || result == amount)
		return result;
	end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, "the powers leave no damage");
	return 0;
}

static void react(struct hit *hit)
{
	struct pass pass = pass_of(hit, WHEN_HITTING, outcome_of(hit, OUT_INCOMING));

	gather(&pass, WHEN_HIT);
	act(&pass);
}

const struct powers apoli_powers = {.modify = modify, .react = react};

const struct figure *powers_reshape(struct hit *hit, const struct figure *posed)
{
	const struct pass pass = pass_of(hit, WHEN_LOCATING, 0);
	unsigned pose = 1U << pose_of(hit->defender);

	if (pass.count == 0)
		return posed;
	struct figure *figure = arena_allocate(&hit->memory, 1, sizeof(*figure));

	*figure = *posed;
	for (size_t i = 0; i < pass.count; i++)
		if (pass.items[i]->reshaping.overridden_poses & pose)
			*figure = apoli_data(hit->rules)->poses[STANDING];
	for (size_t i = 0; i < pass.count; i++) {
		const struct power *power = pass.items[i];

		if (power->reshaping.skipped_line > 0)
			hit_warn(hit, power->id,
			         "the power " QUOTED
			         " has a transformation with keyframes, a formula "
			         "or an unknown type, which is skipped (%s:%ld)",
			         power->id, power->file->path, power->reshaping.skipped_line);
		if (!reshaping_apply(&power->reshaping, figure)) {
			hit_fail(hit, NULL,
			         "the power " QUOTED " makes the body too large to trace",
			         power->id);
			return posed;
		}
	}
	return figure;
}
