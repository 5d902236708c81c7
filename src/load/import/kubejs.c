/* KubeJS: literal assignments directly inside an event that modifies items. */
#include "load/import/import.h"
#include "load/import/tokens.h"

static const struct property {
	const char *name;
	enum gear_cell cell;
	double offset; /* from the item's modifier to what its tooltip shows */
} properties[] = {
	{"armorProtection", GEAR_ARMOR, 0},
	{"armorToughness", GEAR_TOUGHNESS, 0},
	{"armorKnockbackResistance", GEAR_KNOCKBACK_RESISTANCE, 0},
	{"attackDamage", GEAR_ATTACK_DAMAGE, 1},
	{"attackSpeed", GEAR_ATTACK_SPEED, 4},
};

/* A function with one parameter, and the call that it was given to. */
struct callback {
	const char *parameter;
	struct span body;
	const char *item; /* for e.modify() */
	long line;
};

typedef void part_reader(struct import *import, const struct callback *within, struct span part);

static bool read_callback(struct span span, struct callback *callback)
{
	bool is_function = take_text(&span, "function");
	bool has_brackets = take_text(&span, "(");
	const struct token *parameter = take_kind(&span, TOKEN_WORD);

	if (!parameter || (has_brackets && !take_text(&span, ")")))
		return false;
	if (!is_function && !take_text(&span, "=>"))
		return false;
	callback->parameter = parameter->text;
	callback->body = span;
	return !take_brackets(&span, "{", &callback->body) || span_is_empty(span);
}

static bool starts_with_any(struct span span, const char *const *words, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (take_text(&span, words[i]))
			return true;
	return false;
}

static bool may_leave(struct span statement)
{
	for (; !span_is_empty(statement); statement.start++)
		if (take_text(&statement, "return") || take_text(&statement, "throw"))
			return true;
	return false;
}

/* Visits each expression that is sure to run. */
static void read_body(struct import *import, const struct callback *callback, part_reader *read)
{
	static const char *const keywords[] = {"if",     "else", "for",   "while",  "do",
	                                       "switch", "try",  "catch", "return", "throw"};
	struct span body = callback->body;
	struct span statement;
	struct span part;

	while (take_statement(&body, &statement)) {
		if (starts_with_any(statement, keywords, COUNT_OF(keywords))) {
			if (may_leave(statement))
				return;
			continue;
		}
		while (take_part(&statement, &part))
			read(import, callback, part);
	}
}

static void read_assignment(struct import *import, const struct callback *within, struct span part)
{
	if (!take_text(&part, within->parameter) || !take_text(&part, "."))
		return;
	struct token *name = take_kind(&part, TOKEN_WORD);
	double number;

	for (size_t i = 0; name && i < COUNT_OF(properties); i++) {
		const struct property *property = &properties[i];

		if (strcmp(name->text, property->name) != 0)
			continue;
		name->is_taken = take_text(&part, "=") && span_is_number(part, &number);
		if (name->is_taken)
			import_set_cell(import, within->item, property->cell,
			                number + property->offset, within->line);
		else
			import_forget_cell(import, within->item, property->cell);
	}
}

static void read_modify(struct import *import, const struct callback *within, struct span part)
{
	const struct token *first = &part.script->items[part.start];
	struct span arguments;
	struct callback callback;

	if (!take_text(&part, within->parameter) || !take_text(&part, ". modify"))
		return;
	if (!take_brackets(&part, "(", &arguments) || !span_is_empty(part))
		return;
	const struct token *item = take_kind(&arguments, TOKEN_STRING);

	if (!item || !is_plain_id(item->text) || !take_text(&arguments, ","))
		return;
	if (!read_callback(arguments, &callback))
		return;
	callback.item = item->text;
	callback.line = first->line;
	read_body(import, &callback, read_assignment);
}

static void read_event(struct import *import, const struct callback *within, struct span part)
{
	bool is_old = take_text(&part, "onEvent");
	struct span arguments;
	struct callback callback;

	(void)within;
	if (!is_old && !take_text(&part, "ItemEvents . modification"))
		return;
	if (!take_brackets(&part, "(", &arguments) || !span_is_empty(part))
		return;
	if (is_old) {
		const struct token *event = take_kind(&arguments, TOKEN_STRING);

		if (!event || strcmp(event->text, "item.modification") != 0)
			return;
		take_text(&arguments, ",");
	}
	if (read_callback(arguments, &callback))
		read_body(import, &callback, read_modify);
}

void read_kubejs(struct import *import, struct script *script)
{
	read_body(import, &(struct callback){.body = {script, 0, script->count}}, read_event);
}
