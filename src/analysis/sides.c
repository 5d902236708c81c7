#include "analysis/sides.h"

#include "config/file_tree.h"
#include "config/git_tree.h"
#include "support/platform.h"

/* The message about a file that is no config stands, unless the file is a sheet. */
static bool read_sheet(struct side *side, const struct config_file *file,
                       const struct load_options *options, struct messages *messages)
{
	if (file->parsed.root)
		return false;
	if (looks_like_item_sheet(file, &options->hints)) {
		if (!item_sheet_read(&side->items, file->path, file, &options->hints,
		                     &messages->warnings, &messages->error))
			return false;
		if (!has_roster_tab(file->bytes, file->length, options->catalog))
			return true;
	}
	if (!looks_like_roster(file->bytes, file->length, options->catalog))
		return false;
	return rosters_read(&side->rosters, options->catalog, side->sources.items[0]->path, file,
	                    &options->hints, &messages->warnings, &messages->error);
}

/* Read only once, because it may be a pipe. */
static bool read_file(struct side *side, const struct source *source,
                      const struct load_options *options, struct messages *messages)
{
	const char *path = source->path;
	struct config_file *file = configs_read_file(&source->tree, path, &messages->error);

	if (!file)
		return false;
	if (!configs_claim(&side->configs, options->catalog, file, &messages->error)) {
		bool read = read_sheet(side, file, options, messages);

		configs_drop_file(file);
		return read;
	}
	const struct claimed *claimed = &side->configs.items[0];

	side->selection.chosen[claimed->system->id] = claimed->claim.turns_on;
	return true;
}

static bool read_path(struct side *side, const char *name, const struct load_options *options,
                      struct messages *messages)
{
	const struct source *source = sources_open(&side->sources, name, &messages->error);

	if (!source)
		return false;
	enum entry_kind kind = tree_kind(&source->tree, source->path);

	/* git difftool names /dev/null for a file that one side lacks. */
	side->is_empty =
		is_null_device(name) || (kind == ENTRY_MISSING && starts_with(name, GIT_PREFIX));
	if (side->is_empty)
		return true;
	if (kind != ENTRY_FOLDER)
		return read_file(side, source, options, messages);
	side->configs.may_be_empty = true;
	if (!source_add_configs(source, &side->configs, options->catalog, messages))
		return false;
	side->is_empty = side->configs.count == 0;
	return true;
}

static bool read_side(struct side *side, const char *text, const struct load_options *options,
                      struct messages *messages)
{
	side->selection.catalog = options->catalog;
	if (!strchr(text, '/') && !starts_with(text, GIT_PREFIX)) {
		struct selection named = side->selection;

		if (selection_choose(&named, text, &messages->error)) {
			side->selection = named;
			side->by_name = true;
			if (tree_kind(&disk, text) != ENTRY_MISSING)
				add_note(&messages->warnings,
				         "%s stands for that system's defaults; for the file or "
				         "folder of that name, write ./%s",
				         text, text);
			return true;
		}
		if (tree_kind(&disk, text) == ENTRY_MISSING && strcmp(text, "-") != 0 &&
		    (strchr(text, '@') || !strchr(text, '.')))
			return FAIL_AT(&messages->error,
			               "%.80s is not a file or a folder, and: ", text);
	}
	return read_path(side, text, options, messages);
}

/* A bare name is the other side's edition with nothing changed. */
static void match_editions(const struct side *side, struct selection *own,
                           const struct selection *other)
{
	FOR_EACH_SYSTEM(system, own->catalog)
		if (side->by_name && side->selection.chosen[system->id] &&
		    !side->selection.edition_stated[system->id])
			own->edition[system->id] = other->edition[system->id];
}

/* A first config is a change from the defaults. */
static bool fill_empty_side(const struct sides *sides, struct selection selections[VERSIONS],
                            struct messages *messages)
{
	if (sides->sides[OLD].is_empty && sides->sides[NEW].is_empty)
		return FAIL(&messages->error,
		            "neither %s nor %s holds a config file that hitcalc knows",
		            sides->names[OLD], sides->names[NEW]);
	for (enum version at = OLD; at < VERSIONS; at++) {
		if (!sides->sides[at].is_empty)
			continue;
		selections[at] = selections[at == OLD ? NEW : OLD];
		add_note(&messages->warnings,
		         "%s holds no config file that hitcalc knows, so it stands for the other "
		         "side's defaults",
		         sides->names[at]);
	}
	return true;
}

bool sides_open(struct sides *sides, const char *const names[VERSIONS],
                const struct load_options *options, struct messages *messages)
{
	struct selection selections[VERSIONS];

	*sides = (struct sides){0};

	if (!setup_read(&sides->setup, options, messages))
		return false;
	for (enum version at = OLD; at < VERSIONS; at++) {
		sides->names[at] = names[at];
		if (!read_side(&sides->sides[at], sides->names[at], options, messages))
			return false;
		selections[at] = setup_select(&sides->setup, &sides->sides[at]);
	}
	if (!fill_empty_side(sides, selections, messages))
		return false;
	match_editions(&sides->sides[OLD], &selections[OLD], &selections[NEW]);
	match_editions(&sides->sides[NEW], &selections[NEW], &selections[OLD]);
	for (enum version at = OLD; at < VERSIONS; at++) {
		sides->rules[at] = sides->owned[at] =
			setup_build(&sides->setup, &sides->sides[at], &selections[at], messages);
		if (!sides->rules[at])
			return false;
	}
	sides->owned[OLD]->entry_settings = sides->owned[NEW]->entry_settings;
	rules_summarize(sides->rules[NEW], &messages->warnings);
	changes_find(&sides->changes, sides->rules);
	return messages_tell(messages);
}

void sides_close(struct sides *sides)
{
	changes_free(&sides->changes);
	for (enum version at = OLD; at < VERSIONS; at++) {
		rules_free(sides->owned[at]);
		configs_free(&sides->sides[at].configs);
		rosters_free(&sides->sides[at].rosters);
		gear_free(&sides->sides[at].items);
		sources_close(&sides->sides[at].sources);
	}
	setup_close(&sides->setup);
}
