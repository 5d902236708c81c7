/* CraftTweaker: top-level statements that remove an item's attribute, or add to it. */
#include "load/import/import.h"
#include "load/import/tokens.h"

enum { REMOVE_ARGUMENTS = 2, ADD_ARGUMENTS = 5, UUID_ARGUMENTS = 6 };

struct call {
	const char *item;
	long line;
	bool is_for_any_damage;
	bool adds;
	struct token *method;
	struct span arguments[UUID_ARGUMENTS];
	size_t count;
};

/* What follows the prefix, if the span is one such reference; else NULL. */
static const char *reference_after(struct span span, const char *prefix)
{
	const struct token *token = take_kind(&span, TOKEN_REFERENCE);

	if (!token || !span_is_empty(span) || !starts_with(token->text, prefix))
		return NULL;
	return token->text + strlen(prefix);
}

static bool read_call(struct span statement, struct call *call)
{
	const struct token *item = take_kind(&statement, TOKEN_REFERENCE);
	struct span inside;

	if (!item || !starts_with(item->text, "item:"))
		return false;
	*call = (struct call){item->text + strlen("item:"), .line = item->line};
	call->is_for_any_damage = take_text(&statement, ". anyDamage ( )");
	call->method = take_text(&statement, ".") ? take_kind(&statement, TOKEN_WORD) : NULL;
	if (!call->method || !take_brackets(&statement, "(", &inside) || !span_is_empty(statement))
		return false;
	while (call->count < UUID_ARGUMENTS && take_part(&inside, &call->arguments[call->count]))
		call->count++;
	if (!is_plain_id(call->item) || !span_is_empty(inside))
		return false;
	call->adds = strcmp(call->method->text, "addGlobalAttributeModifier") == 0;
	if (call->adds)
		return call->count >= ADD_ARGUMENTS;
	return strcmp(call->method->text, "removeGlobalAttribute") == 0 &&
	       call->count == REMOVE_ARGUMENTS;
}

/* GEAR_CELLS for an attribute that no hit depends on. */
static enum gear_cell cell_of(const char *attribute)
{
	for (enum gear_cell cell = GEAR_ARMOR; cell <= GEAR_ATTACK_SPEED; cell++)
		if (starts_with(attribute, "minecraft:") &&
		    strcmp(without_prefix(attribute + strlen("minecraft:"), "generic."),
		           gear_fields[cell].name) == 0)
			return cell;
	return GEAR_CELLS;
}

/* Returns why the call has no one slot that suits it, or NULL. */
static const char *read_slot(const struct import *import, const struct call *call,
                             enum gear_cell cell, enum gear_slot *slot)
{
	struct span last = call->arguments[call->count - 1];
	struct span list;
	struct span first;

	if (!take_brackets(&last, "[", &list))
		return "its slots are not written out";
	if (!take_part(&list, &first))
		return "it names no slot, so it does nothing in the game";
	if (!span_is_empty(list))
		return "it names several slots";
	const char *name = reference_after(first, "constant:minecraft:equipmentslot:");

	if (!name)
		name = reference_after(first, "equipmentslottype:");
	if (!name)
		return "its slots are not written out";
	int found = word_find(&gear_fields[GEAR_SLOT].words, name);
	enum gear_slot own = import_slot_of(import, call->item);

	*slot = found < 0 ? GEAR_ANYWHERE : (enum gear_slot)found;
	if (found < 0 || !gear_cell_counts_in(cell, *slot) ||
	    (own != GEAR_ANYWHERE && own != *slot))
		return "its slot does not suit the item or the stat";
	return NULL;
}

static bool is_addition(struct span operation)
{
	const char *name = reference_after(operation, "constant:minecraft:attribute/operation:");

	if (name)
		return same_name(name, "addition");
	return take_text(&operation, "AttributeOperation . ADDITION") && span_is_empty(operation);
}

/* Returns why the sum is not known, or NULL. */
static const char *find_sum(const struct import *import, const struct call *call,
                            enum gear_cell cell, double *sum)
{
	double amount;

	if (call->count == UUID_ARGUMENTS)
		return "a modifier with a UUID may replace another";
	if (!is_addition(call->arguments[3]))
		return "its operation is not an addition";
	if (!span_is_number(call->arguments[2], &amount))
		return "its amount is a variable or a sum";
	if (!import_cell_value(import, call->item, cell, sum))
		return "it adds to a value that is not known; give that with --items";
	*sum += amount;
	return NULL;
}

static void apply(struct import *import, const struct call *call, enum gear_cell cell)
{
	double number = gear_fields[cell].initial.number;
	enum gear_slot slot = GEAR_ANYWHERE;
	const char *obstacle = read_slot(import, call, cell, &slot);

	if (!obstacle && call->adds) {
		obstacle = find_sum(import, call, cell, &number);
		if (obstacle)
			import_forget_cell(import, call->item, cell);
	}
	if (obstacle) {
		import_skip(import, call->line, obstacle,
		            arena_printf(&import->memory, "%s of %s", gear_fields[cell].name,
		                         call->item));
		return;
	}
	struct gear_item *item = import_set_cell(import, call->item, cell, number, call->line);

	if (!item)
		return;
	gear_fill(item, GEAR_SLOT, (union value){slot}, item->places[cell]);
	if (!call->is_for_any_damage)
		gear_fill(item, GEAR_NOTE,
		          (union value){
				  .text = "with no anyDamage(), only an undamaged item changes"},
		          item->places[cell]);
}

void read_crafttweaker(struct import *import, struct script *script)
{
	struct span rest = {script, 0, script->count};
	struct span statement;
	struct call call;

	while (take_statement(&rest, &statement)) {
		if (!read_call(statement, &call))
			continue;
		const char *attribute = reference_after(call.arguments[0], "attribute:");

		if (!attribute)
			continue;
		for (size_t i = statement.start; i < statement.end; i++)
			script->items[i].is_taken = true;
		if (cell_of(attribute) != GEAR_CELLS)
			apply(import, &call, cell_of(attribute));
	}
}
