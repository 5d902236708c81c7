/* The powers that change their holder's stats, or the effects that it can have. */
#include "data/minecraft_ids.h"
#include "systems/apoli/power.h"
#include "systems/vanilla/vanilla.h"

static const struct {
	const char *name;
	int stat;
} attributes[] = {
	{"max_health", STAT_MAX_HEALTH},
	{"armor", MC_ARMOR},
	{"armor_toughness", MC_ARMOR_TOUGHNESS},
	{"knockback_resistance", MC_KNOCKBACK_RESISTANCE},
	{"attack_damage", STAT_ATTACK_DAMAGE},
	{"attack_speed", MC_ATTACK_SPEED},
	{"attack_knockback", MC_ATTACK_KNOCKBACK},
};

/* Minecraft 1.21.2 dropped the prefix. */
int attribute_stat(const char *id)
{
	const char *name = without_prefix(without_default_namespace(id), "generic.");

	for (size_t i = 0; i < COUNT_OF(attributes); i++)
		if (strcmp(name, attributes[i].name) == 0)
			return attributes[i].stat;
	return -1;
}

/* Other mods' attributes are too many to list, so this goes by the words in the id. */
static bool may_change_a_hit(const char *id)
{
	static const char *const words[] = {"damage",     "crit",  "armor",
	                                    "resistance", "dodge", "fall"};

	for (size_t i = 0; i < COUNT_OF(words); i++)
		if (strstr(without_namespace(id), words[i]))
			return true;
	return false;
}

static int read_stat(struct reader *reader, const struct node *object)
{
	const char *id = read_id(reader, object, "attribute");
	int stat = attribute_stat(id);

	if (stat < 0 && may_change_a_hit(id))
		reader->power->unmodelled = id;
	return stat;
}

static struct stat_change read_change(struct reader *reader, const struct node *object)
{
	static const char *const minecrafts[ATTRIBUTE_OPERATIONS] = {
		"addition|add_value", "multiply_base|add_multiplied_base",
		"multiply_total|add_multiplied_total"};
	static const char *const overgrowns[ATTRIBUTE_OPERATIONS] = {
		"addition|add_value|add_base_early",
		"multiply_base|add_multiplied_base|multiply_base_additive",
		"multiply_total|add_multiplied_total|multiply_total_multiplicative"};
	const struct words *operations = is_original_mod(reader->loading->rules)
	                                         ? WORDS_OF(minecrafts)
	                                         : WORDS_OF(overgrowns);
	const char *key =
		member_of(object, "amount") && !member_of(object, "value") ? "amount" : "value";
	struct stat_change change = {.stat = -1};

	if (!reader_expect(reader, object, "modifier", NODE_OBJECT))
		return change;
	change.stat = read_stat(reader, object);
	if (change.stat < 0)
		return change;
	review_keys(reader, object, "an attribute's modifier",
	            "attribute|operation|value|amount|name|id");
	change.operation =
		(enum attribute_operation)read_word(reader, object, "operation", operations);
	if (is_formula(object, key))
		reader->power->modifiers.has_formula = reader->power->in_doubt = true;
	else if (member_of(object, key) || read_required(reader, object, key, NODE_NUMBER))
		change.number = read_quantity(reader, object, key, 0);
	return change;
}

/* A power of speed or luck alone has nothing to do with a hit. */
static void change_no_stat(struct power *power)
{
	power->moment = power->unmodelled ? WHEN_UNMODELLED : WHEN_NEVER;
}

void read_attribute_power(struct reader *reader, const struct node *object)
{
	struct power *power = reader->power;
	const struct node lists[] = {list_of(object, "modifier"), list_of(object, "modifiers")};
	struct stat_change *changes =
		reader_allocate(reader, lists[0].count + lists[1].count, sizeof(*changes));

	for (size_t i = 0; i < COUNT_OF(lists); i++) {
		FOR_EACH_CHILD(item, &lists[i]) {
			const struct stat_change change = read_change(reader, item);

			if (change.stat >= 0)
				changes[power->change_count++] = change;
		}
	}
	power->changes = changes;
	if (power->change_count == 0)
		change_no_stat(power);
}

void read_modify_attribute(struct reader *reader, const struct node *object)
{
	struct power *power = reader->power;

	power->modified_stat = read_stat(reader, object);
	if (power->modified_stat < 0)
		change_no_stat(power);
	else
		power->modifiers = modifiers_read(reader, object);
}

void read_group_power(struct reader *reader, const struct node *object)
{
	struct power *power = reader->power;

	power->sets_group = true;
	power->group = read_group(reader, object);
	power->group_priority = read_quantity(reader, object, "priority", 0);
	if (rules_edition(reader->loading->rules, &apoli_system) == APACE_2_12)
		loading_note(reader->loading, power->line,
		             "Apoli 2.12 alpha 12 has no entity_group; it is applied as in earlier "
		             "releases");
}

void read_effect_immunity(struct reader *reader, const struct node *object)
{
	const struct node lists[] = {list_of(object, "effect"), list_of(object, "effects")};
	struct power *power = reader->power;
	struct text ids = {0};

	for (size_t i = 0; i < COUNT_OF(lists); i++)
		FOR_EACH_CHILD(item, &lists[i])
			if (reader_expect(reader, item, "effects", NODE_STRING))
				text_join(&ids, "|",
				          without_default_namespace(
						  complete_id(reader, item, "effects")));
	power->effects = arena_adopt(&reader->loading->rules->memory, &ids);
	power->all_other_effects = read_flag(reader, object, "inverted");
	/* The built-in hits give only a few effects. */
	power->in_doubt = true;
}
