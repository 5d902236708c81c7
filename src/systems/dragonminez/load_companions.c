/* general-server.json and a race's stats.json. Most of their keys have no bearing on a hit. */
#include "data/minecraft_ids.h"
#include "engine/lookup.h"
#include "systems/dragonminez/load.h"

enum { GAMEPLAY_KEYS = DMZ_VITALITY_KNEE - DMZ_MAX_VALUE + 1 };

static const struct field *gameplay_setting(const struct loading *loading, int index)
{
	return field_by_slot(loading->rules->selection.catalog, SETTINGS, DMZ_MAX_VALUE + index);
}

static const char *gameplay_key(const struct loading *loading, int index)
{
	return strchr(gameplay_setting(loading, index)->name, '.') + 1;
}

static bool check_server(struct loading *loading, const struct node *root)
{
	const struct node *gameplay = node_get(root, "gameplay");
	bool fine = gson_check(loading, gameplay, NODE_OBJECT);

	for (int i = 0; fine && i < GAMEPLAY_KEYS; i++)
		fine = gson_check_setting(loading, node_get(gameplay, gameplay_key(loading, i)),
		                          gameplay_setting(loading, i));
	return fine;
}

static bool load_server(struct loading *loading, const struct node *root)
{
	const struct node *gameplay = node_get(root, "gameplay");
	const char *keys[GAMEPLAY_KEYS];

	for (int i = 0; i < GAMEPLAY_KEYS; i++) {
		const struct node *node = node_get(gameplay, keys[i] = gameplay_key(loading, i));

		if (node && !gson_load_setting(loading, node, gameplay_setting(loading, i)))
			return false;
	}
	FOR_EACH_CHILD(member, gameplay)
		gson_warn_unknown(loading, member, keys, GAMEPLAY_KEYS, true);
	return true;
}

/* The name that ends at `end`, and starts after a slash or a dot. */
static const char *name_before(const char *path, const char *end)
{
	while (end > path && end[-1] != '/' && end[-1] != '.')
		end--;
	return end;
}

/* A file does not name its race: the game goes by races/RACE/stats.json. */
static const char *race_of(struct loading *loading)
{
	const char *path = loading->file->path;

	if (!ends_with(path, "/stats.json") && !ends_with(path, ".stats.json"))
		return "human";
	const char *end = path + strlen(path) - strlen("/stats.json");
	const char *start = name_before(path, end);
	const char *race = arena_copy(&loading->rules->memory, start, (size_t)(end - start));
	bool in_races = start > path && starts_with(name_before(path, start - 1), "races/");

	return in_races || id_list_has(stock_races, race) ? race : "human";
}

static bool check_race(struct loading *loading, const struct node *root)
{
	const struct node *classes = node_get(root, "classes");
	bool fine = gson_check_map(loading, classes, NODE_OBJECT);

	FOR_EACH_CHILD(class, classes) {
		const struct node *scalings = node_get(class, "statScaling");

		fine = fine && gson_check(loading, scalings, NODE_OBJECT);
		for (size_t i = 0; fine && i < SCALINGS; i++)
			fine = gson_check(loading, node_get(scalings, scaling_keys[i]),
			                  NODE_NUMBER);
	}
	return fine;
}

static bool load_class(struct loading *loading, const char *race, const struct node *class)
{
	const struct node *scalings = node_get(class, "statScaling");

	FOR_EACH_CHILD(member, scalings)
		gson_warn_unknown(loading, member, scaling_keys, SCALINGS, false);
	for (enum scaling scaling = 0; scaling < SCALINGS; scaling++) {
		const struct node *node = node_get(scalings, scaling_keys[scaling]);

		if (!node || node->kind == NODE_NULL)
			continue;
		if (!loading_check_number(loading, node->line, node->key, gson_number(node)))
			return false;
		dmz_put_scaling(
			loading->rules,
			(struct class_scaling){race, class->key, scaling, gson_number(node)},
			loading_place(loading, node->line));
	}
	return true;
}

static bool load_race(struct loading *loading, const struct node *root)
{
	const struct node *classes = node_get(root, "classes");
	const char *race = race_of(loading);

	rules_remove_entries(loading->rules,
	                     arena_printf(&loading->rules->memory, SCALING_ENTRY "%s.", race),
	                     loading_place(loading, (classes ? classes : root)->line));
	FOR_EACH_CHILD(class, classes)
		if (!load_class(loading, race, class))
			return false;
	return true;
}

const struct section server_file = {check_server, load_server};
const struct section race_file = {check_race, load_race};
