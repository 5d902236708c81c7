/* Material Changer: a list of PROPERTY;ITEM;N. */
#include "config/forge_cfg.h"
#include "load/import/import.h"

#include <strings.h>

static const struct property {
	const char *name;
	enum gear_cell cell;
	bool is_truncated;
	const char *refused_for; /* a word of the item's name; or NULL */
} properties[] = {
	{"ARMOR_PROTECTION", GEAR_ARMOR, true, NULL},
	{"ARMOR_TOUGHNESS", GEAR_TOUGHNESS, true, NULL},
	{"ATTACK_DAMAGE", GEAR_ATTACK_DAMAGE, false, "hoe"},
	{"ATTACK_SPEED", GEAR_ATTACK_SPEED, false, "sword"},
};

static bool has_word(const char *item, const char *word)
{
	const char *words = without_namespace(item);
	char each[LIST_ITEM_SIZE];

	while (list_next(&words, '_', each))
		if (strcasecmp(each, word) == 0)
			return true;
	return false;
}

static void apply(struct import *import, const struct property *property, char *rest,
                  const struct node *entry)
{
	const char *item = rest ? strsep(&rest, ";") : "";
	const char *amount = rest ? strsep(&rest, ";") : "";
	double number;

	if (!is_plain_id(item) || !forge_cfg_number(amount, &number) || (rest && *rest))
		import_skip(import, entry->line, "the entry is not PROPERTY;ITEM;NUMBER",
		            entry->text);
	else if (property->refused_for && has_word(item, property->refused_for))
		import_skip(import, entry->line,
		            "the mod refuses a sword's speed and a hoe's damage", entry->text);
	else
		import_set_cell(import, item, property->cell,
		                property->is_truncated ? trunc(number) : number, entry->line);
}

static void read_entry(struct import *import, const struct node *entry)
{
	struct text packed = {0};

	for (const char *at = entry->text; *at; at++)
		if (*at != ' ')
			text_put(&packed, *at);
	char *rest = arena_adopt(&import->memory, &packed);
	const char *name = strsep(&rest, ";");

	for (size_t i = 0; i < COUNT_OF(properties); i++)
		if (strcasecmp(name, properties[i].name) == 0)
			apply(import, &properties[i], rest, entry);
}

void read_material_changer(struct import *import, struct config_file *file)
{
	const struct parsed *parsed = &file->parsed;

	parse_forge_cfg(file->bytes, &file->memory, &file->parsed);
	if (!parsed->root) {
		import_fail(import, parsed->error_line, parsed->error.message);
		return;
	}
	const struct node *list = forge_cfg_find(parsed->root, "changer", "changer");

	if (!node_is(list, NODE_ARRAY)) {
		import_skip(import, list ? list->line : 1, "the list of changes is missing",
		            "changer");
		return;
	}
	FOR_EACH_CHILD(entry, list)
		read_entry(import, entry);
}
