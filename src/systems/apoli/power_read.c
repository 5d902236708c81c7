/* One power: its type says when it acts, and which of its members count. */
#include "systems/apoli/power.h"
#include "systems/vanilla/ids.h"

#define MODIFYING_GATES "bientity_condition|target_condition"
#define REACTING_GATES MODIFYING_GATES "|attacker_condition"

/* Keys that any power may have. */
#define COMMON_KEYS "type|name|description|hidden|badges|loading_priority|fabric:load_conditions"
#define OVERGROWN_KEYS "condition|load_condition|tags|skill|hud_render|entity_action_target"

#define MODIFYING "condition|damage_condition|modifier|modifiers|self_action|"
#define DEALING MODIFYING "target_condition|bientity_condition|target_action|bientity_action"
#define ARMOR_CONDITIONS "apply_armor_condition|damage_armor_condition"
#define TAKING MODIFYING "bientity_condition|attacker_action|bientity_action|" ARMOR_CONDITIONS
#define REACTING "condition|damage_condition|cooldown|hud_render|"
#define ON_A_PAIR REACTING "bientity_condition|bientity_action"
#define ON_ONE REACTING "entity_action"
#define ATTRIBUTES "modifier|modifiers|update_health"

/* Apoli's own types that can change a hit, in ways that we lack. */
#define UNMODELLED_TYPES                                                                           \
	"modify_enchantment_level|modify_status_effect_amplifier|modify_status_"                   \
	"effect_duration|modify_type_tag|action_on_death|scale"

/* Those that hurt, heal or give effects between hits. */
#define BETWEEN_HITS                                                                               \
	"damage_over_time|burn|freeze|fire_projectile|modify_healing|disable_regen|stacking_"      \
	"status_effect|action_over_time|active_self|action_on_callback|restrict_armor|"            \
	"conditioned_restrict_armor"

static power_read_fn read_modifying, read_reacting, read_reshaping, read_falling;

static const struct power_type {
	const char *name;
	enum moment moment;
	enum side entity;    /* whom its entity_action is for */
	power_read_fn *read; /* what it has besides conditions and actions */
	const char *keys;    /* in the original mod; Overgrown's also has those of `members` */
} types[] = {
	{"modify_model_parts", WHEN_LOCATING, SIDE_DEFENDER, read_reshaping,
         "condition|transformations|override_pose|duration"},
	{"invulnerability", WHEN_IMMUNE, SIDE_DEFENDER, NULL, "condition|damage_condition"},
	{"fire_immunity", WHEN_IMMUNE, SIDE_DEFENDER, NULL, "condition"},
	{"modify_falling", WHEN_IMMUNE, SIDE_DEFENDER, read_falling,
         "condition|velocity|take_fall_damage|modifier|modifiers"},
	{"modify_projectile_damage", WHEN_SHOOTING, SIDE_ATTACKER, read_modifying,
         MODIFYING "target_condition|target_action"},
	{"modify_damage_taken", WHEN_TAKING, SIDE_DEFENDER, read_modifying, TAKING},
	{"modify_damage_dealt", WHEN_DEALING, SIDE_ATTACKER, read_modifying, DEALING},
	{"modify_damage", WHEN_DEALING, SIDE_ATTACKER, read_modifying,
         DEALING "|attacker_action|target_used"},
	{"action_on_hit", WHEN_HITTING, SIDE_ATTACKER, read_reacting, ON_A_PAIR},
	{"self_action_on_hit", WHEN_HITTING, SIDE_ATTACKER, read_reacting,
         ON_ONE "|target_condition"},
	{"target_action_on_hit", WHEN_HITTING, SIDE_DEFENDER, read_reacting,
         ON_ONE "|target_condition"},
	{"action_when_hit", WHEN_HIT, SIDE_DEFENDER, read_reacting, ON_A_PAIR},
	{"self_action_when_hit", WHEN_HIT, SIDE_DEFENDER, read_reacting, ON_ONE},
	{"action_when_damage_taken", WHEN_HIT, SIDE_DEFENDER, read_reacting, ON_ONE},
	{"attacker_action_when_hit", WHEN_HIT, SIDE_ATTACKER, read_reacting, ON_ONE},
	{"prevent_death", WHEN_DYING, SIDE_DEFENDER, NULL,
         "condition|damage_condition|entity_action"},
	{"self_action_on_kill", WHEN_KILLING, SIDE_ATTACKER, read_reacting,
         ON_ONE "|target_condition"},
	{"attribute", WHEN_COUNTING, SIDE_BOTH, read_attribute_power, ATTRIBUTES},
	{"conditioned_attribute", WHEN_COUNTING, SIDE_BOTH, read_attribute_power,
         ATTRIBUTES "|condition|tick_rate"},
	{"modify_attribute", WHEN_COUNTING, SIDE_BOTH, read_modify_attribute,
         "condition|attribute|modifier|modifiers"},
	{"entity_group", WHEN_COUNTING, SIDE_BOTH, read_group_power, "condition|group|priority"},
	{"effect_immunity", WHEN_AFFLICTED, SIDE_BOTH, read_effect_immunity,
         "condition|effect|effects|inverted"},
};

/* Besides `condition` and `damage_condition`; the actions are in the order in which they run. */
static const struct {
	const char *gates;
	const char *actions;
} members[WHEN_UNMODELLED] = {
	[WHEN_LOCATING] = {"", ""},
	[WHEN_IMMUNE] = {"", ""},
	[WHEN_DYING] = {"", "entity_action"},
	[WHEN_KILLING] = {"target_condition", "entity_action"},
	[WHEN_COUNTING] = {"", ""},
	[WHEN_AFFLICTED] = {"", ""},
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

static struct condition *built_in_gate(struct reader *reader, enum test test, const char *type,
                                       const char *id)
{
	struct condition *gate = reader_allocate(reader, 1, sizeof(*gate));

	*gate = (struct condition){
		.test = test, .type = type, .line = reader->power->line, .id = id};
	return gate;
}

/* The holder never gathers a fall distance, which these two types of damage rest on. */
static struct condition *falling_gate(struct reader *reader)
{
	struct condition *any = built_in_gate(reader, TEST_ANY, "from_falling", NULL);
	struct condition *fall = built_in_gate(reader, TEST_TYPE, "from_falling", "fall");

	fall->next = built_in_gate(reader, TEST_TYPE, "from_falling", "stalagmite");
	any->operands = fall;
	return any;
}

static struct condition *read_damage_gate(struct reader *reader, const struct node *object)
{
	const struct power *power = reader->power;

	if (same_name(power->type, "fire_immunity"))
		return built_in_gate(reader, TEST_TYPE_TAG, "fire", "is_fire");
	if (same_name(power->type, "modify_falling"))
		return falling_gate(reader);
	if (power->moment == WHEN_IMMUNE)
		read_required(reader, object, "damage_condition", NODE_OBJECT);
	return condition_read(reader, object, "damage_condition", OF_DAMAGE);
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
	const char *keys = members[power->moment].gates;
	char key[LIST_ITEM_SIZE];

	if (holder == SIDE_BOTH) {
		power->gates = condition_read(reader, object, "condition", OF_ENTITY);
		return;
	}
	all->test = TEST_ALL;
	end = add_gate(end, condition_read_about(reader, object, "condition", holder));
	end = add_gate(end, read_damage_gate(reader, object));
	while (list_next(&keys, '|', key))
		end = add_gate(end, condition_read_about(reader, object, key,
		                                         side_in(key, power, holder)));
	power->gates = all;
}

static void read_actions(struct reader *reader, const struct node *object, enum side entity)
{
	static const char *const targets[] = {"self", "attacker", "target"};
	struct power *power = reader->power;
	const struct power_action **end = &power->actions;
	const char *keys = members[power->moment].actions;
	char key[LIST_ITEM_SIZE];

	if (member_of(object, "entity_action_target"))
		entity = side_in(targets[read_word(reader, object, "entity_action_target",
		                                   WORDS_OF(targets))],
		                 power, entity);
	while (list_next(&keys, '|', key)) {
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

static void read_modifying(struct reader *reader, const struct node *object)
{
	struct power *power = reader->power;

	if (read_flag(reader, object, "target_used"))
		power->moment = WHEN_TAKING;
	if (member_of(object, "apply_armor_condition"))
		power->unmodelled = "apply_armor_condition";
	else if (member_of(object, "damage_armor_condition"))
		power->unmodelled = "damage_armor_condition";
	power->modifiers = modifiers_read(reader, object);
}

static void read_reacting(struct reader *reader, const struct node *object)
{
	if (is_formula(object, "cooldown"))
		reader->power->in_doubt = true;
	else
		reader->power->cooldown_ticks = trunc(read_quantity(reader, object, "cooldown", 0));
}

static void read_reshaping(struct reader *reader, const struct node *object)
{
	reader->power->reshaping = reshaping_read(reader, object);
}

static void read_falling(struct reader *reader, const struct node *object)
{
	if (!member_of(object, "take_fall_damage") || read_flag(reader, object, "take_fall_damage"))
		reader->power->moment = WHEN_NEVER;
}

/* The types of other mods are too many to list, so this goes by the words in the name. */
static bool may_act_on_a_hit(const struct power *power, const struct node *object)
{
	static const char *const words[] = {"damage", "_hit", "harm", "hurt", "attack", "immun"};

	if (id_list_has(UNMODELLED_TYPES, power->type))
		return true;
	if (!strchr(power->type, ':'))
		return false;
	for (size_t i = 0; i < COUNT_OF(words); i++)
		if (strstr(without_namespace(power->type), words[i]))
			return true;
	return member_of(object, "damage_condition") != NULL;
}

static void read_other_type(struct reader *reader, const struct node *object)
{
	struct power *power = reader->power;

	power->moment = may_act_on_a_hit(power, object) ? WHEN_UNMODELLED : WHEN_NEVER;
	power->in_doubt = id_list_has(BETWEEN_HITS, power->type);
	warn_if_misspelt(reader);
}

/* What other powers' conditions can ask of this one. A cooldown counts as a resource at 0. */
static void read_state(struct power *power, const struct node *object)
{
	const struct node *start = resource_start(object);
	const struct node *active = member_of(object, "active_by_default");

	power->is_resource = start || member_of(object, "cooldown");
	power->start = start ? start->number : 0;
	if (member_of(object, "condition"))
		power->active_at_first = UNKNOWN;
	else if (node_is(active, NODE_FLAG))
		power->active_at_first = truth_of(active->number != 0);
	else
		power->active_at_first = truth_of(!same_name(power->type, "toggle_night_vision"));
}

static const char *keys_of(struct reader *reader, const struct power_type *type)
{
	struct arena *memory = &reader->loading->rules->memory;

	if (is_original_mod(reader->loading->rules))
		return arena_printf(memory, COMMON_KEYS "|%s", type->keys);
	return arena_printf(memory, COMMON_KEYS "|" OVERGROWN_KEYS "|%s|%s|%s", type->keys,
	                    members[type->moment].gates, members[type->moment].actions);
}

/* The object without the members that the game ignores. */
static struct node only_keys(struct reader *reader, const struct node *object, const char *keys)
{
	struct node kept = *object;

	kept.children = reader_allocate(reader, object->count, sizeof(*kept.children));
	kept.count = 0;
	FOR_EACH_CHILD(member, object)
		if (keys_have(keys, member->key))
			kept.children[kept.count++] = *member;
	return kept;
}

static void note_load_conditions(struct reader *reader, const struct node *object)
{
	struct pack_index *index = pack_index(reader->loading->rules);
	const struct node *root = reader->file->root;
	bool has_any = member_of(object, "fabric:load_conditions") ||
	               member_of(root, "fabric:load_conditions") ||
	               member_of(object, "load_condition");

	if (!has_any || index->told_of_load_conditions)
		return;
	index->told_of_load_conditions = true;
	loading_note(reader->loading, reader->power->line,
	             "load conditions are taken as met, here and in any other power");
}

void power_read(struct reader *reader, const struct node *object)
{
	struct power *power = reader->power;

	power->line = line_of(object, "type");
	power->type = apoli_name(read_text(reader, object, "type"));
	read_state(power, object);
	int index = id_find(WORDS_OF(types), power->type);

	if (index < 0) {
		read_other_type(reader, object);
		return;
	}
	const struct power_type *type = &types[index];
	const char *keys = keys_of(reader, type);
	const struct node known = only_keys(reader, object, keys);

	power->moment = type->moment;
	if (type->read)
		type->read(reader, &known);
	if (power->moment >= WHEN_UNMODELLED)
		return;
	review_keys(reader, object, power->type, keys);
	note_load_conditions(reader, object);
	/* The built-in hits seldom kill. */
	power->in_doubt |= power->moment == WHEN_DYING || power->moment == WHEN_KILLING;
	read_gates(reader, &known);
	read_actions(reader, &known, type->entity);
}
