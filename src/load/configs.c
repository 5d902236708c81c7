#include "load/configs.h"

#include "config/file_tree.h"
#include "support/memory.h"

#include <stdlib.h>
#include <strings.h>

struct search {
	struct configs *configs;
	const struct catalog *catalog;
	const struct file_tree *tree;
	struct warnings *warnings;
	struct diag *diag;
	struct diag refusal; /* of the last file that was ours but unusable */
};

/* The system whose file the path marks it as, or NULL. */
static const struct system *expected_by(const struct catalog *catalog, const char *path)
{
	FOR_EACH_SYSTEM(system, catalog)
		if (system->loader && system->loader->expects(path))
			return system;
	return NULL;
}

static bool find_claim(const struct catalog *catalog, struct claimed *claimed)
{
	FOR_EACH_SYSTEM(system, catalog) {
		claimed->system = system;
		claimed->claim = (struct claim){.edition = -1};
		if (system->loader && system->loader->recognises(claimed->file, &claimed->claim))
			return true;
	}
	return false;
}

static bool refuse_unclaimed(const struct config_file *file, struct diag *diag)
{
	static const char *const syntaxes[] = {
		[CONFIG_JSON] = "JSON", [CONFIG_TOML] = "TOML", [CONFIG_FORGE] = "Forge config"};

	if (file->syntax != CONFIG_OTHER && !file->parsed.root)
		return FAIL(diag, "%s:%ld: broken %s: %s", file->path, file->parsed.error_line,
		            syntaxes[file->syntax], file->parsed.error.message);
	if (file->bytes[strspn(file->bytes, " \t\r\n")] == '\0')
		return FAIL(diag, "%s: the file is empty", file->path);
	return FAIL(diag,
	            "%s: this is not a config file of any game that hitcalc knows; for an OpenBOR "
	            "model, give its module's folder",
	            file->path);
}

void configs_drop_file(struct config_file *file)
{
	config_file_free(file);
	free(file);
}

struct config_file *configs_read_file(const struct file_tree *tree, const char *path,
                                      struct diag *diag)
{
	struct config_file *file = allocate(1, sizeof(*file));

	if (!config_file_read(file, tree, path, diag)) {
		configs_drop_file(file);
		return NULL;
	}
	file->named = true;
	config_file_parse(file);
	return file;
}

static bool take_claimed(struct configs *configs, const struct catalog *catalog,
                         struct claimed *claimed, struct diag *diag)
{
	if (!find_claim(catalog, claimed)) {
		claimed->system = NULL;
		return refuse_unclaimed(claimed->file, diag);
	}
	if (claimed->claim.refusal)
		return FAIL(diag, "%s: %s", claimed->file->path, claimed->claim.refusal);
	PUSH(configs, *claimed);
	return true;
}

bool configs_claim(struct configs *configs, const struct catalog *catalog, struct config_file *file,
                   struct diag *diag)
{
	return take_claimed(configs, catalog, &(struct claimed){.file = file}, diag);
}

/* In a folder, other mods' files are none of our business, even broken ones. */
static bool consider(struct search *search, const char *path)
{
	struct claimed claimed = {.file = configs_read_file(search->tree, path, search->diag)};

	if (claimed.file) {
		claimed.file->named = false;
		if (take_claimed(search->configs, search->catalog, &claimed, search->diag))
			return true;
		configs_drop_file(claimed.file);
	}
	if (claimed.system) {
		search->refusal = *search->diag;
		return true;
	}
	const struct system *owner = expected_by(search->catalog, path);

	/* A data pack loads without its bad files. */
	if (owner && owner->powers)
		warn(search->warnings, "%s; it is skipped", search->diag->message);
	return !owner || owner->powers;
}

static bool add_file(struct configs *configs, const struct catalog *catalog,
                     const struct file_tree *tree, const char *path, struct diag *diag)
{
	struct config_file *file = configs_read_file(tree, path, diag);
	bool claimed = file && configs_claim(configs, catalog, file, diag);

	if (file && !claimed)
		configs_drop_file(file);
	return claimed;
}

static bool visit(const char *path, void *context)
{
	static const char *const endings[] = {".json", ".json5", ".jsonc", ".toml"};
	struct search *search = context;
	const char *ending = strrchr(file_name(path), '.');
	bool likely = expected_by(search->catalog, path) != NULL;

	for (size_t i = 0; ending && i < COUNT_OF(endings); i++)
		likely |= strcasecmp(ending, endings[i]) == 0;
	return !likely || consider(search, path);
}

static bool has_own_file(const struct configs *configs, size_t first)
{
	for (size_t i = first; i < configs->count; i++)
		if (configs->items[i].claim.turns_on && configs->items[i].system->combat)
			return true;
	return false;
}

bool configs_add(struct configs *configs, const struct catalog *catalog,
                 const struct file_tree *tree, const char *path, struct warnings *warnings,
                 struct diag *diag)
{
	struct search search = {.configs = configs,
	                        .catalog = catalog,
	                        .tree = tree,
	                        .warnings = warnings,
	                        .diag = diag};
	size_t before = configs->count;

	if (tree_kind(tree, path) != ENTRY_FOLDER)
		return add_file(configs, catalog, tree, path, diag);
	if (!tree_search(tree, path, visit, &search, diag))
		return false;
	/* An upgraded pack often keeps the old file beside the one that the game now reads. */
	if (search.refusal.message[0] && !has_own_file(configs, before))
		return FAIL(diag, "%s", search.refusal.message);
	if (search.refusal.message[0])
		warn(warnings, "%s; it is skipped", search.refusal.message);
	return true;
}

void configs_select(const struct configs *configs, bool choose, struct selection *selection)
{
	for (size_t i = 0; i < configs->count; i++) {
		const struct claimed *claimed = &configs->items[i];
		int id = claimed->system->id;
		bool too_late = claimed->claim.yields && selection->edition_claimed[id];

		if (claimed->claim.edition >= 0 && !selection->edition_stated[id] && !too_late) {
			selection->edition[id] = claimed->claim.edition;
			selection->edition_claimed[id] = true;
		}
		if (choose && claimed->claim.turns_on)
			selection->chosen[id] = true;
	}
}

bool configs_load(const struct configs *configs, struct rules *rules, struct warnings *warnings,
                  struct diag *diag)
{
	bool was_skipped[SYSTEM_LIMIT] = {false};

	for (size_t i = 0; i < configs->count; i++) {
		const struct claimed *claimed = &configs->items[i];
		struct loading loading = {rules, claimed->system, claimed->file, warnings, diag};
		int id = claimed->system->id;

		if (rules->is_on[id] && !claimed->system->loader->load(&loading))
			return false;
		/* One warning speaks for all of a system's files in a folder. */
		if (rules->is_on[id] || (was_skipped[id] && !claimed->file->named))
			continue;
		loading_warn(&loading, 0, "skipped, because %s is not among the systems",
		             claimed->system->name);
		was_skipped[id] = true;
	}
	return true;
}

void configs_free(struct configs *configs)
{
	for (size_t i = 0; i < configs->count; i++)
		configs_drop_file(configs->items[i].file);
	free(configs->items);
}
