#include "systems/openbor/levels.h"

#include "support/memory.h"
#include "systems/openbor/commands.h"
#include "systems/openbor/openbor.h"
#include "systems/openbor/paths.h"
#include "systems/openbor/unmodelled.h"

#include <stdlib.h>

enum { MISSING_SHOWN = 5 };

struct level {
	const char *path; /* as levels.txt has it, with forward slashes */
	const char *name;
};

struct levels {
	const struct level_source *source;
	struct level *items;
	size_t count;
	size_t capacity;
	struct text missing; /* the first few that cannot be read */
	size_t missing_count;
	struct arena memory;
};

struct spawn {
	const struct combatant *model; /* NULL between spawns, and for an unknown one */
	const char *file;
	long line;
	double health;
	long health_line;
	double mana;
	const char *alias;
};

bool bor_is_spawn(const struct combatant *combatant)
{
	const struct stated *model = combatant_stat(combatant, OB_MODEL);

	if (!model || combatant->place->origin != ORIGIN_CONFIG)
		return false;
	return !same_name(model->value.text, combatant->name);
}

static const struct place *place_in(const struct spawn *spawn, long line, struct arena *memory)
{
	struct place *place = arena_allocate(memory, 1, sizeof(*place));

	*place = (struct place){ORIGIN_CONFIG, spawn->file, line};
	return place;
}

static void add_combatant(struct roster *roster, const char *name, const struct spawn *spawn)
{
	const struct place *place = place_in(spawn, spawn->line, &roster->memory);
	struct combatant *combatant = roster_add(roster, name, place);

	combatant_state(roster, combatant, STAT_MAX_HEALTH, (union value){spawn->health},
	                place_in(spawn, spawn->health_line, &roster->memory));
	if (spawn->mana > 0)
		combatant_state(roster, combatant, STAT_MAX_MANA, (union value){spawn->mana},
		                place);
	combatant_state(roster, combatant, OB_ALIAS,
	                (union value){.text = spawn->alias ? spawn->alias : ""}, place);
	combatant_inherit(roster, combatant, spawn->model);
	combatant->groups = spawn->model->groups;
}

/* `seen` counts the healths of each model in this level, and holds each model with each health. */
static void finish_spawn(struct levels *levels, const struct level *level, struct spawn *spawn,
                         struct name_map *seen)
{
	struct arena *memory = &levels->memory;
	const struct spawn done = *spawn;

	*spawn = (struct spawn){.file = done.file};
	if (!done.model || done.health <= 0)
		return;
	const char *name = arena_printf(memory, "%s@%s", done.model->name, level->name);
	const char *with_health = arena_printf(memory, "%s#%.0f", name, done.health);
	size_t *count = name_map_get(seen, name);

	if (name_map_get(seen, with_health))
		return;
	if (!count) {
		count = arena_allocate(memory, 1, sizeof(*count));
		name_map_put(seen, name, count);
	}
	name_map_put(seen, with_health, count);
	if (++*count > 1)
		name = arena_printf(memory, "%s_%zu", name, *count);
	add_combatant(&levels->source->loading->rules->roster, name, &done);
}

static void read_spawns(struct levels *levels, const struct level *level,
                        const struct config_file *file)
{
	const struct level_source *source = levels->source;
	struct arena *lasting = &source->loading->rules->memory;
	struct command_reader reader = read_commands(file->bytes, file->length);
	struct spawn spawn = {.file = arena_string(lasting, file->path)};
	struct name_map seen = {0};
	struct command_line line;

	while (bor_next_line(&reader, &line)) {
		const char *command = word_of(&line, 0);
		const char *value = word_of(&line, 1);

		if (is_word(command, "spawn") || is_word(command, "at"))
			finish_spawn(levels, level, &spawn, &seen);
		if (is_word(command, "spawn")) {
			spawn.model = source->find_model(source->context, value);
			spawn.line = line.number;
		} else if (is_word(command, "health")) {
			spawn.health = bor_integer(value);
			spawn.health_line = line.number;
		} else if (is_word(command, "mp")) {
			spawn.mana = bor_integer(value);
		} else if (is_word(command, "alias")) {
			spawn.alias = arena_string(lasting, value);
		}
	}
	finish_spawn(levels, level, &spawn, &seen);
	name_map_free(&seen);
}

/* `owner` names the file in the entries' keys. */
static void enter_unmodelled(struct levels *levels, const struct config_file *file,
                             enum file_kind kind, const char *owner)
{
	struct rules *rules = levels->source->loading->rules;
	struct command_reader reader = read_commands(file->bytes, file->length);
	struct place *place = arena_allocate(&rules->memory, 1, sizeof(*place));
	struct command_line line;
	struct text lines = {0};
	uint64_t script_files = 0;

	*place = (struct place){ORIGIN_CONFIG, .file = arena_string(&rules->memory, file->path)};
	while (bor_next_line(&reader, &line)) {
		bor_gather_unmodelled(&lines, kind, &line);
		if (bor_names_script_file(&line))
			script_files +=
				bor_script_digest(levels->source->script_files, word_of(&line, 1));
	}
	bor_enter_unmodelled(rules, owner, &lines, place);
	bor_enter_scripts(rules, owner, reader.scripts + script_files, place);
	text_free(&lines);
}

static const char *find_file(struct levels *levels, const char *written)
{
	const struct level_source *source = levels->source;
	struct diag ignored;

	return bor_module_file(source->loading->file->tree, source->folder, written,
	                       &levels->memory, &ignored);
}

static void read_level(struct levels *levels, const struct level *level)
{
	const char *path = find_file(levels, level->path);
	struct config_file file = {0};
	struct diag ignored;

	if (path && config_file_read(&file, levels->source->loading->file->tree, path, &ignored)) {
		read_spawns(levels, level, &file);
		enter_unmodelled(levels, &file, LEVEL_FILE,
		                 arena_printf(&levels->memory, "levels/%s", level->name));
	} else if (levels->missing_count++ < MISSING_SHOWN) {
		text_join(&levels->missing, ", ", level->path);
	}
	config_file_free(&file);
}

/* The same file may be in several sets. */
static void list_levels(struct levels *levels, const struct config_file *file)
{
	struct command_reader reader = read_commands(file->bytes, file->length);
	struct name_map listed = {0};
	struct command_line line;

	while (bor_next_line(&reader, &line)) {
		if (!is_word(word_of(&line, 0), "file") || line.count < 2)
			continue;
		char *path = arena_string(&levels->memory, word_of(&line, 1));

		for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\'))
			*slash = '/';
		if (name_map_get(&listed, path))
			continue;
		name_map_put(&listed, path, path);
		PUSH(levels, (struct level){.path = path});
	}
	name_map_free(&listed);
}

/* One more component of the path, from its end. */
static const char *longer_name(const char *path, const char *name)
{
	if (name > path)
		name--;
	while (name > path && name[-1] != '/')
		name--;
	return name;
}

/* Gives a folder more to each level whose name another has too. Returns whether any got one. */
static bool lengthen_shared_names(struct levels *levels)
{
	struct name_map counts = {0};
	bool lengthened = false;

	for (size_t i = 0; i < levels->count; i++) {
		size_t *count = name_map_get(&counts, levels->items[i].name);

		if (!count) {
			count = arena_allocate(&levels->memory, 1, sizeof(*count));
			name_map_put(&counts, levels->items[i].name, count);
		}
		++*count;
	}
	for (size_t i = 0; i < levels->count; i++) {
		struct level *level = &levels->items[i];
		const size_t *count = name_map_get(&counts, level->name);

		if (*count > 1 && level->name > level->path) {
			level->name = longer_name(level->path, level->name);
			lengthened = true;
		}
	}
	name_map_free(&counts);
	return lengthened;
}

static void name_levels(struct levels *levels)
{
	for (size_t i = 0; i < levels->count; i++)
		levels->items[i].name = file_name(levels->items[i].path);
	while (lengthen_shared_names(levels))
		continue;
	for (size_t i = 0; i < levels->count; i++) {
		const char *name = levels->items[i].name;

		if (bor_ends_with(name, ".txt"))
			levels->items[i].name =
				arena_copy(&levels->memory, name, strlen(name) - strlen(".txt"));
	}
}

static void read_levels(struct levels *levels, const char *path)
{
	struct loading *loading = levels->source->loading;
	struct config_file file;
	struct diag why;

	if (config_file_read(&file, loading->file->tree, path, &why)) {
		list_levels(levels, &file);
		enter_unmodelled(levels, &file, LEVELS_TXT, "levels.txt");
	} else {
		add_note(loading->warnings, "%s, so no level is read", why.message);
	}
	config_file_free(&file);
	name_levels(levels);
	for (size_t i = 0; i < levels->count; i++)
		read_level(levels, &levels->items[i]);
	if (levels->missing_count > MISSING_SHOWN)
		text_printf(&levels->missing, " and %zu more",
		            levels->missing_count - MISSING_SHOWN);
	if (levels->missing_count > 0)
		add_note(loading->warnings,
		         "%s: level files that are missing or cannot be read, so that their spawns "
		         "are left out: %s",
		         path, text_string(&levels->missing));
}

void bor_load_levels(const struct level_source *source)
{
	struct levels levels = {.source = source};
	const char *path = find_file(&levels, "data/levels.txt");

	if (!path)
		path = find_file(&levels, "levels.txt");
	if (path)
		read_levels(&levels, path);
	free(levels.items);
	text_free(&levels.missing);
	arena_free(&levels.memory);
}
