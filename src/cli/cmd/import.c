/* import: a modpack's changes to gear and mobs, as a sheet of items and a roster. */
#include "load/import/import.h"
#include "cli/commands.h"
#include "load/pack_root.h"
#include "load/unread_files.h"
#include "support/platform.h"

#include <errno.h>
#include <stdlib.h>

struct import_run {
	struct import import;
	const char *items_path;
	const char *roster_path;
	struct sources sources;
	const struct source *source;
	struct configs configs;
};

static bool refuse_to_replace(const char *path, struct diag *error)
{
	if (tree_kind(&disk, path) == ENTRY_MISSING)
		return true;
	return FAIL(error,
	            "%s: import will not replace this sheet, which you may have added to; delete "
	            "it, or give -o another folder",
	            path);
}

static bool choose_paths(struct session *session, struct import_run *run)
{
	const char *folder = session->options.output.path;
	struct diag *error = &session->messages.error;

	run->items_path = "pack-items.csv";
	run->roster_path = "pack-roster.csv";
	if (folder) {
		enum entry_kind kind = tree_kind(&disk, folder);

		if (!*folder || strcmp(folder, "-") == 0 || kind == ENTRY_FILE ||
		    kind == ENTRY_OTHER)
			return FAIL(error, "%s: import writes two sheets, so -o must name a folder",
			            folder);
		run->items_path = path_join(folder, run->items_path, &run->import.memory);
		run->roster_path = path_join(folder, run->roster_path, &run->import.memory);
	}
	return refuse_to_replace(run->items_path, error) &&
	       refuse_to_replace(run->roster_path, error);
}

/* NULL, with the error set, if there is none. */
static const char *find_root(struct session *session, struct import_run *run)
{
	const struct source *source = run->source;
	struct strings roots = {0};

	pack_roots_find(&source->tree, source->path, &roots, &run->import.memory);
	const char *root = roots.count > 0 ? roots.items[0] : NULL;

	for (size_t i = 1; i < roots.count; i++)
		add_note(&session->messages.warnings,
		         "%s looks like a pack too, but only %s is imported", roots.items[i], root);
	free(roots.items);
	if (!root && tree_kind(&source->tree, source->path) == ENTRY_MISSING)
		diag_set(&session->messages.error, "%s: %s", source->path, strerror(ENOENT));
	else if (!root)
		diag_set(&session->messages.error,
		         "%s: no pack is here; give the folder or archive that holds config, "
		         "defaultconfigs, scripts or kubejs",
		         source->path);
	return root;
}

/* The search for configs leaves out the files that a system reads. A broken one is not our job. */
static bool find_other_files(struct session *session, struct import_run *run)
{
	struct sources *sources = &run->sources;
	struct messages search = {0};

	run->configs.may_be_empty = true;
	bool searched = source_add_configs(run->source, &run->configs, session->catalog, &search);

	warnings_free(&search.warnings);
	if (searched)
		return true;
	add_note(&session->messages.warnings, "%s", search.error.message);
	sources->unread.count = 0;
	return unread_files_find(&sources->unread, run->source->base, run->source->path,
	                         &sources->read, &sources->memory, &session->messages.error);
}

static bool read_pack(struct session *session, struct import_run *run)
{
	struct diag *error = &session->messages.error;

	run->source = sources_open(&run->sources, session->options.operands.items[0], error);
	const char *root = run->source ? find_root(session, run) : NULL;

	if (!root)
		return false;
	return import_pack(&run->import, run->source->base, root, error) &&
	       find_other_files(session, run);
}

static void write_items(const struct import *import, struct sink *sink)
{
	gear_write(&import->items, sink);
}

static bool write_sheet(const char *path, const struct import *import,
                        void (*write)(const struct import *import, struct sink *sink),
                        struct diag *error)
{
	struct text text = {0};

	write(import, &(struct sink){&formats[FORMAT_CSV], .out = &text});
	bool written = output_whole_text(path, &text, error);

	text_free(&text);
	return written;
}

static bool write_results(struct session *session, const struct import_run *run)
{
	const struct import *import = &run->import;
	const char *folder = session->options.output.path;
	struct diag *error = &session->messages.error;
	struct text summary = {0};

	if (folder && !disk_make_folder(folder))
		return FAIL(error, "%s: %s", folder, error_text(errno));
	if (!write_sheet(run->items_path, import, write_items, error))
		return false;
	if (!write_sheet(run->roster_path, import, import_write_roster, error)) {
		disk_remove(run->items_path);
		return false;
	}
	import_write_summary(import, &run->sources.unread, &summary);
	text_printf(&summary, "\nRows written: %zu in %s, for --items; %zu in %s, for -r\n",
	            import->items.items.count, run->items_path, import->mobs.count,
	            run->roster_path);
	bool written = output_whole_text(NULL, &summary, error);

	text_free(&summary);
	return written;
}

static bool tell_of_trouble(struct session *session, const struct import *import)
{
	bool fine = messages_tell(&session->messages);

	for (size_t i = 0; i < import->files.count; i++) {
		if (import->files.items[i].problem) {
			say("%s", import->files.items[i].problem);
			fine = false;
		}
	}
	if (session->options.strict && import->not_read.count > 0)
		return FAIL(&session->messages.error,
		            "not everything was read, which --strict forbids");
	return fine;
}

enum status import_command(struct session *session)
{
	struct import_run run = {0};

	if (session->options.operands.count != 1) {
		diag_set(&session->messages.error, "import needs one pack: a folder or an archive");
		return STATUS_TROUBLE;
	}
	bool done = choose_paths(session, &run) && session_load_rules(session);

	run.import.known = session->setup.rules;
	done = done && read_pack(session, &run) && write_results(session, &run);
	done = done && tell_of_trouble(session, &run.import);
	import_free(&run.import);
	configs_free(&run.configs);
	sources_close(&run.sources);
	return done ? STATUS_OK : STATUS_TROUBLE;
}
