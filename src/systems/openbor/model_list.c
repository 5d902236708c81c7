#include "systems/openbor/model_list.h"

#include "systems/openbor/levels.h"
#include "systems/openbor/model.h"
#include "systems/openbor/paths.h"
#include "systems/openbor/scripts.h"
#include "systems/openbor/unmodelled.h"

enum { MODEL_LIMIT = 100000, SUBCLASS_DEPTH_LIMIT = 64, LISTED_BYTES = 80 };

struct listed_model {
	const char *name; /* its file's, if that has one */
	const struct place *place;
	const char *problem;
	enum { UNREAD, BEING_READ, READ } progress;
	struct model model;
};

struct model_list {
	struct loading *loading;
	const char *folder;
	struct name_map by_name;
	struct name_map by_listed_name; /* as models.txt has it */
	struct script_files script_files;
	int depth;
	struct arena memory;
};

static void give_up_on(struct model_list *list, struct listed_model *listed, const struct diag *why)
{
	listed->problem =
		arena_printf(&list->loading->rules->memory,
	                     "the model " QUOTED " cannot be used: %s", listed->name, why->message);
	listed->progress = READ;
}

/* Each is weighted by its place, so that two files which trade places make a change too. */
static void digest_script_files(struct model_list *list, struct model *model)
{
	for (size_t i = 0; i < model->script_files.count; i++) {
		uint64_t digest =
			bor_script_digest(&list->script_files, model->script_files.items[i]);

		model->scripts += (2 * i + 1) * digest;
	}
}

static void read_model(struct model_list *list, struct listed_model *listed)
{
	struct config_file file;
	struct diag why;

	if (listed->progress != UNREAD)
		return;
	listed->progress = BEING_READ;
	list->depth++;
	if (!config_file_read(&file, list->loading->file->tree, listed->model.path, &why) ||
	    !bor_model_parse(&listed->model, file.bytes, file.length, &why))
		give_up_on(list, listed, &why);
	config_file_free(&file);
	digest_script_files(list, &listed->model);
	list->depth--;
	listed->progress = READ;
}

static struct listed_model *find_listed(const struct model_list *list, const char *name)
{
	struct listed_model *listed = name_map_get(&list->by_name, name);

	return listed ? listed : name_map_get(&list->by_listed_name, name);
}

static const struct combatant *find_combatant(void *context, const char *name)
{
	const struct model_list *list = context;
	const struct listed_model *listed = find_listed(list, name);

	return listed && !listed->problem ? roster_find(&list->loading->rules->roster, listed->name)
	                                  : NULL;
}

static const struct model *find_model(void *context, const char *name, struct diag *why)
{
	struct model_list *list = context;
	struct listed_model *other = find_listed(list, name);

	if (!other) {
		diag_set(why, "models.txt lists no such model");
	} else if (other->progress == BEING_READ) {
		diag_set(why, "a cycle: it is, through subclass, based on itself");
	} else if (list->depth > SUBCLASS_DEPTH_LIMIT) {
		diag_set(why, "nested deeper than the limit of %d", SUBCLASS_DEPTH_LIMIT);
	} else {
		read_model(list, other);
		if (!other->problem)
			return &other->model;
		/* The cause is at the end, however long the chain. */
		size_t length = strlen(other->problem);
		size_t kept = sizeof(why->message) / 2;

		diag_set(why, "%s%s", length > kept ? "..." : "",
		         other->problem + (length > kept ? length - kept : 0));
	}
	return NULL;
}

/* Every name must be known before any model is read, since a subclass may come first. */
static void learn_name(struct model_list *list, struct listed_model *listed)
{
	struct config_file file;
	struct diag why;

	if (config_file_read(&file, list->loading->file->tree, listed->model.path, &why)) {
		const char *name = bor_model_name(file.bytes, file.length, &list->memory);

		listed->name = name ? name : listed->name;
	} else {
		give_up_on(list, listed, &why);
	}
	config_file_free(&file);
}

/* Of two models with one name, the first that has a file stands. */
static void claim_name(struct name_map *names, const char *name, struct listed_model *listed)
{
	const struct listed_model *rival = name_map_get(names, name);

	if (!rival || (rival->problem && !listed->problem))
		name_map_put(names, name, listed);
}

static void list_model(struct model_list *list, const struct command_line *line)
{
	struct rules *rules = list->loading->rules;
	struct listed_model *listed = arena_allocate(&list->memory, 1, sizeof(*listed));
	const char *listed_name = arena_string(&list->memory, word_of(line, 1));
	struct diag why;

	listed->name = listed_name;
	listed->place = loading_place(list->loading, line->number);
	listed->model = (struct model){
		.roster = &rules->roster,
		.path = bor_module_file(list->loading->file->tree, list->folder, word_of(line, 2),
	                                &rules->memory, &why),
		.find_model = find_model,
		.context = list,
	};
	if (listed->model.path) {
		learn_name(list, listed);
	} else {
		diag_prepend(&why, "%s:%ld: ", listed->place->file, line->number);
		give_up_on(list, listed, &why);
	}
	claim_name(&list->by_name, listed->name, listed);
	claim_name(&list->by_listed_name, listed_name, listed);
}

/* It replaces an earlier module's model of that name, moves and all. */
static void add_combatant(struct model_list *list, struct listed_model *listed)
{
	struct rules *rules = list->loading->rules;
	const struct combatant *earlier = name_map_get(&rules->roster.by_name, listed->name);

	if (earlier && combatant_stat(earlier, OB_MODEL))
		bor_remove_animations(rules, earlier->name, listed->place);
	if (listed->problem)
		roster_add(&rules->roster, listed->name, listed->place)->problem = listed->problem;
	else
		bor_model_add_combatant(&listed->model, listed->name, rules);
}

static void free_models(struct name_map *models)
{
	for (size_t i = 0; i < models->count; i++) {
		struct listed_model *listed = models->items[i].value;

		bor_model_free(&listed->model);
	}
	name_map_free(models);
}

bool bor_names_model(const struct command_line *line)
{
	return line->count >= 3 &&
	       (is_word(line->words[0], "load") || is_word(line->words[0], "know"));
}

static void note_edelays(const struct model_list *list)
{
	struct text names = {0};

	for (size_t i = 0; i < list->by_name.count && names.length < LISTED_BYTES; i++) {
		const struct listed_model *listed = list->by_name.items[i].value;

		if (listed->model.has_edelay)
			text_join(&names, ", ", listed->name);
	}
	if (names.length > 0)
		add_note(list->loading->warnings,
		         "edelay is not modelled, so the game's times differ for models such as %s",
		         text_string(&names));
	text_free(&names);
}

/* The game runs these in every level, although no file names them. */
static void enter_standing_scripts(struct model_list *list)
{
	static const char *const paths[] = {"data/scripts/update.c", "data/scripts/updated.c",
	                                    "data/scripts/level.c", "data/scripts/keyall.c",
	                                    "data/scripts/timetick.c"};

	for (size_t i = 0; i < COUNT_OF(paths); i++)
		bor_enter_scripts(list->loading->rules, file_name(paths[i]),
		                  bor_script_digest(&list->script_files, paths[i]),
		                  loading_place(list->loading, 0));
}

/* All are read first: a later subclass changes its base, and a shot needs its projectile. */
static void add_combatants(struct model_list *list)
{
	const struct level_source levels = {list->loading, list->folder, find_combatant, list,
	                                    &list->script_files};

	for (size_t i = 0; i < list->by_name.count; i++)
		read_model(list, list->by_name.items[i].value);
	for (size_t i = 0; i < list->by_name.count; i++)
		add_combatant(list, list->by_name.items[i].value);
	note_edelays(list);
	enter_standing_scripts(list);
	bor_load_levels(&levels);
}

bool bor_load_models(struct loading *loading)
{
	struct command_reader reader = read_commands(loading->file->bytes, loading->file->length);
	struct model_list list = {.loading = loading};
	struct command_line line;
	size_t count = 0;

	list.folder = bor_module_folder(loading->file->tree, loading->file->path, &list.memory);
	list.script_files =
		(struct script_files){.tree = loading->file->tree, .folder = list.folder};
	while (bor_next_line(&reader, &line))
		if (bor_names_model(&line) && ++count <= MODEL_LIMIT)
			list_model(&list, &line);
	if (count <= MODEL_LIMIT)
		add_combatants(&list);
	free_models(&list.by_name);
	free_models(&list.by_listed_name);
	bor_script_files_free(&list.script_files);
	arena_free(&list.memory);
	loading->rules->roster.complete = true;
	if (count > MODEL_LIMIT)
		return LOADING_FAIL(loading, 0, "more models than the limit of 100,000");
	return true;
}
