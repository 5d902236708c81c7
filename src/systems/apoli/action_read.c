#include "systems/apoli/power.h"
#include "systems/vanilla/ids.h"

enum { DEFAULT_EFFECT_TICKS = 100, HIGHEST_AMPLIFIER = 255 };

typedef void read_fn(struct reader *reader, const struct node *object, struct power_action *action);

static struct power_action *read_one(struct reader *reader, const struct node *object,
                                     enum side side);

/* Steps are put in front, so each reader goes through its list backward. */
static void prepend(struct power_action *parent, struct power_action *step)
{
	step->next = parent->steps;
	parent->steps = step;
}

static struct power_action *new_action(struct reader *reader, enum action_kind kind, enum side side)
{
	struct power_action *action = reader_allocate(reader, 1, sizeof(*action));

	*action = (struct power_action){.kind = kind, .side = side};
	return action;
}

/* A vertical bar would split the item in `actions`, so it becomes a broken bar. */
static void describe(struct reader *reader, struct power_action *action, const char *type,
                     const char *detail)
{
	struct text text = {0};

	text_add(&text, type);
	if (*detail)
		text_put(&text, ' ');
	for (; *detail; detail++) {
		if (*detail == '|')
			text_add(&text, "\u00a6");
		else
			text_put(&text, *detail);
	}
	action->text = arena_adopt(&reader->loading->rules->memory, &text);
}

static struct power_action *read_effect(struct reader *reader, const struct node *object,
                                        enum side side)
{
	struct power_action *action = new_action(reader, DO_EFFECT, side);
	struct text detail = {0};

	if (!reader_expect(reader, object, "effect", NODE_OBJECT))
		return action;
	action->effect = read_id(reader, object, member_of(object, "id") ? "id" : "effect");
	text_add(&detail, without_namespace(action->effect));
	if (is_formula(object, "duration") || is_formula(object, "amplifier")) {
		action->kind = DO_REPORT;
		reader->power->in_doubt = true;
	} else {
		double ticks =
			trunc(read_quantity(reader, object, "duration", DEFAULT_EFFECT_TICKS));
		double amplifier = read_quantity(reader, object, "amplifier", 0);

		action->level = (int)clamp(amplifier, 0, HIGHEST_AMPLIFIER) + 1;
		action->duration_ticks = ticks == -1 ? NEVER : ticks;
		if (action->level > 1)
			text_printf(&detail, ":%d", action->level);
		if (ticks == -1)
			text_add(&detail, " for ever");
		else
			text_printf(&detail, " for %.0f ticks", ticks);
	}
	describe(reader, action, "apply_effect", text_string(&detail));
	text_free(&detail);
	return action;
}

static void read_effects(struct reader *reader, const struct node *object,
                         struct power_action *action)
{
	const struct node lists[] = {list_of(object, "effects"), list_of(object, "effect")};

	for (const struct node *list = lists; list < lists + COUNT_OF(lists); list++)
		for (size_t i = list->count; i-- > 0;)
			prepend(action, read_effect(reader, &list->children[i], action->side));
}

static void read_command(struct reader *reader, const struct node *object,
                         struct power_action *action)
{
	describe(reader, action, action->text, read_text(reader, object, "command"));
}

static void read_fire(struct reader *reader, const struct node *object, struct power_action *action)
{
	if (!is_formula(object, "duration"))
		action->text =
			arena_printf(&reader->loading->rules->memory, "%s for %.12g seconds",
		                     action->text, read_quantity(reader, object, "duration", 0));
}

static void read_list(struct reader *reader, const struct node *list, struct power_action *action)
{
	for (size_t i = list->count; i-- > 0;)
		prepend(action, read_one(reader, &list->children[i], action->side));
}

static void read_sequence(struct reader *reader, const struct node *object,
                          struct power_action *action)
{
	const struct node list = list_of(object, "actions");

	read_list(reader, &list, action);
}

static void read_delay(struct reader *reader, const struct node *object,
                       struct power_action *action)
{
	if (is_formula(object, "ticks"))
		action->kind = DO_REPORT;
	else
		action->delay_ticks = most(trunc(read_quantity(reader, object, "ticks", 0)), 0);
	prepend(action, action_read(reader, object, "action", action->side));
}

static void read_for_actor(struct reader *reader, const struct node *object,
                           struct power_action *action)
{
	prepend(action, action_read(reader, object, "action", SIDE_ATTACKER));
}

static void read_for_target(struct reader *reader, const struct node *object,
                            struct power_action *action)
{
	prepend(action, action_read(reader, object, "action", SIDE_DEFENDER));
}

static void add_branch(struct reader *reader, const struct node *object, const char *key,
                       const struct condition *guard, struct power_action *action)
{
	struct power_action *branch = action_read(reader, object, key, action->side);

	branch->guard = guard;
	prepend(action, branch);
}

static const struct condition *read_guard(struct reader *reader, const struct node *object,
                                          const struct power_action *action)
{
	read_required(reader, object, "condition", NODE_OBJECT);
	return condition_read_about(reader, object, "condition", action->side);
}

static void read_if_else(struct reader *reader, const struct node *object,
                         struct power_action *action)
{
	add_branch(reader, object, "else_action", NULL, action);
	add_branch(reader, object, "if_action", read_guard(reader, object, action), action);
}

static void read_cases(struct reader *reader, const struct node *object,
                       struct power_action *action)
{
	const struct node cases = list_of(object, "actions");

	for (size_t i = cases.count; i-- > 0;)
		add_branch(reader, &cases.children[i], "action",
		           read_guard(reader, &cases.children[i], action), action);
}

static void read_chance(struct reader *reader, const struct node *object,
                        struct power_action *action)
{
	if (is_formula(object, "chance")) {
		action->kind = DO_REPORT;
		return;
	}
	add_branch(reader, object, "fail_action", NULL, action);
	add_branch(reader, object, member_of(object, "action") ? "action" : "success_action",
	           condition_of_chance(reader, read_quantity(reader, object, "chance", 0)), action);
}

/* Each option is tried in turn, with its share of the weight that is left. */
static void read_choice(struct reader *reader, const struct node *object,
                        struct power_action *action)
{
	const struct node options = list_of(object, "actions");
	double left = 0;

	for (size_t i = options.count; i-- > 0;) {
		const struct node *option = &options.children[i];
		double weight = read_number(reader, option, "weight", 1);

		if (weight <= 0)
			continue;
		left += weight;
		add_branch(reader, option, member_of(option, "action") ? "action" : "element",
		           condition_of_chance(reader, weight / left), action);
	}
}

static const struct action_type {
	const char *names;
	enum action_kind kind;
	read_fn *read;
} types[] = {
	{"apply_effect", DO_EACH, read_effects},
	{"execute_command", DO_REPORT, read_command},
	{"set_on_fire", DO_REPORT, read_fire},
	{"and|sequence", DO_EACH, read_sequence},
	{"nothing", DO_EACH, NULL},
	{"delay", DO_EACH, read_delay},
	{"actor_action", DO_EACH, read_for_actor},
	{"target_action", DO_EACH, read_for_target},
	{"if_else", DO_FIRST, read_if_else},
	{"if_else_list", DO_FIRST, read_cases},
	{"chance|random_chance", DO_FIRST, read_chance},
	{"choice", DO_FIRST, read_choice},
};

static struct power_action *read_one(struct reader *reader, const struct node *object,
                                     enum side side)
{
	struct power_action *action = new_action(reader, DO_REPORT, side);

	if (!reader_expect(reader, object, "an action", NODE_OBJECT))
		return action;
	action->text = apoli_name(read_id(reader, object, "type"));
	int index = id_find(WORDS_OF(types), action->text);

	if (index < 0)
		return action;
	action->kind = types[index].kind;
	if (types[index].read)
		types[index].read(reader, object, action);
	return action;
}

struct power_action *action_read(struct reader *reader, const struct node *object, const char *key,
                                 enum side side)
{
	struct power_action *action = new_action(reader, DO_EACH, side);
	const struct node list = list_of(object, key);

	read_list(reader, &list, action);
	return action;
}
