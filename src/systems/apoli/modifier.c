#include "systems/apoli/power.h"

enum effect_on_value { ADD, ADD_SHARE, GROW, MULTIPLY, DIVIDE, AT_LEAST, AT_MOST, SET_TO };

/* The ranks that the editions treat differently. */
enum { FIRST_TOTAL_RANK = 9, LAST_MULTIPLIER_RANK = 11, LATE_ADDITION_RANK = 17, RANKS };

static const struct operation {
	const char *names;
	enum effect_on_value effect;
	int needs; /* the setting without which an edition lacks it, or 0 */
} operations[RANKS] = {
	{"add_base_early|addition|add_value", ADD, 0},
	{"multiply_base_additive|multiply_base|add_multiplied_base", ADD_SHARE, 0},
	{"multiply_base_multiplicative", GROW, 0},
	{"standard_multiply_base", MULTIPLY, AP_HAS_STANDARD_OPERATIONS},
	{"standard_divide_base", DIVIDE, AP_HAS_STANDARD_OPERATIONS},
	{"add_base_late", ADD, 0},
	{"min_base", AT_LEAST, 0},
	{"max_base", AT_MOST, 0},
	{"set_base", SET_TO, 0},
	[FIRST_TOTAL_RANK] = {"add_total_early", ADD, AP_HAS_EARLY_ADDITION},
	{"multiply_total_additive", ADD_SHARE, 0},
	[LAST_MULTIPLIER_RANK] = {"multiply_total_multiplicative|multiply_total|"
                                  "add_multiplied_total",
                                  GROW, 0},
	{"standard_multiply_total", MULTIPLY, AP_HAS_STANDARD_OPERATIONS},
	{"standard_divide_total", DIVIDE, AP_HAS_STANDARD_OPERATIONS},
	{"min_total", AT_LEAST, 0},
	{"max_total", AT_MOST, 0},
	{"set_total", SET_TO, 0},
	[LATE_ADDITION_RANK] = {"add_total_late", ADD, 0},
};

static void read_operand(struct reader *reader, const struct node *object,
                         struct modifier *modifier)
{
	if (member_of(object, "resource")) {
		modifier->resource = resource_read(reader, object);
		reader->power->in_doubt |= !modifier->resource.local;
		return;
	}
	double amount = read_quantity(reader, object, "amount", 0);

	modifier->value = read_quantity(reader, object, "value", amount);
	modifier->amount = read_quantity(reader, object, "amount", modifier->value);
}

static void warn_if_null(struct reader *reader, const struct node *object, const char *key)
{
	if (node_is(node_get(object, key), NODE_NULL))
		loading_warn(reader->loading, line_of(object, key),
		             "%s: null is not a number, so it counts as left out", key);
}

static void read_one(struct reader *reader, const struct node *object, struct modifiers *modifiers)
{
	if (!reader_expect(reader, object, "modifier", NODE_OBJECT))
		return;
	struct modifier *modifier = &modifiers->items[modifiers->count++];

	review_keys(reader, object, "a modifier",
	            "operation|value|amount|resource|modifier|modifiers|name|id");
	warn_if_null(reader, object, "value");
	warn_if_null(reader, object, "amount");
	modifier->power = reader->power->id;
	modifier->operation = read_word(reader, object, "operation", WORDS_OF(operations));
	modifier->nested = modifiers_read(reader, object);
	const struct operation *operation = &operations[modifier->operation];
	bool has_formula = !member_of(object, "resource") &&
	                   (is_formula(object, "value") || is_formula(object, "amount"));

	if (!has_formula)
		read_operand(reader, object, modifier);
	if (operation->needs)
		reader_needs(reader, operation->needs, operation->names,
		             line_of(object, "operation"));
	modifiers->has_formula |= has_formula || modifier->nested.has_formula;
}

struct modifiers modifiers_read(struct reader *reader, const struct node *object)
{
	const struct node first = list_of(object, "modifier");
	const struct node rest = list_of(object, "modifiers");
	struct modifiers modifiers = {.items = reader_allocate(reader, first.count + rest.count,
	                                                       sizeof(struct modifier))};

	FOR_EACH_CHILD(item, &first)
		read_one(reader, item, &modifiers);
	FOR_EACH_CHILD(item, &rest)
		read_one(reader, item, &modifiers);
	reader->power->in_doubt |= modifiers.has_formula;
	return modifiers;
}

const char *modifiers_doubt(struct hit *hit, const struct fighter *holder,
                            const struct modifiers *modifiers)
{
	if (modifiers->has_formula)
		return "a formula";
	for (size_t i = 0; i < modifiers->count; i++) {
		const struct modifier *modifier = &modifiers->items[i];
		const struct resource *resource = &modifier->resource;
		const char *doubt = modifiers_doubt(hit, holder, &modifier->nested);
		double value;

		if (resource->id && !resource_value(hit, holder, resource, &value))
			return arena_printf(&hit->memory, "the resource " QUOTED, resource->id);
		if (doubt)
			return doubt;
	}
	return NULL;
}

void modifiers_pool(struct modifiers *pool, const struct modifiers *modifiers,
                    const struct fighter *holder)
{
	for (size_t i = 0; i < modifiers->count; i++) {
		pool->items[pool->count] = modifiers->items[i];
		pool->items[pool->count++].holder = holder;
	}
}

struct running {
	double value;
	double at_phase; /* before the base operations, or before the total ones */
	double at_rank;
};

/* One operation with its numbers. */
struct step {
	enum effect_on_value effect;
	double value, share_of, number;
};

static double result_of(const struct step *step)
{
	double value = step->value;
	double number = step->number;

	switch (step->effect) {
	case ADD:
		return value + number;
	case ADD_SHARE:
	case GROW:
		return value + step->share_of * number;
	case MULTIPLY:
		return value * number;
	case DIVIDE:
		return number != 0 ? value / number : value;
	case AT_LEAST:
		return most(value, number);
	case AT_MOST:
		return least(value, number);
	case SET_TO:
		break;
	}
	return number;
}

static void trace_operation(const struct hit *hit, const struct modifier *modifier,
                            const struct step *step)
{
	static const char *const signs[] = {
		[ADD] = "+",
		[MULTIPLY] = "x",
		[DIVIDE] = "/",
		[AT_LEAST] = "raised to at least",
		[AT_MOST] = "held to at most",
		[SET_TO] = "replaced by",
	};
	const char *names = operations[modifier->operation].names;
	char name[LIST_ITEM_SIZE];

	list_next(&names, '|', name);
	if (signs[step->effect])
		TRACE(hit, STAGE_ATTACK, "%s of %s: %g %s %g = %g", name, modifier->power,
		      step->value, signs[step->effect], step->number, result_of(step));
	else
		TRACE(hit, STAGE_ATTACK, "%s of %s: %g + %g x %g = %g", name, modifier->power,
		      step->value, step->share_of, step->number, result_of(step));
}

static double number_of(struct hit *hit, const struct modifier *modifier)
{
	double number = setting_flag(hit, AP_PREFERS_AMOUNT) ? modifier->amount : modifier->value;
	struct modifiers pool = {0};

	if (modifier->resource.id)
		resource_value(hit, modifier->holder, &modifier->resource, &number);
	if (modifier->nested.count == 0)
		return number;
	TRACE(hit, STAGE_ATTACK, "the modifier's own number, %g, is modified first", number);
	pool.items = arena_allocate(&hit->memory, modifier->nested.count, sizeof(*pool.items));
	modifiers_pool(&pool, &modifier->nested, modifier->holder);
	return modifiers_apply(hit, &pool, number);
}

static void apply_one(struct hit *hit, const struct modifier *modifier, struct running *running)
{
	struct step step = {
		.effect = operations[modifier->operation].effect,
		.value = running->value,
		.share_of = running->value,
		.number = number_of(hit, modifier),
	};

	if (step.effect == ADD_SHARE && setting_flag(hit, AP_SHARES_OF_BASE))
		step.share_of = running->at_phase;
	if (step.effect == GROW && setting_flag(hit, AP_MULTIPLIERS_ADD_UP))
		step.share_of = running->at_rank;
	if (modifier->operation == LATE_ADDITION_RANK && setting_flag(hit, AP_LATE_ADDITION_SETS))
		step.effect = SET_TO;
	running->value = result_of(&step);
	if (hit->trace)
		trace_operation(hit, modifier, &step);
}

static size_t rank_at(const struct hit *hit, size_t turn)
{
	if (turn <= LAST_MULTIPLIER_RANK || !setting_flag(hit, AP_LIMITS_COME_LAST))
		return turn;
	return turn == LAST_MULTIPLIER_RANK + 1 ? LATE_ADDITION_RANK : turn - 1;
}

double modifiers_apply(struct hit *hit, const struct modifiers *pool, double input)
{
	struct running running = {.value = input, .at_phase = input};

	for (size_t turn = 0; turn < RANKS; turn++) {
		size_t rank = rank_at(hit, turn);

		running.at_rank = running.value;
		if (rank == FIRST_TOTAL_RANK)
			running.at_phase = running.value;
		for (size_t i = 0; i < pool->count; i++)
			if (pool->items[i].operation == rank)
				apply_one(hit, &pool->items[i], &running);
	}
	return running.value;
}
