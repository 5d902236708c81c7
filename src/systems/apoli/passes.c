/* The powers of both sides on one hit, in the game's order. */
#include "systems/apoli/pack_types.h"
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
		return arena_printf(memory, ": the type's name is %s",
		                    message_name(hit->rules, hit->type));
	case TEST_CHANCE:
		return dice_are_on(&hit->dice) ? "" : ": no dice are rolled without --seed";
	case TEST_ATTACKER:
		return has_living_attacker(hit) ? "" : ": there is no attacker";
	default:
		return "";
	}
}

/* What would settle the condition. */
static void suggest_remedy(const struct hit *hit, const struct verdict *verdict,
                           struct diag *remedy)
{
	const struct condition *cause = verdict->cause;
	const char *role = role_name(hit, verdict->asked);

	switch (cause->test) {
	case TEST_PROJECTILE:
		diag_set(remedy, "give the column projectile");
		break;
	case TEST_RESOURCE:
		diag_set(remedy, "give %s.resources=%.120s=NUMBER", role, cause->resource.id);
		break;
	case TEST_ENTITY:
		diag_set(remedy, "it needs the entity's id");
		break;
	case TEST_ENTITY_TAG:
		diag_set(remedy,
		         "it needs the entity's id and all of the tag's files, or %s.assume", role);
		break;
	default:
		diag_set(remedy, "give %s.assume=%.80s or !%.80s", role, cause->type, cause->type);
	}
}

static void leave_out_for_condition(struct question question, const struct verdict *verdict)
{
	const struct power *power = question.power;
	const struct condition *cause = verdict->cause;
	struct diag remedy;

	suggest_remedy(question.hit, verdict, &remedy);
	TRACE(question.hit, stage_of(power),
	      "%s is left out: the row cannot answer its condition %s", power->id, cause->type);
	hit_warn(question.hit, power->id,
	         "the power " QUOTED
	         " is not applied: the row cannot answer its condition %.120s (%s:%ld); %s",
	         power->id, cause->type, power->file->path, cause->line, remedy.message);
}

static void leave_out_for_number(struct question question, const char *doubt)
{
	const struct power *power = question.power;

	TRACE(question.hit, stage_of(power), "%s is left out: the row cannot answer %s", power->id,
	      doubt);
	hit_warn(question.hit, power->id,
	         "the power " QUOTED " is not applied: the row cannot answer %.120s (%s:%ld)",
	         power->id, doubt, power->file->path, power->line);
}

static void note_unmodelled(struct hit *hit, const struct power *power)
{
	const char *what = power->unmodelled ? power->unmodelled : power->type;

	TRACE(hit, STAGE_ATTACK, "%s of %s is not modelled", what, power->id);
	hit_note(hit, power->id,
	         "the power " QUOTED " may change the result: %.80s is not modelled (%s:%ld)",
	         power->id, what, power->file->path, power->line);
}

bool power_applies(struct question question)
{
	struct hit *hit = question.hit;
	const struct power *power = question.power;

	if (cooldown_is_running(question.holder, power)) {
		TRACE(hit, stage_of(power),
		      "%s does not apply: its cooldown of %g ticks is running", power->id,
		      power->cooldown_ticks);
		return false;
	}
	const struct verdict verdict = condition_test(power->gates, question);
	const struct condition *cause = verdict.cause;

	if (verdict.truth == NO) {
		TRACE(hit, stage_of(power), "%s does not apply, as %s%s on line %d fails%s",
		      power->id, cause->inverted ? "the inverted " : "", cause->type,
		      (int)cause->line, fact_behind(cause, question));
		return false;
	}
	if (verdict.truth == UNKNOWN) {
		leave_out_for_condition(question, &verdict);
		return false;
	}
	const char *doubt = modifiers_doubt(hit, question.holder, &power->modifiers);

	if (doubt) {
		leave_out_for_number(question, doubt);
		return false;
	}
	TRACE(hit, stage_of(power), "the %s's power %s applies (%s, %s:%d)",
	      role_name(hit, question.holder), power->id, power->type, power->file->path,
	      (int)power->line);
	if (power->unmodelled)
		note_unmodelled(hit, power);
	return true;
}

static struct fighter *holder_of(const struct hit *hit, const struct power *power)
{
	return fighter_on(hit, holder_side(power->moment));
}

static struct question question_of(const struct pass *pass, const struct power *power)
{
	return (struct question){.hit = pass->hit,
	                         .power = power,
	                         .holder = holder_of(pass->hit, power),
	                         .amount = pass->amount};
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
	const bool *held = powers_held(hit, fighter_on(hit, holder));

	if (!pass->items)
		pass->items =
			arena_allocate(&hit->memory, set->count, sizeof(const struct power *));
	for (size_t i = 0; i < set->count; i++)
		if (held[i] && set->items[i]->moment == moment &&
		    power_applies(question_of(pass, set->items[i])))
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
			cooldown_start(holder_of(hit, power), power,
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
		modifiers_pool(&pool, &pass->items[i]->modifiers,
		               holder_of(pass->hit, pass->items[i]));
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

static void note_unmodelled_powers(struct hit *hit, const struct fighter *holder)
{
	const struct power_set *set = apoli_data(hit->rules)->powers;

	if (!(set->moments & 1U << WHEN_UNMODELLED))
		return;
	const bool *held = powers_held(hit, holder);

	for (size_t i = 0; i < set->count; i++)
		if (held[i] && set->items[i]->moment == WHEN_UNMODELLED)
			note_unmodelled(hit, set->items[i]);
}

static double modify(struct hit *hit, double amount)
{
	if (has_living_attacker(hit))
		note_unmodelled_powers(hit, hit->attacker);
	note_unmodelled_powers(hit, hit->defender);
	if (pass_of(hit, WHEN_IMMUNE, amount).count > 0) {
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, "the defender is invulnerable to it");
		return 0;
	}
	double result = setting_flag(hit, AP_SEPARATE_PASSES) ? modify_in_turn(hit, amount)
	                                                      : modify_together(hit, amount);

	if (result <= 0 && result != amount) {
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, "the powers leave no damage");
		return 0;
	}
	if (pass_of(hit, WHEN_DYING, result).count > 0)
		hit->notes.spare_life = true;
	return result;
}

/* A pack limits such a power through its actions, which change nothing here. */
static void act_after_sparing(struct hit *hit, double amount)
{
	struct trace *trace = hit->trace;

	/* `explain` has told of their conditions already. */
	hit->trace = NULL;
	const struct pass pass = pass_of(hit, WHEN_DYING, amount);

	hit->trace = trace;
	act(&pass);
	if (pass.count > 0 && pass.items[0]->actions)
		hit_note(hit, pass.items[0]->id,
		         "the power " QUOTED
		         " prevents every death here, even if its actions would use it up",
		         pass.items[0]->id);
}

static void react(struct hit *hit)
{
	double amount = outcome_of(hit, OUT_INCOMING);
	struct pass pass = pass_of(hit, WHEN_HITTING, amount);

	gather(&pass, WHEN_HIT);
	if (is_dead(hit->defender))
		gather(&pass, WHEN_KILLING);
	act(&pass);
	if (hit->notes.spared)
		act_after_sparing(hit, amount);
}

const struct powers apoli_powers = {
	.modify = modify,
	.react = react,
	.change_stat = powers_change_stat,
	.gives_immunity = powers_give_immunity,
};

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
