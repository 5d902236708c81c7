/* AttributeFix: the upper limits of four attributes, in each of its four layouts. */
#include "config/forge_cfg.h"
#include "load/import/import.h"
#include "support/arithmetic.h"

static const struct attribute {
	const char *name;
	const char *category; /* in attributefix.cfg */
	double least;
} attributes[MOB_CELLS - MOB_LIMIT] = {
	{"armor", "armor", 0},
	{"armor_toughness", "armortoughness", 0},
	{"max_health", "maxhealth", 1},
	{"attack_damage", "attackdamage", 0},
};

static bool is_off(const struct node *flag)
{
	double value = 1;

	if (flag && flag->text)
		return forge_cfg_flag(flag->text, &value) && value == 0;
	return flag && flag->kind == NODE_FLAG && flag->number == 0;
}

/* NULL if the file leaves that limit alone. */
static const struct node *find_limit(struct config_file *file, const struct attribute *attribute)
{
	const struct node *root = file->parsed.root;
	const char *name = file_name(file->path);

	if (ends_with(name, ".cfg")) {
		if (is_off(forge_cfg_find(root, attribute->category, "modifyMax")))
			return NULL;
		return forge_cfg_find(root, attribute->category, "max");
	}
	if (ends_with(name, ".toml")) {
		const struct node *table = node_get(
			root, arena_printf(&file->memory, "minecraft_generic_%s", attribute->name));

		return is_off(node_get(table, "enabled")) ? NULL : node_get(table, "max");
	}
	/* This layout has an `enabled` too, which the mod never reads. */
	if (strcmp(name, "attributefix.json") == 0) {
		const char *id =
			arena_printf(&file->memory, "minecraft:generic.%s", attribute->name);

		return node_get(node_get(node_get(node_get(root, "attributes"), id), "max"),
		                "value");
	}
	if (strcmp(name, arena_printf(&file->memory, "generic.%s.json", attribute->name)) != 0)
		return NULL;
	if (is_off(node_get(node_get(root, "modify_range"), "value")))
		return NULL;
	return node_get(node_get(root, "max"), "value");
}

static bool read_limit(struct import *import, const struct node *node,
                       const struct attribute *attribute, double *limit)
{
	*limit = node->number;
	bool is_number =
		node->text ? forge_cfg_number(node->text, limit) : node->kind == NODE_NUMBER;

	if (is_number && *limit >= attribute->least) {
		*limit = least(*limit, NUMBER_LIMIT);
		return true;
	}
	import_skip(import, node->line, "the limit is no number that the attribute can reach",
	            attribute->name);
	return false;
}

static void parse(struct config_file *file)
{
	if (ends_with(file->path, ".cfg"))
		parse_forge_cfg(file->bytes, &file->memory, &file->parsed);
	else if (ends_with(file->path, ".toml"))
		parse_toml(file->bytes, &file->memory, &file->parsed);
	else
		parse_json(file->bytes, JSON_LENIENT_GSON, &file->memory, &file->parsed);
}

static void give_to_every_row(struct import *import, const union value *limits, long line)
{
	import_take_mob(import, "player", "player", line);
	import_take_mob(import, "dummy", "dummy", line);
	for (size_t i = 0; i < import->mobs.count; i++) {
		struct mob_row *row = import_take_mob(import, import->mobs.items[i].name, "", line);

		for (size_t at = 0; at < COUNT_OF(attributes); at++)
			if (has_value(limits[at]))
				row->cells[MOB_LIMIT + at] = limits[at];
	}
}

void read_attribute_fix(struct import *import, struct config_file *file)
{
	union value limits[COUNT_OF(attributes)];
	long first_line = 0;

	parse(file);
	if (!file->parsed.root) {
		import_fail(import, file->parsed.error_line, file->parsed.error.message);
		return;
	}
	for (size_t at = 0; at < COUNT_OF(attributes); at++) {
		const struct node *node = find_limit(file, &attributes[at]);

		if (!node || !read_limit(import, node, &attributes[at], &limits[at].number))
			limits[at] = NO_VALUE;
		else if (first_line == 0 || node->line < first_line)
			first_line = node->line;
	}
	if (first_line > 0)
		give_to_every_row(import, limits, first_line);
}
