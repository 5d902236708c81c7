/* One power: its type says when it acts, and which of its members count. */
#include "systems/apoli/power.h"
#include "systems/vanilla/ids.h"

#define MODIFYING_GATES "bientity_condition|target_condition"
#define REACTING_GATES MODIFYING_GATES "|attacker_condition"
#define POWER_KEYS                                                                                 \
	REACTING_GATES "|condition|damage_condition|modifier|modifiers|cooldown|target_used|"      \
		       "bientity_action|self_action|attacker_action|target_action|entity_action|"  \
		       "transformations|override_pose"

static const struct power_type {
	const char *name;
	enum moment moment;
	enum side entity; /* whom its entity_action is for */
} types[] = {
	{"modify_model_parts", WHEN_LOCATING, SIDE_DEFENDER},
	{"invulnerability", WHEN_IMMUNE, SIDE_DEFENDER},
	{"fire_immunity", WHEN_IMMUNE, SIDE_DEFENDER},
	{"modify_projectile_damage", WHEN_SHOOTING, SIDE_ATTACKER},
	{"modify_damage_taken", WHEN_TAKING, SIDE_DEFENDER},
	{"modify_damage_dealt", WHEN_DEALING, SIDE_ATTACKER},
	{"modify_damage", WHEN_DEALING, SIDE_ATTACKER},
	{"action_on_hit", WHEN_HITTING, SIDE_ATTACKER},
	{"self_action_on_hit", WHEN_HITTING, SIDE_ATTACKER},
	{"target_action_on_hit", WHEN_HITTING, SIDE_DEFENDER},
	{"action_when_hit", WHEN_HIT, SIDE_DEFENDER},
	{"self_action_when_hit", WHEN_HIT, SIDE_DEFENDER},
	{"action_when_damage_taken", WHEN_HIT, SIDE_DEFENDER},
	{"attacker_action_when_hit", WHEN_HIT, SIDE_ATTACKER},
};

/* Besides `condition` and `damage_condition`; the actions are in the order in which they run. */
static const struct {
	const char *gates;
	const char *actions;
} members[WHEN_NEVER] = {
	[WHEN_LOCATING] = {"", ""},
	[WHEN_IMMUNE] = {"", ""},
	[WHEN_SHOOTING] = {"target_condition", "self_action|target_action"},
	[WHEN_TAKING] = {MODIFYING_GATES, "bientity_action|self_action|attacker_action"},
	[WHEN_DEALING] = {MODIFYING_GATES, "bientity_action|self_action|target_action"},
	[WHEN_HITTING] =
		{REACTING_GATES,
                 "bientity_action|self_action|attacker_action|target_action|entity_action"},
	[WHEN_HIT] = {REACTING_GATES,
                      "bientity_action|attacker_action|self_action|target_action|entity_action"},
};

bool power_type_is_known(const char *type)
{
	return id_find(WORDS_OF(types), apoli_name(type)) >= 0;
}

/* Whom a member is about, by the first word of its key. */
static enum side side_in(const char *key, const struct power *power, enum side entity)
{
	if (starts_with(key, "self"))
		return holder_side(power->moment);
	if (starts_with(key, "attacker"))
		return SIDE_ATTACKER;
	if (starts_with(key, "target"))
		return SIDE_DEFENDER;
	return starts_with(key, "bientity") ? SIDE_BOTH : entity;
}

static struct condition *read_damage_gate(struct reader *reader, const struct node *object)
{
	const struct power *power = reader->power;

	if (strcmp(power->type, "fire_immunity") == 0) {
		struct condition *fire = reader_allocate(reader, 1, sizeof(*fire));

		*fire = (struct condition){.test = TEST_TYPE_TAG,
		                           .type = "fire",
		                           .line = power->line,
		                           .id = "is_fire"};
		return fire;
	}
	if (power->moment == WHEN_IMMUNE)
		read_required(reader, object, "damage_condition", NODE_OBJECT);
	return power->moment == WHEN_LOCATING
	               ? NULL
	               : condition_read(reader, object, "damage_condition", OF_DAMAGE);
}

static const struct condition **add_gate(const struct condition **end, struct condition *gate)
{
	*end = gate;
	return gate ? &gate->next : end;
}

static void read_gates(struct reader *reader, const struct node *object)
{
	struct power *power = reader->power;
	enum side holder = holder_side(power->moment);
	struct condition *all = reader_allocate(reader, 1, sizeof(*all));
	const struct condition **end = &all->operands;
	char key[LIST_ITEM_SIZE];

	all->test = TEST_ALL;
	end = add_gate(end, condition_read_about(reader, object, "condition", holder));
	end = add_gate(end, read_damage_gate(reader, object));
	for (const char *keys = members[power->moment].gates; list_next(&keys, '|', key);)
		end = add_gate(end, condition_read_about(reader, object, key,
		                                         side_in(key, power, holder)));
	power->gates = all;
}

static void read_actions(struct reader *reader, const struct node *object, enum side entity)
{
	static const char *const targets[] = {"self", "attacker", "target"};
	struct power *power = reader->power;
	const struct power_action **end = &power->actions;
	char key[LIST_ITEM_SIZE];

	if (member_of(object, "entity_action_target"))
		entity = side_in(targets[read_word(reader, object, "entity_action_target",
		                                   WORDS_OF(targets))],
		                 power, entity);
	for (const char *keys = members[power->moment].actions; list_next(&keys, '|', key);) {
		if (!member_of(object, key))
			continue;
		struct power_action *action =
			action_read(reader, object, key, side_in(key, power, entity));

		*end = action;
		end = &action->next;
	}
}

/* The game has a hundred types that are nothing to us, but none so like one of ours. */
static void warn_if_misspelt(struct reader *reader)
{
	const struct power *power = reader->power;
	struct suggestion suggestion = {.typed = power->type};

	for (size_t i = 0; i < COUNT_OF(types); i++)
		suggestion_offer(&suggestion, types[i].name);
	if (suggestion_is_close(&suggestion))
		loading_warn(reader->loading, power->line,
		             "unknown power type " QUOTED "; did you mean \"%s\"?", power->type,
		             suggestion.best);
}

void power_read(struct reader *reader, const struct node *object)
{
	struct power *power = reader->power;

	power->line = line_of(object, "type");
	power->type = apoli_name(read_text(reader, object, "type"));
	int index = id_find(WORDS_OF(types), power->type);

	if (index < 0) {
		power->moment = WHEN_NEVER;
		warn_if_misspelt(reader);
		return;
	}
	power->moment = types[index].moment;
	if (strcmp(power->type, "modify_damage") == 0 && read_flag(reader, object, "target_used"))
		power->moment = WHEN_TAKING;
	warn_of_slips(reader, object, POWER_KEYS);
	read_gates(reader, object);
	read_actions(reader, object, types[index].entity);
	if (power->moment == WHEN_LOCATING)
		power->reshaping = reshaping_read(reader, object);
	else if (power->moment >= WHEN_HITTING && !is_formula(object, "cooldown"))
		power->cooldown_ticks = trunc(read_quantity(reader, object, "cooldown", 0));
	else if (power->moment >= WHEN_HITTING)
		power->in_doubt = true;
	else if (power->moment != WHEN_IMMUNE)
		power->modifiers = modifiers_read(reader, object);
}
