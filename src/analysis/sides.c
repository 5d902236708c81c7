#include "analysis/sides.h"

#include "config/file_tree.h"

#include <unistd.h>

static bool read_as_roster(struct side *side, const char *path, const struct config_file *file,
                           struct session *session)
{
	struct byte_source bytes;

	byte_source_from_memory(&bytes, file->bytes, file->length, file->length);
	return rosters_read(&side->rosters, session->catalog, path, &bytes, &session->options.hints,
	                    &session->warnings, &session->error);
}

/* Read only once, because it may be a pipe. */
static bool read_file(struct side *side, const char *path, struct session *session)
{
	struct config_file *file = configs_read_file(path, &session->error);

	if (!file)
		return false;
	if (!configs_claim(&side->configs, session->catalog, file, &session->error)) {
		bool read = !file->parsed.root &&
		            looks_like_roster(file->bytes, file->length, session->catalog) &&
		            read_as_roster(side, path, file, session);

		configs_drop_file(file);
		return read;
	}
	const struct claimed *claimed = &side->configs.items[0];

	side->selection.chosen[claimed->system->id] = claimed->claim.turns_on;
	return true;
}

static bool read_side(struct side *side, const char *text, struct session *session)
{
	side->selection.catalog = session->catalog;
	if (!strchr(text, '/')) {
		struct selection named = side->selection;

		if (selection_choose(&named, text, &session->error)) {
			side->selection = named;
			side->by_name = true;
			return true;
		}
		if (access(text, F_OK) != 0 && strcmp(text, "-") != 0 &&
		    (strchr(text, '@') || !strchr(text, '.')))
			return FAIL_AT(&session->error,
			               "%.80s is not a file or a folder, and: ", text);
	}
	if (is_folder(text))
		return configs_add(&side->configs, session->catalog, text, &session->warnings,
		                   &session->error);
	return read_file(side, text, session);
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

bool sides_open(struct sides *sides, struct session *session)
{
	const struct strings *operands = &session->options.operands;
	struct selection selections[VERSIONS];

	*sides = (struct sides){0};
	if (operands->count < VERSIONS)
		return FAIL(&session->error, "diff needs OLD and NEW: each a config file, a "
		                             "folder, a roster or SYSTEM[@EDITION]");
	if (!setup_read(&sides->setup, session))
		return false;
	for (enum version at = OLD; at < VERSIONS; at++) {
		sides->names[at] = operands->items[at];
		if (!read_side(&sides->sides[at], sides->names[at], session))
			return false;
		selections[at] = setup_select(&sides->setup, &sides->sides[at]);
	}
	match_editions(&sides->sides[OLD], &selections[OLD], &selections[NEW]);
	match_editions(&sides->sides[NEW], &selections[NEW], &selections[OLD]);
	for (enum version at = OLD; at < VERSIONS; at++) {
		sides->rules[at] = sides->owned[at] =
			setup_build(&sides->setup, &sides->sides[at], &selections[at], session);
		if (!sides->rules[at])
			return false;
	}
	changes_find(&sides->changes, sides->rules);
	return session_tell_warnings(session);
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
