/* The files of a race: stats.json, character.json and its forms; and the stack forms. */
#include "data/minecraft_ids.h"
#include "support/hash.h"
#include "systems/dragonminez/load.h"

/* The name that ends at `end`, and starts after a slash or a dot. */
static const char *name_before(const char *path, const char *end)
{
	while (end > path && end[-1] != '/' && end[-1] != '.')
		end--;
	return end;
}

/* The race whose folder ends at `end`; NULL if that is no race's folder. */
static const char *race_before(struct loading *loading, const char *end)
{
	const char *path = loading->file->path;
	const char *start = name_before(path, end);
	const char *race = arena_copy(&loading->rules->memory, start, (size_t)(end - start));
	bool in_races = start > path && starts_with(name_before(path, start - 1), "races/");

	return in_races || id_list_has(stock_races, race) ? race : NULL;
}

/* A file does not name its race: the game goes by races/RACE/stats.json. */
static const char *race_of_stats(struct loading *loading)
{
	const char *path = loading->file->path;

	if (!ends_with(path, "/stats.json") && !ends_with(path, ".stats.json"))
		return "human";
	const char *race = race_before(loading, path + strlen(path) - strlen("/stats.json"));

	return race ? race : "human";
}

static bool check_stats(struct loading *loading, const struct node *root)
{
	return dmz_check_records(loading, node_get(root, "classes"), RECORD_CLASS);
}

/* The game takes such a file as it stands. Any other it merges into the stock one. */
static bool has_version(const struct loading *loading)
{
	return node_string(loading->file->parsed.root, VERSION_KEY) != NULL;
}

static void start_class(const struct loading *loading, const char *name, union value *values)
{
	union value stock[CLASS_KEYS];

	dmz_default_record(RECORD_CLASS, values);
	if (!has_version(loading) && dmz_stock_class(loading->rules, name, stock))
		memcpy(values, stock, SCALING_DEF_MAX * sizeof(values[0]));
}

static bool load_class(struct loading *loading, const char *race, const struct node *object)
{
	struct rules *rules = loading->rules;
	const struct record_id *id =
		dmz_name_record(rules, (struct record_id){RECORD_CLASS, race, .name = object->key});
	union value values[CLASS_KEYS];

	start_class(loading, id->name, values);
	if (!dmz_load_record(loading, object, id, values))
		return false;
	dmz_keep_unmodelled(loading, id->prefix, node_get(object, "passive"));
	dmz_add_class_combatant(rules, id, loading_place(loading, object->line));
	return true;
}

/* One note speaks for all races, since a server that drops a class mostly does so for each. */
static void note_missing_classes(struct loading *loading, const struct node *classes)
{
	struct text missing = {0};
	struct diag note;

	for (size_t i = 0; i < STOCK_CLASS_COUNT; i++)
		if (!node_get(classes, stock_classes[i].name))
			text_join(&missing, ", ", stock_classes[i].name);
	if (missing.length == 0)
		return;
	diag_set(&note,
	         "%s: the race has no class %s; a stock class that a race lacks keeps its stock "
	         "figures here, but not in the game",
	         loading->file->path, text_string(&missing));
	warnings_add(loading->warnings, hash_string(HASH_START, "missing classes"), true,
	             note.message);
	text_free(&missing);
}

static bool load_stats(struct loading *loading, const struct node *root)
{
	const char *race = race_of_stats(loading);

	if (has_version(loading) && id_list_has(stock_races, race))
		note_missing_classes(loading, node_get(root, "classes"));
	FOR_EACH_CHILD(object, node_get(root, "classes"))
		if (object->kind != NODE_NULL && !load_class(loading, race, object))
			return false;
	return true;
}

static bool check_character(struct loading *loading, const struct node *root)
{
	return gson_check(loading, node_get(root, "racialSkill"), NODE_STRING);
}

static bool load_character(struct loading *loading, const struct node *root)
{
	const char *path = loading->file->path;
	const char *name = file_name(path);
	const char *race = name > path ? race_before(loading, name - 1) : NULL;

	if (!race)
		race = gson_text(loading, node_get(root, "raceName"));
	dmz_keep_unmodelled(loading, arena_printf(&loading->rules->memory, "races.%s.", race),
	                    node_get(root, "racialSkill"));
	return true;
}

/* The game goes by races/RACE/forms/. Any other file holds stack forms, which have no race. */
static const char *race_of_forms(struct loading *loading, const char *group)
{
	const char *path = loading->file->path;
	const char *name = file_name(path);
	const char *folder = name > path ? name_before(path, name - 1) : path;
	bool in_forms = starts_with(folder, "forms/");
	const char *race = in_forms && folder > path ? race_before(loading, folder - 1) : NULL;

	if (!in_forms && !list_has("kaioken|ultimate", group))
		loading_note(
			loading, 0,
			"it is not in races/RACE/forms/, so its forms are taken as stack forms");
	return race ? race : "";
}

static bool check_forms(struct loading *loading, const struct node *root)
{
	const struct node *forms = node_get(root, "forms");

	if (!gson_check(loading, node_get(root, "groupName"), NODE_STRING) ||
	    !dmz_check_records(loading, forms, RECORD_FORM))
		return false;
	FOR_EACH_CHILD(form, forms)
		if (!gson_check(loading, node_get(form, "name"), NODE_STRING))
			return false;
	return true;
}

/* Fills `ids`, in the file's order, and returns their count. */
static size_t name_forms(struct loading *loading, const struct node *forms, struct record_id id,
                         const struct record_id **ids)
{
	size_t count = 0;

	FOR_EACH_CHILD(form, forms) {
		const char *name = gson_text(loading, node_get(form, "name"));

		id.name = *name ? name : form->key;
		if (form->kind != NODE_NULL)
			ids[count++] = dmz_name_record(loading->rules, id);
	}
	return count;
}

static bool are_in_one_folder(const char *path, const char *other)
{
	size_t length = (size_t)(file_name(path) - path);

	return file_name(other) == other + length && strncmp(path, other, length) == 0;
}

/* The game reads a folder's files in the order that the disk gives them. */
static void warn_of_a_rival_file(struct loading *loading, const struct record_id *group, long line)
{
	const struct place *rival = dmz_place_of_form_group(loading->rules, group);
	const char *path = loading->file->path;

	if (!rival || loading->file->named || strcmp(rival->file, path) == 0)
		return;
	if (are_in_one_folder(path, rival->file))
		loading_warn(loading, line,
		             "%s has the groupName " QUOTED
		             " too; this file is used, but the game may use either",
		             file_name(rival->file), group->group);
}

static bool load_forms(struct loading *loading, const struct node *root)
{
	const struct node *forms = node_get(root, "forms");
	const char *name = gson_text(loading, node_get(root, "groupName"));
	union value values[CLASS_KEYS];

	if (!*name) {
		loading_warn(loading, root->line,
		             "it has no groupName, so the game passes it over");
		return true;
	}
	const struct record_id group = {RECORD_FORM, race_of_forms(loading, name), .group = name};
	const struct record_id **ids = arena_allocate(
		&loading->rules->memory, forms ? forms->count : 0, sizeof(struct record_id *));

	warn_of_a_rival_file(loading, &group, node_get(root, "groupName")->line);
	dmz_replace_form_group(loading->rules, ids, name_forms(loading, forms, group, ids), group,
	                       loading_place(loading, (forms ? forms : root)->line));
	FOR_EACH_CHILD(form, forms) {
		dmz_default_record(RECORD_FORM, values);
		if (form->kind != NODE_NULL && !dmz_load_record(loading, form, *ids++, values))
			return false;
	}
	return true;
}

const struct section race_file = {check_stats, load_stats};
const struct section character_file = {check_character, load_character};
const struct section forms_file = {check_forms, load_forms};
