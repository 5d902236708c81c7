/* Which of a pack's files are imported, and in what order. */
#include "load/import/import.h"
#include "load/import/tokens.h"

#include <stdlib.h>

static const char *const attribute_fix_files[] = {
	"config/attributefix.cfg",
	"config/attributefix-common.toml",
	"config/attributefix.json",
	"config/attributefix/minecraft/generic.armor.json",
	"config/attributefix/minecraft/generic.armor_toughness.json",
	"config/attributefix/minecraft/generic.max_health.json",
	"config/attributefix/minecraft/generic.attack_damage.json",
};

struct pack {
	struct import *import;
	const struct file_tree *tree;
	const char *root;
	enum language language; /* of the scripts being gathered */
	struct {
		struct script *items;
		size_t count;
		size_t capacity;
	} scripts;
};

static const char *path_from_root(const struct pack *pack, const char *path)
{
	const char *inside = path + strlen(pack->root);

	return inside + (*inside == '/');
}

/* Needs config_file_free() either way. A failure is recorded. */
static bool read_text(struct pack *pack, const char *path, struct config_file *file)
{
	struct import *import = pack->import;
	struct diag why;
	bool read = config_file_read(file, pack->tree, path, &why);

	if (read && strlen(file->bytes) == file->length)
		return true;
	import_begin_file(import, path_from_root(pack, path));
	if (read)
		diag_set(&why, "%s: this is not text", path);
	import->files.items[import->files.count - 1].problem =
		arena_string(&import->memory, why.message);
	return false;
}

static void read_config(struct pack *pack, const char *name,
                        void (*read)(struct import *import, struct config_file *file))
{
	const char *path = path_join(pack->root, name, &pack->import->memory);
	struct config_file file;

	if (tree_kind(pack->tree, path) == ENTRY_MISSING)
		return;
	if (read_text(pack, path, &file)) {
		import_begin_file(pack->import, name);
		read(pack->import, &file);
	}
	config_file_free(&file);
}

static bool gather_script(const char *path, void *context)
{
	struct pack *pack = context;
	struct config_file file;

	if (!ends_with(path, pack->language == JAVASCRIPT ? ".js" : ".zs"))
		return true;
	if (read_text(pack, path, &file) && may_name_a_stat(file.bytes)) {
		struct script script;

		script_split(&script, file.bytes, pack->language);
		script.path = arena_string(&script.memory, path_from_root(pack, path));
		PUSH(&pack->scripts, script);
	}
	config_file_free(&file);
	return true;
}

static int compare_scripts(const void *left, const void *right)
{
	const struct script *a = left;
	const struct script *b = right;

	if (a->priority != b->priority)
		return a->priority > b->priority ? -1 : 1;
	return strcmp(a->path, b->path);
}

static void read_script(struct import *import, struct script *script)
{
	if (script->is_ignored)
		return;
	import_begin_file(import, script->path);
	if (script->condition) {
		import_skip(import, script->condition_line,
		            "the whole script depends on a directive", script->condition);
		return;
	}
	if (script->error) {
		import_fail(import, script->error_line, script->error);
		return;
	}
	if (script->language == JAVASCRIPT)
		read_kubejs(import, script);
	else
		read_crafttweaker(import, script);
	skip_other_uses(import, script);
}

static bool read_scripts(struct pack *pack, const char *name, enum language language,
                         struct diag *diag)
{
	const char *folder = path_join(pack->root, name, &pack->import->memory);

	if (tree_kind(pack->tree, folder) != ENTRY_FOLDER)
		return true;
	pack->language = language;
	bool searched = tree_search(pack->tree, folder, gather_script, pack, diag);

	if (pack->scripts.count > 1)
		qsort(pack->scripts.items, pack->scripts.count, sizeof(struct script),
		      compare_scripts);
	for (size_t i = 0; i < pack->scripts.count; i++) {
		read_script(pack->import, &pack->scripts.items[i]);
		script_free(&pack->scripts.items[i]);
	}
	free(pack->scripts.items);
	memset(&pack->scripts, 0, sizeof(pack->scripts));
	return searched;
}

void skip_other_uses(struct import *import, const struct script *script)
{
	long last_line = 0;

	for (size_t i = 0; i < script->count; i++) {
		const struct token *token = &script->items[i];

		if (token->is_taken || token->line == last_line || !token_names_a_stat(token))
			continue;
		import_skip(
			import, token->line,
			"it is in a loop, function or condition, or has a variable, sum, tag or "
			"pattern",
			token->text);
		last_line = token->line;
	}
}

bool import_pack(struct import *import, const struct file_tree *tree, const char *root,
                 struct diag *diag)
{
	struct pack pack = {import, tree, .root = root};

	read_config(&pack, "config/materialchanger.cfg", read_material_changer);
	if (!read_scripts(&pack, "kubejs/startup_scripts", JAVASCRIPT, diag))
		return false;
	if (!read_scripts(&pack, "scripts", ZENSCRIPT, diag))
		return false;
	import_finish_items(import);
	read_config(&pack, "config/incontrol/spawn.json", read_in_control);
	for (size_t i = 0; i < COUNT_OF(attribute_fix_files); i++)
		read_config(&pack, attribute_fix_files[i], read_attribute_fix);
	return true;
}
