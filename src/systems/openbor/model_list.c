#include "systems/openbor/model_list.h"

#include "systems/openbor/model.h"
#include "systems/openbor/paths.h"

enum { MODEL_LIMIT = 100000, SUBCLASS_DEPTH_LIMIT = 64 };

struct member {
	const char *name; /* its file's, if that has one */
	const struct place *place;
	const char *problem;
	enum { UNREAD, BEING_READ, READ } progress;
	struct model model;
};

struct cast {
	struct loading *loading;
	const char *folder;
	struct name_map by_name;
	struct name_map by_listed_name; /* as models.txt has it */
	int depth;
	struct arena memory;
};

static void give_up_on(struct cast *cast, struct member *member, const struct diag *why)
{
	member->problem =
		arena_printf(&cast->loading->rules->memory,
	                     "the model " QUOTED " cannot be used: %s", member->name, why->message);
	member->progress = READ;
}

static void read_member(struct cast *cast, struct member *member)
{
	struct config_file file;
	struct diag why;

	if (member->progress != UNREAD)
		return;
	member->progress = BEING_READ;
	cast->depth++;
	if (!config_file_read(&file, member->model.path, &why) ||
	    !bor_model_parse(&member->model, file.bytes, file.length, &why))
		give_up_on(cast, member, &why);
	config_file_free(&file);
	cast->depth--;
	member->progress = READ;
}

static const struct model *find_parent(void *context, const char *name, struct diag *why)
{
	struct cast *cast = context;
	struct member *parent = name_map_get(&cast->by_name, name);

	if (!parent)
		parent = name_map_get(&cast->by_listed_name, name);
	if (!parent) {
		diag_set(why, "models.txt lists no such model");
	} else if (parent->progress == BEING_READ) {
		diag_set(why, "a cycle: it is, through subclass, based on itself");
	} else if (cast->depth > SUBCLASS_DEPTH_LIMIT) {
		diag_set(why, "nested deeper than the limit of %d", SUBCLASS_DEPTH_LIMIT);
	} else {
		read_member(cast, parent);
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
static void learn_name(struct cast *cast, struct member *member)
{
	struct config_file file;
	struct diag why;

	if (config_file_read(&file, member->model.path, &why)) {
		const char *name = bor_model_name(file.bytes, file.length, &cast->memory);

		member->name = name ? name : member->name;
	} else {
		give_up_on(cast, member, &why);
	}
	config_file_free(&file);
}

/* Of two models with one name, the first that has a file stands. */
static void claim_name(struct name_map *names, const char *name, struct member *member)
{
	const struct member *rival = name_map_get(names, name);

	if (!rival || (rival->problem && !member->problem))
		name_map_put(names, name, member);
}

static void list_member(struct cast *cast, const struct command_line *line)
{
	struct rules *rules = cast->loading->rules;
	struct member *member = arena_allocate(&cast->memory, 1, sizeof(*member));
	const char *listed_name = arena_string(&cast->memory, word_of(line, 1));
	struct diag why;

	member->name = listed_name;
	member->place = loading_place(cast->loading, line->number);
	member->model = (struct model){
		.roster = &rules->roster,
		.path = bor_module_file(cast->folder, word_of(line, 2), &rules->memory, &why),
		.find_parent = find_parent,
		.context = cast,
	};
	if (member->model.path) {
		learn_name(cast, member);
	} else {
		diag_prepend(&why, "%s:%ld: ", member->place->file, line->number);
		give_up_on(cast, member, &why);
	}
	claim_name(&cast->by_name, member->name, member);
	claim_name(&cast->by_listed_name, listed_name, member);
}

/* It replaces an earlier module's model of that name, moves and all. */
static void enlist(struct cast *cast, struct member *member)
{
	struct rules *rules = cast->loading->rules;
	const struct combatant *earlier = name_map_get(&rules->roster.by_name, member->name);

	if (earlier && combatant_stat(earlier, OB_MODEL))
		bor_remove_animations(rules, earlier->name, member->place);
	read_member(cast, member);
	if (member->problem)
		roster_add(&rules->roster, member->name, member->place)->problem = member->problem;
	else
		bor_model_enlist(&member->model, member->name, rules);
}

static void free_models(struct name_map *members)
{
	for (size_t i = 0; i < members->count; i++) {
		struct member *member = members->items[i].value;

		bor_model_free(&member->model);
	}
	name_map_free(members);
}

bool bor_names_model(const struct command_line *line)
{
	return line->count >= 3 &&
	       (is_word(line->words[0], "load") || is_word(line->words[0], "know"));
}

bool bor_load_cast(struct loading *loading)
{
	struct command_reader reader = read_commands(loading->file->bytes, loading->file->length);
	struct cast cast = {.loading = loading};
	struct command_line line;
	size_t count = 0;

	cast.folder = bor_module_folder(loading->file->path, &cast.memory);
	while (bor_next_line(&reader, &line))
		if (bor_names_model(&line) && ++count <= MODEL_LIMIT)
			list_member(&cast, &line);
	for (size_t i = 0; count <= MODEL_LIMIT && i < cast.by_name.count; i++)
		enlist(&cast, cast.by_name.items[i].value);
	free_models(&cast.by_name);
	free_models(&cast.by_listed_name);
	arena_free(&cast.memory);
	loading->rules->roster.complete = true;
	return count <= MODEL_LIMIT ||
	       LOADING_FAIL(loading, 0, "more models than the limit of 100,000");
}
