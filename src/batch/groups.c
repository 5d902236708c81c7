#include "batch/groups.h"

#include "support/memory.h"

#define GROUP_OF_ROSTERS "roster"

static bool is_input(const struct column *column, int slot)
{
	return column->role == COLUMN_INPUT && column->field->slot == slot;
}

static bool is_stat(const struct column *column, int slot)
{
	bool is_any_stat = column->role == COLUMN_ATTACKER || column->role == COLUMN_DEFENDER;

	return is_any_stat && column->field->slot == slot;
}

static bool holds_combatants(const struct column *column)
{
	return is_input(column, IN_ATTACKER) || is_input(column, IN_DEFENDER);
}

enum role column_move_owner(const struct column *column)
{
	if (is_input(column, IN_MOVE))
		return ATTACKER;
	if (is_stat(column, STAT_MOVE))
		return column->role == COLUMN_ATTACKER ? ATTACKER : DEFENDER;
	return ROLES;
}

bool column_has_groups(const struct column *column)
{
	const struct field *field = column->field;

	if (!field || column->role == COLUMN_EXPECT)
		return false;
	if (field->words.count > 0 || field->type == FIELD_FLAG || field->list_values)
		return true;
	return holds_combatants(column) || column_move_owner(column) != ROLES;
}

static bool is_member(const struct combatant *combatant, const char *group)
{
	if (combatant->problem)
		return false;
	if (same_name(group, GROUP_OF_ALL))
		return true;
	if (same_name(group, GROUP_OF_ROSTERS))
		return combatant->place->origin == ORIGIN_ROSTER;
	return combatant->groups && list_has(combatant->groups, group);
}

void group_combatants(const struct rules *rules, const char *name, struct strings *members)
{
	const struct name_map *all = &rules->roster.by_name;

	for (size_t i = 0; i < all->count; i++) {
		const struct combatant *combatant = all->items[i].value;

		if (is_member(combatant, name))
			PUSH(members, combatant->name);
	}
}

static void add_name(struct name_map *names, const char *name, struct arena *memory)
{
	if (name_map_get(names, name))
		return;
	char *copy = arena_string(memory, name);

	name_map_put(names, copy, copy);
}

void group_names(const struct rules *rules, struct name_map *names, struct arena *memory)
{
	const struct name_map *all = &rules->roster.by_name;
	char label[LIST_ITEM_SIZE];

	add_name(names, GROUP_OF_ALL, memory);
	for (size_t i = 0; i < all->count; i++) {
		const struct combatant *combatant = all->items[i].value;
		const char *labels = combatant->groups ? combatant->groups : "";

		if (combatant->problem)
			continue;
		if (is_member(combatant, GROUP_OF_ROSTERS))
			add_name(names, GROUP_OF_ROSTERS, memory);
		while (list_next(&labels, '|', label))
			add_name(names, label, memory);
	}
}

void group_moves(const struct rules *rules, const char *combatant, struct strings *moves)
{
	const struct combat *combat = rules->combat->combat;
	const struct combatant *found = *combatant ? roster_find(&rules->roster, combatant) : NULL;

	if (combat->moves_of && (found || !*combatant))
		combat->moves_of(rules, found, moves);
}

static bool refuse_group(const char *name, const struct rules *rules, struct arena *memory,
                         struct diag *diag)
{
	struct name_map names = {0};
	struct suggestion suggestion = {.typed = name};

	group_names(rules, &names, memory);
	for (size_t i = 0; i < names.count; i++)
		suggestion_offer(&suggestion, names.items[i].name);
	diag_set(diag, "the group \"@%.80s\" is unknown or empty", name);
	if (!suggestion_append(&suggestion, "@", diag))
		diag_append(diag, "; see `hitcalc list groups`");
	name_map_free(&names);
	return false;
}

static void add_every_value(const struct field *field, const struct rules *rules,
                            struct strings *values, struct arena *memory)
{
	if (field->list_values) {
		field->list_values(rules, values);
	} else if (field->type == FIELD_FLAG) {
		PUSH(values, "0");
		PUSH(values, "1");
	} else {
		for (size_t i = 0; i < field->words.count; i++) {
			const char *word = word_at(&field->words, i);

			PUSH(values, arena_copy(memory, word, strcspn(word, "|")));
		}
	}
}

bool group_members(const struct column *column, const char *name, const struct rules *rules,
                   struct strings *members, struct arena *memory, struct diag *diag)
{
	size_t before = members->count;

	if (holds_combatants(column)) {
		group_combatants(rules, name, members);
		return members->count > before || refuse_group(name, rules, memory, diag);
	}
	if (!same_name(name, GROUP_OF_ALL))
		return FAIL(diag, "the group \"@%.80s\" is unknown; this column has only @all",
		            name);
	add_every_value(column->field, rules, members, memory);
	return members->count > before || FAIL(diag, "the group @all is empty under these rules");
}
