#include "load/sources.h"

#include "config/archive_tree.h"
#include "config/git_tree.h"
#include "load/unread_files.h"
#include "sheet/workbook/reader.h"

#include <stdlib.h>

static const struct source *source_of(const struct file_tree *tree)
{
	return (const struct source *)tree;
}

/* A side of a diff may be a tab of a workbook, as BOOK.xlsx:TAB. */
static const char *file_in_source(const struct source *source, const char *path)
{
	return path == source->path ? workbook_file(path, &source->owner->memory) : path;
}

static enum entry_kind kind_in_source(const struct file_tree *tree, const char *path)
{
	return tree_kind(source_of(tree)->base, file_in_source(source_of(tree), path));
}

static bool list_in_source(const struct file_tree *tree, const char *folder, struct strings *names,
                           struct arena *memory, struct diag *diag)
{
	const struct file_tree *base = source_of(tree)->base;

	return base->list(base, folder, names, memory, diag);
}

static bool read_in_source(const struct file_tree *tree, const char *path, size_t limit,
                           struct text *bytes, struct diag *diag)
{
	const struct source *source = source_of(tree);

	path = file_in_source(source, path);
	if (!source->owner->is_searching)
		byte_map_add(&source->owner->read, path, strlen(path));
	return source->base->read(source->base, path, limit, bytes, diag);
}

static const char *resolve_in_source(const struct file_tree *tree, const char *path,
                                     struct arena *memory)
{
	return tree_resolve(source_of(tree)->base, path, memory);
}

const struct source *sources_open(struct sources *sources, const char *name, struct diag *diag)
{
	struct source *source = arena_take(&sources->memory, sizeof(*source));

	*source = (struct source){
		{kind_in_source, list_in_source, read_in_source, resolve_in_source, NULL},
		.path = name,
		.owner = sources};
	if (starts_with(name, GIT_PREFIX) && tree_kind(&disk, name) == ENTRY_MISSING) {
		source->revision = git_tree_open(name, &source->path, diag);
		if (!source->revision) {
			diag_prepend(diag, "%s: ", name);
			return NULL;
		}
	}
	PUSH(sources, source);
	source->base =
		archive_tree_open(source->revision ? source->revision : &disk, source->path, diag);
	return source->base ? source : NULL;
}

static void add_unread_archive(const struct source *source, const struct archive_trouble *trouble)
{
	const char *inside = trouble->path + strlen(source->path);

	PUSH(&source->owner->unread, (struct unread_file){.path = trouble->path,
	                                                  .key = inside + (*inside == '/'),
	                                                  .mod = "archive",
	                                                  .changes = "whatever a data pack can",
	                                                  .digest = trouble->digest});
}

/* Fails if an archive that the user named is damaged. */
static bool tell_of_archives(const struct source *source, struct messages *messages)
{
	const struct archive_troubles *troubles = archive_tree_troubles(source->base);

	for (size_t i = 0; i < troubles->count; i++)
		if (troubles->items[i].harm == ARCHIVE_FAILED)
			return FAIL(&messages->error, "%s", troubles->items[i].message);
	for (size_t i = 0; i < troubles->count; i++) {
		const struct archive_trouble *trouble = &troubles->items[i];

		if (trouble->harm == ARCHIVE_IGNORED)
			add_note(&messages->warnings, "%s", trouble->message);
		else
			warn(&messages->warnings, "%s", trouble->message);
		if (trouble->harm == ARCHIVE_UNREAD)
			add_unread_archive(source, trouble);
	}
	return true;
}

/* The unread files from `first` on are this folder's. */
static bool refuse_empty_folder(const struct source *source, size_t first, struct diag *error)
{
	const struct unread_files *unread = &source->owner->unread;
	size_t imported = 0;

	for (size_t i = first; i < unread->count; i++)
		imported += unread->items[i].is_imported;
	diag_set(error, "%s: the folder holds no config file that hitcalc knows", source->path);
	if (imported > 0)
		diag_append(
			error,
			"; `hitcalc import` makes sheets for -r and --items from %zu of its files",
			imported);
	return false;
}

static bool search_source(const struct source *source, struct configs *configs,
                          const struct catalog *catalog, struct messages *messages)
{
	struct sources *sources = source->owner;
	size_t configs_before = configs->count;
	size_t unread_before = sources->unread.count;

	sources->is_searching = true;
	bool added = configs_add(configs, catalog, &source->tree, source->path, &messages->warnings,
	                         &messages->error);

	sources->is_searching = false;
	if (!added)
		return false;
	for (size_t i = 0; i < configs->count; i++) {
		const char *path = configs->items[i].file->path;

		byte_map_add(&sources->read, path, strlen(path));
	}
	if (tree_kind(source->base, source->path) != ENTRY_FOLDER)
		return true;
	if (!unread_files_find(&sources->unread, source->base, source->path, &sources->read,
	                       &sources->memory, &messages->error))
		return false;
	if (configs->count > configs_before || configs->may_be_empty)
		return true;
	return refuse_empty_folder(source, unread_before, &messages->error);
}

bool source_add_configs(const struct source *source, struct configs *configs,
                        const struct catalog *catalog, struct messages *messages)
{
	bool searched = search_source(source, configs, catalog, messages);

	return tell_of_archives(source, messages) && searched;
}

void sources_list_unread(const struct sources *sources, struct rules *rules)
{
	for (size_t i = 0; i < sources->unread.count; i++) {
		const struct unread_file *file = &sources->unread.items[i];

		if (byte_map_find(&sources->read, file->path, strlen(file->path)) == NOT_IN_MAP)
			PUSH(&rules->unread, *file);
	}
}

void sources_close(struct sources *sources)
{
	for (size_t i = 0; i < sources->count; i++) {
		const struct source *source = sources->items[i];

		if (source->base)
			source->base->close(source->base);
		if (source->revision)
			source->revision->close(source->revision);
	}
	free(sources->items);
	free(sources->unread.items);
	byte_map_free(&sources->read);
	arena_free(&sources->memory);
}
