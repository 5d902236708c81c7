#include "systems/openbor/model_list.h"

#include "systems/openbor/model.h"
#include "systems/openbor/paths.h"

enum { MODEL_LIMIT = 100000, SUBCLASS_DEPTH_LIMIT = 64 };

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
	list->depth--;
	listed->progress = READ;
}

static const struct model *find_parent(void *context, const char *name, struct diag *why)
{
	struct model_list *list = context;
	struct listed_model *parent = name_map_get(&list->by_name, name);

	if (!parent)
		parent = name_map_get(&list->by_listed_name, name);
	if (!parent) {
		diag_set(why, "models.txt lists no such model");
	} else if (parent->progress == BEING_READ) {
		diag_set(why, "a cycle: it is, through subclass, based on itself");
	} else if (list->depth > SUBCLASS_DEPTH_LIMIT) {
		diag_set(why, "nested deeper than the limit of %d", SUBCLASS_DEPTH_LIMIT);
	} else {
		read_model(list, parent);
		if (!parent->problem)
			return &parent->model;
		/* The cause is at the end, however long the chain. */
		size_t length = strlen(parent->problem);
		size_t kept = sizeof(why->message) / 2;

		diag_set(why, "%s%s", length > kept ? "..." : "",
		         parent->problem + (length > kept ? length - kept : 0));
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
		.find_parent = find_parent,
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
	read_model(list, listed);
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

bool bor_load_models(struct loading *loading)
{
	struct command_reader reader = read_commands(loading->file->bytes, loading->file->length);
	struct model_list list = {.loading = loading};
	struct command_line line;
	size_t count = 0;

	list.folder = bor_module_folder(loading->file->tree, loading->file->path, &list.memory);
	while (bor_next_line(&reader, &line))
		if (bor_names_model(&line) && ++count <= MODEL_LIMIT)
			list_model(&list, &line);
	for (size_t i = 0; count <= MODEL_LIMIT && i < list.by_name.count; i++)
		add_combatant(&list, list.by_name.items[i].value);
	free_models(&list.by_name);
	free_models(&list.by_listed_name);
	arena_free(&list.memory);
	loading->rules->roster.complete = true;
	return count <= MODEL_LIMIT ||
	       LOADING_FAIL(loading, 0, "more models than the limit of 100,000");
}
