/* In Control: spawn rules that change a mob's stats or hand it gear. Each rule and mob is a row. */
#include "config/forge_cfg.h"
#include "data/minecraft_ids.h"
#include "load/import/import.h"
#include "support/arithmetic.h"
#include "support/glob.h"

#include <stdlib.h>

#define NO_CONDITIONS "mob|result|continue|onjoin|when|speed*|followrange*"

enum operation { SETS, MULTIPLIES, ADDS, OPERATIONS };

static const char *const operation_endings[OPERATIONS] = {"set", "multiply", "add"};
static const char *const stat_keys[MOB_GEAR] = {
	"health", "damage", "armor", "armortoughness", "knockback", "knockbackresistance"};
static const char *const gear_keys[GEAR_ANYWHERE] = {"armorhelmet", "armorchest", "armorlegs",
                                                     "armorboots", "helditem"};

static const struct other_word names_of_1_12[] = {
	{"vindication_illager", "vindicator"}, {"evocation_illager", "evoker"},
	{"villager_golem", "iron_golem"},      {"snowman", "snow_golem"},
	{"zombie_pigman", "zombified_piglin"},
};

struct rule {
	const struct node *node;
	size_t number;
	union value amounts[MOB_GEAR][OPERATIONS];
	const char *gear[GEAR_ANYWHERE];
	bool changes_something;
	bool has_conditions;
	struct text note;
	struct text unknown_mobs;
};

struct reading {
	struct import *import;
	struct name_map claimed; /* the mobs of the earlier rules that count */
	bool all_are_claimed;    /* one of those rules had no `mob` */
};

static void skip(struct import *import, const struct rule *rule, long line, const char *reason,
                 const char *subject)
{
	import_skip(import, line, reason,
	            arena_printf(&import->memory, "rule %zu: %s", rule->number, subject));
}

static union value *find_amount(struct rule *rule, const char *key)
{
	for (int stat = 0; stat < MOB_GEAR; stat++)
		for (int at = 0; at < OPERATIONS; at++)
			if (starts_with(key, stat_keys[stat]) &&
			    strcmp(key + strlen(stat_keys[stat]), operation_endings[at]) == 0)
				return &rule->amounts[stat][at];
	return NULL;
}

static bool read_amount(struct import *import, struct rule *rule, const struct node *member)
{
	union value *amount = find_amount(rule, member->key);
	double number = member->number;

	if (!amount)
		return false;
	bool is_number = member->text ? forge_cfg_number(member->text, &number)
	                              : member->kind == NODE_NUMBER;

	if (is_number && fabs(number) <= NUMBER_LIMIT) {
		amount->number = number;
		rule->changes_something = true;
	} else {
		skip(import, rule, member->line, "the value is not a number within 1e12",
		     member->key);
	}
	return true;
}

static bool is_known_item(const struct import *import, const char *id, enum gear_slot slot)
{
	enum gear_slot own = import_slot_of(import, id);

	if (!name_map_get(&import->items.items, id) &&
	    !name_map_get(&import->known->gear->items, id))
		return false;
	return own == slot || own == GEAR_ANYWHERE;
}

static bool read_gear(struct import *import, struct rule *rule, const struct node *member)
{
	const struct node *only =
		member->kind == NODE_ARRAY && member->count == 1 ? member->children : member;
	const char *id = only->text ? without_default_namespace(only->text) : "";

	for (enum gear_slot slot = 0; slot < GEAR_ANYWHERE; slot++) {
		if (strcmp(member->key, gear_keys[slot]) != 0)
			continue;
		if (is_known_item(import, id, slot)) {
			rule->gear[slot] = arena_string(&import->memory, id);
			rule->changes_something = true;
		} else {
			skip(import, rule, member->line,
			     "the gear is not one known item for that slot", member->key);
		}
		return true;
	}
	return false;
}

static void read_other_key(struct import *import, struct rule *rule, const struct node *member)
{
	if (strcmp(member->key, "mob") == 0)
		return;
	if (globs_match("nbt|potion*", member->key))
		skip(import, rule, member->line, "NBT and potions are not imported", member->key);
	rule->has_conditions |= !globs_match(NO_CONDITIONS, member->key);
	text_join(&rule->note, "; ", member->key);
	text_put(&rule->note, '=');
	if (member->text)
		text_add(&rule->note, member->text);
	else
		node_write(member, &rule->note);
}

static void read_keys(struct import *import, struct rule *rule)
{
	for (int stat = 0; stat < MOB_GEAR; stat++)
		for (int at = 0; at < OPERATIONS; at++)
			rule->amounts[stat][at] = NO_VALUE;
	FOR_EACH_CHILD(member, rule->node)
		if (!read_amount(import, rule, member) && !read_gear(import, rule, member))
			read_other_key(import, rule, member);
	for (int stat = 0; stat < MOB_GEAR; stat++) {
		union value *amounts = rule->amounts[stat];

		if (!has_value(amounts[SETS]))
			continue;
		if (!has_value(amounts[MULTIPLIES]) && !has_value(amounts[ADDS]))
			continue;
		skip(import, rule, rule->node->line,
		     "the mod's versions differ where a stat is both set and multiplied or added "
		     "to",
		     stat_keys[stat]);
		amounts[SETS] = amounts[MULTIPLIES] = amounts[ADDS] = NO_VALUE;
	}
}

/* NO_VALUE if the rule leaves it as it is. `base` is NULL for a mob that is not known. */
static union value changed_stat(const struct import *import, const struct rule *rule,
                                const struct combatant *base, int stat)
{
	const union value *amounts = rule->amounts[stat];
	int slot = mob_cell_stats[stat];

	if (!base)
		return has_value(amounts[SETS]) ? (union value){most(amounts[SETS].number, 0)}
		                                : NO_VALUE;
	const struct stated *stated = combatant_stat(base, slot);
	double before = stated ? stated->value.number : import->known->stat_defaults[slot].number;
	double after = has_value(amounts[SETS]) ? amounts[SETS].number : before;

	if (has_value(amounts[MULTIPLIES]))
		after *= amounts[MULTIPLIES].number;
	if (has_value(amounts[ADDS]))
		after += amounts[ADDS].number;
	/* Such a mob lacks the attribute. */
	if (after == before || (stat == MOB_ATTACK_DAMAGE && before == 0))
		return NO_VALUE;
	return (union value){without_noise(clamp(after, 0, NUMBER_LIMIT))};
}

/* Stated, because a mob with another attack_damage would otherwise fall back on melee. */
static union value usual_move(const struct combatant *base)
{
	const struct stated *entity = combatant_stat(base, STAT_ENTITY);

	if (!entity || combatant_stat(base, STAT_MOVE))
		return NO_VALUE;
	if (combatant_stat(base, MC_WEAPON) || combatant_stat(base, MC_DAMAGE_TYPE))
		return NO_VALUE;
	for (size_t i = 0; i < COUNT_OF(mob_moves); i++)
		if (mob_moves[i].usual && id_list_has(mob_moves[i].mob, entity->value.text))
			return (union value){.text = mob_moves[i].name};
	return NO_VALUE;
}

static bool applies_always(const struct reading *reading, const struct rule *rule, const char *mob)
{
	const struct node *on_join = node_get(rule->node, "onjoin");
	const char *when = node_string(rule->node, "when");

	if (rule->has_conditions || reading->all_are_claimed ||
	    name_map_get(&reading->claimed, mob))
		return false;
	return when ? same_name(when, "onjoin")
	            : node_is(on_join, NODE_FLAG) && on_join->number != 0;
}

static bool needs_a_base(const struct rule *rule)
{
	for (int stat = 0; stat < MOB_GEAR; stat++)
		if (has_value(rule->amounts[stat][MULTIPLIES]) ||
		    has_value(rule->amounts[stat][ADDS]))
			return true;
	return false;
}

static void add_row(struct reading *reading, struct rule *rule, const char *mob)
{
	struct import *import = reading->import;
	const struct combatant *base = name_map_get(&import->known->roster.by_name, mob);
	union value cells[MOB_MOVE];
	bool changes = false;

	for (int stat = 0; stat < MOB_GEAR; stat++) {
		cells[stat] = changed_stat(import, rule, base, stat);
		changes |= has_value(cells[stat]);
	}
	if (!base && (!changes || needs_a_base(rule)))
		text_join(&rule->unknown_mobs, ", ", mob);
	for (enum gear_slot slot = 0; slot < GEAR_ANYWHERE; slot++) {
		cells[MOB_GEAR + slot] =
			rule->gear[slot] ? (union value){.text = rule->gear[slot]} : NO_VALUE;
		changes |= base && rule->gear[slot];
	}
	if (!changes)
		return;
	const char *name = applies_always(reading, rule, mob)
	                           ? mob
	                           : arena_printf(&import->memory, "%s_rule%zu", mob, rule->number);
	struct mob_row *row = import_take_mob(import, name, base ? mob : "dummy", rule->node->line);

	memcpy(row->cells, cells, sizeof(cells));
	if (base && !rule->gear[GEAR_HAND])
		row->cells[MOB_MOVE] = usual_move(base);
	row->note = arena_string(&import->memory, text_string(&rule->note));
}

/* Of a string, or of a list of them. */
static void add_strings(const struct node *node, struct strings *strings)
{
	if (node->text)
		PUSH(strings, node->text);
	FOR_EACH_CHILD(item, node)
		if (item->text)
			PUSH(strings, item->text);
}

static const char *name_of_today(const char *id)
{
	id = without_default_namespace(id);
	for (size_t i = 0; i < COUNT_OF(names_of_1_12); i++)
		if (same_name(id, names_of_1_12[i].typed))
			return names_of_1_12[i].meant;
	return id;
}

static bool is_of_a_mod(const struct combatant *mob, const struct strings *mods)
{
	const char *colon = strchr(mob->name, ':');

	for (size_t i = 0; i < mods->count; i++) {
		const char *mod = mods->items[i];

		if (colon && starts_with(mob->name, mod) && mob->name + strlen(mod) == colon)
			return true;
		if (strcmp(mod, "minecraft") != 0 || list_has("player|dummy", mob->name))
			continue;
		for (size_t at = 0; at < COUNT_OF(mobs); at++)
			if (same_name(mob->name, mobs[at].name))
				return true;
	}
	return false;
}

static bool is_hostile(const struct combatant *mob)
{
	for (size_t at = 0; at < COUNT_OF(mobs); at++)
		if (same_name(mob->name, mobs[at].name))
			return mob->groups && list_has(mob->groups, "hostile");
	return false;
}

static void select_mobs(const struct import *import, const struct node *rule,
                        struct strings *chosen)
{
	const struct name_map *known = &import->known->roster.by_name;
	const struct node *hostile = node_get(rule, "hostile");
	bool wants_hostile = node_is(hostile, NODE_FLAG) && hostile->number != 0;
	struct strings mods = {0};

	if (node_get(rule, "mob")) {
		add_strings(node_get(rule, "mob"), chosen);
		for (size_t i = 0; i < chosen->count; i++)
			chosen->items[i] = name_of_today(chosen->items[i]);
		return;
	}
	if (node_get(rule, "mod"))
		add_strings(node_get(rule, "mod"), &mods);
	for (size_t i = 0; i < known->count; i++) {
		const struct combatant *mob = known->items[i].value;

		if (node_get(rule, "mod") ? is_of_a_mod(mob, &mods)
		                          : wants_hostile && is_hostile(mob))
			PUSH(chosen, mob->name);
	}
	free(mods.items);
}

static void read_rule(struct reading *reading, struct rule *rule)
{
	struct import *import = reading->import;
	long line = rule->node->line;
	struct strings chosen = {0};
	struct name_map done = {0};

	read_keys(import, rule);
	select_mobs(import, rule->node, &chosen);
	if (rule->changes_something && chosen.count == 0)
		skip(import, rule, line, "the rule selects no known mob by mob, mod or hostile",
		     text_string(&rule->note));
	for (size_t i = 0; i < chosen.count; i++) {
		const char *mob = chosen.items[i];

		if (name_map_get(&done, mob))
			continue;
		if (rule->changes_something && is_plain_id(mob))
			add_row(reading, rule, mob);
		else if (rule->changes_something)
			text_join(&rule->unknown_mobs, ", ", mob);
		name_map_put(&done, mob, reading);
		name_map_put(&reading->claimed, mob, reading);
	}
	if (rule->unknown_mobs.length > 0)
		skip(import, rule, line, "the mob's own stats are not known; give them with -r",
		     text_string(&rule->unknown_mobs));
	reading->all_are_claimed |= !node_get(rule->node, "mob");
	name_map_free(&done);
	free(chosen.items);
}

static bool counts(const struct node *rule)
{
	const char *result = node_string(rule, "result");

	return rule->kind == NODE_OBJECT && (!result || list_has("allow|default", result));
}

void read_in_control(struct import *import, struct config_file *file)
{
	struct reading reading = {.import = import};
	const struct parsed *parsed = &file->parsed;
	size_t number = 0;

	if (!file->bytes[strspn(file->bytes, " \t\r\n")])
		return;
	parse_json(file->bytes, JSON_LENIENT_GSON | JSON_ANY_ENCODING, &file->memory,
	           &file->parsed);
	if (!node_is(parsed->root, NODE_ARRAY)) {
		if (parsed->root)
			import_fail(import, 1, "this must be a list of rules");
		else
			import_fail(import, parsed->error_line, parsed->error.message);
		return;
	}
	FOR_EACH_CHILD(node, parsed->root) {
		struct rule rule = {node, .number = ++number};

		if (counts(node))
			read_rule(&reading, &rule);
		text_free(&rule.note);
		text_free(&rule.unknown_mobs);
	}
	name_map_free(&reading.claimed);
}
