/* Tells the files of the mod's config folder apart, and picks the edition. */
#include "systems/dragonminez/load.h"

#include "support/glob.h"
#include "support/hash.h"

#include <stdlib.h>
#include <strings.h>

/* In a folder, another mod's file may happen to share a key or two. */
enum { TELLING_KEYS = 3 };

#define FOLDER "dragonminez/"

static bool load_addon_class(struct loading *loading, const struct node *root);
static bool load_event(struct loading *loading, const struct node *root);

/* These are not read, so nothing in them is checked. */
static const struct section addon_class_file = {NULL, load_addon_class};
static const struct section event_file = {NULL, load_event};
static const struct section irrelevant_file = {NULL, NULL};

static const struct file_kind {
	const char *paths; /* inside the mod's folder */
	const struct section *section;
	bool must_parse; /* broken syntax is an error, rather than a warning */
} file_kinds[] = {
	{"combat.json", &combat_file, true},
	{"general-server.json", &server_file, true},
	{"races/*/stats.json", &race_file, true},
	{"races/*/character.json", &character_file, false},
	{"races/*/forms/*.json|forms/*.json", &forms_file, false},
	{"techniques.json", &techniques_file, false},
	{"entities.json", &entities_file, false},
	{"classes/*.json", &addon_class_file, false},
	{"raids/**/*.json|tournaments/**/*.json", &event_file, false},
};

/* What follows the last folder with the mod's name, unless that is a data pack's; or NULL. */
static const char *after_named_folder(const char *path)
{
	const char *last = NULL;

	for (const char *at = strstr(path, FOLDER); at; at = strstr(at + 1, FOLDER))
		last = at;
	if (!last || last == path)
		return last ? last + strlen(FOLDER) : NULL;
	const char *in_data_pack = strstr(path, "data/" FOLDER);

	return in_data_pack && in_data_pack + strlen("data/") == last ? NULL
	                                                              : last + strlen(FOLDER);
}

static const struct file_kind *kind_at(const char *inside)
{
	for (size_t i = 0; inside && i < COUNT_OF(file_kinds); i++)
		if (globs_match(file_kinds[i].paths, inside))
			return &file_kinds[i];
	return NULL;
}

/* Whether the folder that the file's path begins with has the mod's main files. */
static bool has_the_layout(const struct config_file *file, size_t folder_length)
{
	struct arena memory = {0};
	const char *folder = arena_copy(&memory, file->path, folder_length);
	const char *combat = path_join(folder, "combat.json", &memory);
	const char *server = path_join(folder, "general-server.json", &memory);
	const char *races = path_join(folder, "races", &memory);
	bool has_server = tree_kind(file->tree, server) == ENTRY_FILE;
	bool has_races = tree_kind(file->tree, races) == ENTRY_FOLDER;
	bool has_combat = tree_kind(file->tree, combat) == ENTRY_FILE;

	arena_free(&memory);
	return has_combat + has_server + has_races >= 2;
}

/*
 * The path from the mod's folder; or NULL. A copy of that folder, a checkout of it or "." has
 * another name, and is told by what it holds.
 */
static const char *path_inside(const struct config_file *file)
{
	const char *path = file->path;
	const char *named = after_named_folder(path);

	if (kind_at(named) || (named && strstr(path, "config/" FOLDER)))
		return named;
	for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/'))
		if (kind_at(slash + 1) && has_the_layout(file, (size_t)(slash + 1 - path)))
			return slash + 1;
	return named;
}

static bool expects(const char *path)
{
	const struct file_kind *kind = kind_at(after_named_folder(path));

	return kind && kind->must_parse;
}

static bool has_scalings(const struct node *classes)
{
	FOR_EACH_CHILD(class, classes)
		if (node_get(class, "statScaling"))
			return true;
	return false;
}

static bool has_gameplay_key(const struct node *gameplay)
{
	static const char *const keys[] = {"maxValue",
	                                   "maxLevelValueInsteadOfStats",
	                                   "defCurveKnee",
	                                   "vitCurveKnee",
	                                   "ultimateFormFixedValue",
	                                   "multiplicationInsteadOfAdditionForMultipliers"};

	for (size_t i = 0; i < COUNT_OF(keys); i++)
		if (node_get(gameplay, keys[i]))
			return true;
	return false;
}

static const struct section *kind_by_content(const struct config_file *file)
{
	const struct node *root = file->parsed.root;
	bool is_likely = file->named || strcmp(file_name(file->path), "combat.json") == 0;

	if (dmz_count_combat_keys(root) >= (is_likely ? 1 : TELLING_KEYS))
		return &combat_file;
	if (has_scalings(node_get(root, "classes")))
		return &race_file;
	if (has_gameplay_key(node_get(root, "gameplay")))
		return &server_file;
	if (node_get(root, "groupName") && node_get(root, "forms"))
		return &forms_file;
	if (node_get(root, "KiAttacks") || node_get(root, "StrikeAttacks"))
		return &techniques_file;
	if (node_get(root, "defaultEntityStats"))
		return &entities_file;
	if (node_get(root, "raceName") && node_get(root, "racialSkill"))
		return &character_file;
	if (node_get(root, "statScaling") && globs_match("**/classes/*.json", file->path))
		return &addon_class_file;
	return NULL;
}

static const struct section *kind_by_name(const char *path)
{
	if (strcmp(file_name(path), "combat.json") == 0)
		return &combat_file;
	return strcmp(file_name(path), "general-server.json") == 0 ? &server_file : NULL;
}

static bool is_backup(const char *path)
{
	return strncasecmp(file_name(path), "old_", strlen("old_")) == 0 ||
	       strstr(path, "oldBackup/");
}

/* In the mod's folder the path decides, as it does for the game. Elsewhere the content does. */
static const struct section *kind_of_found_file(const struct config_file *file)
{
	const char *inside = path_inside(file);
	const struct file_kind *kind = is_backup(file->path) ? NULL : kind_at(inside);

	if (kind && expects(file->path) && !node_is(file->parsed.root, NODE_OBJECT))
		return NULL;
	if (kind)
		return kind->section;
	if (inside && strstr(file->path, "config/" FOLDER))
		return &irrelevant_file;
	if (file->syntax != CONFIG_JSON || !file->parsed.root || is_backup(file->path))
		return NULL;
	return kind_by_content(file);
}

/* NULL if the file is not one of the mod's. */
static const struct section *kind_of_file(const struct config_file *file)
{
	if (!file->named)
		return kind_of_found_file(file);
	if (file->syntax != CONFIG_JSON || !node_is(file->parsed.root, NODE_OBJECT))
		return NULL;
	const struct section *by_content = kind_by_content(file);
	const struct file_kind *by_path = kind_at(after_named_folder(file->path));

	if (by_content)
		return by_content;
	return by_path ? by_path->section : kind_by_name(file->path);
}

static const char *version_text(const struct node *version)
{
	if (!version)
		return "";
	if (version->text)
		return version->text;
	return version->spelling ? version->spelling : "";
}

static bool is_of_series(const char *version, const char *series)
{
	size_t length = strlen(series);

	if (strlen(version) < length || !starts_with(version, series))
		return false;
	return strspn(version + length, "0123456789") == 0;
}

/* The edition of 2.1.3 or of 2.2-beta, say; -1 if there is none. */
static int edition_for(const struct node *root)
{
	const char *version = version_text(node_get(root, VERSION_KEY));

	if (is_of_series(version, "2.1"))
		return DMZ_2_1;
	if (!is_of_series(version, "2.2"))
		return -1;
	if (starts_with(version, "2.2.") && strtol(version + strlen("2.2."), NULL, 10) >= 1)
		return DMZ_2_2_1;
	return dmz_has_soft_cap_key(root) ? DMZ_2_2_1 : DMZ_2_2;
}

static bool recognises(const struct config_file *file, struct claim *claim)
{
	const struct section *kind = kind_of_file(file);

	if (!kind)
		return false;
	claim->turns_on = kind->check != NULL;
	claim->yields = kind != &combat_file;
	if (kind->check)
		claim->edition = edition_for(file->parsed.root);
	return true;
}

static void list_as_unread(struct loading *loading, const char *mod, const char *changes)
{
	const struct config_file *file = loading->file;
	const char *inside = path_inside(file);
	struct rules *rules = loading->rules;
	struct text content = {0};

	if (file->parsed.root)
		node_write(file->parsed.root, &content);
	else
		text_add(&content, file->bytes);
	const struct unread_file unread = {
		file->path,
		inside ? arena_printf(&rules->memory, "config/" FOLDER "%s", inside)
		       : arena_printf(&rules->memory, "classes/%s", file_name(file->path)),
		mod, changes, .digest = hash_string(HASH_START, text_string(&content))};

	PUSH(&rules->unread, unread);
	text_free(&content);
}

static bool load_addon_class(struct loading *loading, const struct node *root)
{
	struct diag warning;

	(void)root;
	list_as_unread(loading, "dmzrevamp", "a class's stats, and other rules");
	diag_set(&warning,
	         "%s: not read, nor are the files beside it: the add-on dmzrevamp merges them "
	         "with each race's classes and changes other rules",
	         loading->file->path);
	warnings_add(loading->warnings, hash_string(HASH_START, "dmzrevamp"), false,
	             warning.message);
	return true;
}

static bool load_event(struct loading *loading, const struct node *root)
{
	(void)root;
	list_as_unread(loading, "DragonMineZ", "the enemies of a raid or a tournament");
	return true;
}

/* Whether the game can parse it. The tolerant reading that found the file differs in two ways. */
static bool check_syntax(struct loading *loading)
{
	const struct config_file *file = loading->file;

	if (file->first_line_not_utf8)
		return gson_discard(loading, file->first_line_not_utf8, NULL,
		                    "the text is not UTF-8");
	if (file->syntax == CONFIG_JSON && !file->parsed.root)
		return gson_discard(loading, file->parsed.error_line, "broken JSON",
		                    file->parsed.error.message);
	if (file->syntax != CONFIG_JSON || file->parsed.root->kind != NODE_OBJECT)
		return gson_discard(loading, 1, NULL, "it is not a JSON object");
	if (file->parsed.trailing_comma_line)
		return gson_discard(loading, file->parsed.trailing_comma_line, NULL,
		                    "an object ends in a trailing comma");
	return true;
}

/* A wrong version is refused here, where it cannot be passed over as a stale file in a folder. */
static bool check_version(struct loading *loading, const struct section *kind)
{
	const struct node *root = loading->file->parsed.root;
	const struct node *version = node_get(root, VERSION_KEY);

	if (!version || version->kind == NODE_NULL || edition_for(root) >= 0)
		return true;
	if (kind == &combat_file || kind == &server_file || kind == &race_file)
		return LOADING_FAIL(loading, version->line,
		                    "version " QUOTED
		                    " of DragonMineZ is not modelled; 2.1 and 2.2 are",
		                    version_text(version));
	loading_note(loading, version->line,
	             "version " QUOTED " is not 2.1 or 2.2; the file is read as it stands, but the "
	             "game may rewrite it",
	             version_text(version));
	return true;
}

static bool load(struct loading *loading)
{
	const struct section *kind = kind_of_file(loading->file);

	if (!kind->check)
		return !kind->load || kind->load(loading, NULL);
	if (!check_version(loading, kind))
		return false;
	if (!check_syntax(loading))
		return true;
	const struct node *root = gson_tree(loading);

	return !kind->check(loading, root) || kind->load(loading, root);
}

const struct loader dmz_loader = {expects, recognises, load};
