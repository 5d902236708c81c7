#include "analysis/sides.h"

#include "config/file_tree.h"

#include <unistd.h>

/* Read only once, because it may be a pipe. */
static bool read_file(struct side *side, const char *path, const struct load_options *options,
                      struct messages *messages)
{
	struct config_file *file = configs_read_file(&disk, path, &messages->error);

	if (!file)
		return false;
	if (!configs_claim(&side->configs, options->catalog, file, &messages->error)) {
		bool read = !file->parsed.root &&
		            looks_like_roster(file->bytes, file->length, options->catalog);

		if (read)
			read = rosters_read(&side->rosters, options->catalog, path, file,
			                    &options->hints, &messages->warnings, &messages->error);

		configs_drop_file(file);
		return read;
	}
	const struct claimed *claimed = &side->configs.items[0];

	side->selection.chosen[claimed->system->id] = claimed->claim.turns_on;
	return true;
}

static bool read_side(struct side *side, const char *text, const struct load_options *options,
                      struct messages *messages)
{
	side->selection.catalog = options->catalog;
	if (!strchr(text, '/')) {
		struct selection named = side->selection;

		if (selection_choose(&named, text, &messages->error)) {
			side->selection = named;
			side->by_name = true;
			return true;
		}
		if (access(text, F_OK) != 0 && strcmp(text, "-") != 0 &&
		    (strchr(text, '@') || !strchr(text, '.')))
			return FAIL_AT(&messages->error,
			               "%.80s is not a file or a folder, and: ", text);
	}
	if (tree_kind(&disk, text) == ENTRY_FOLDER)
		return configs_add(&side->configs, options->catalog, &disk, text,
		                   &messages->warnings, &messages->error);
	return read_file(side, text, options, messages);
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
	match_editions(&sides->sides[OLD], &selections[OLD], &selections[NEW]);
	match_editions(&sides->sides[NEW], &selections[NEW], &selections[OLD]);
	for (enum version at = OLD; at < VERSIONS; at++) {
		sides->rules[at] = sides->owned[at] =
			setup_build(&sides->setup, &sides->sides[at], &selections[at], messages);
		if (!sides->rules[at])
			return false;
	}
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
	}
	setup_close(&sides->setup);
}
