#include "load/unread_files.h"

#include "config/file.h"
#include "data/unread_files.h"
#include "load/pack_root.h"
#include "support/glob.h"
#include "support/hash.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdlib.h>

struct search {
	struct unread_files *found;
	const struct file_tree *tree;
	const struct byte_map *read;
	const char *root;
	const char
		*above_root; /* put before each key, where the user named a folder such as config */
	pcre2_code **patterns; /* by kind, compiled when first needed */
	struct arena *memory;
};

static bool contains(struct search *search, size_t kind, const struct config_file *file)
{
	const char *text = unread_kinds[kind].contains;
	pcre2_code **pattern = &search->patterns[kind];
	PCRE2_SIZE offset;
	int error;

	if (!*text)
		return true;
	if (!*pattern)
		*pattern = pcre2_compile((PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED,
		                         PCRE2_CASELESS | PCRE2_MULTILINE, &error, &offset, NULL);
	pcre2_match_data *match = pcre2_match_data_create(1, NULL);

	if (!*pattern || !match)
		out_of_memory();
	int result =
		pcre2_match(*pattern, (PCRE2_SPTR)file->bytes, file->length, 0, 0, match, NULL);

	pcre2_match_data_free(match);
	/* A search that gave up has not shown that the file is harmless. */
	return result != PCRE2_ERROR_NOMATCH;
}

/* Each line without its indent and its line end, and with empty lines left out. */
static uint64_t digest_lines(const char *text, size_t length)
{
	uint64_t digest = HASH_START;
	bool at_line_start = true;

	for (size_t i = 0; i < length; i++) {
		bool ends_line = text[i] == '\n' || text[i] == '\r';

		if (at_line_start && (ends_line || text[i] == ' ' || text[i] == '\t'))
			continue;
		digest = hash_byte(digest, ends_line ? '\n' : (unsigned char)text[i]);
		at_line_start = ends_line;
	}
	return at_line_start ? digest : hash_byte(digest, '\n');
}

static uint64_t digest_of(struct config_file *file)
{
	struct text canonical = {0};

	if (globs_match("*.json|*.json5", file_name(file->path)))
		parse_json(file->bytes, JSON_TOLERANT, &file->memory, &file->parsed);
	else if (globs_match("*.toml", file_name(file->path)))
		parse_toml(file->bytes, &file->memory, &file->parsed);
	if (!file->parsed.root)
		return digest_lines(file->bytes, file->length);
	node_write(file->parsed.root, &canonical);
	uint64_t digest = hash_string(HASH_START, text_string(&canonical));

	text_free(&canonical);
	return digest;
}

/* A script that `import` reads in part may also change damage in a way that it does not read. */
static const char *changes_of(struct search *search, size_t kind, const struct config_file *file,
                              const char *key)
{
	const struct unread_kind *row = &unread_kinds[kind];

	if (row->import == NOT_IMPORTED)
		return row->changes;
	for (size_t other = kind + 1; other < unread_kind_count; other++) {
		const struct unread_kind *more = &unread_kinds[other];

		if (strcmp(more->mod, row->mod) != 0 || !globs_match(more->paths, key))
			continue;
		if (contains(search, other, file))
			return arena_printf(search->memory, "%s; and, never imported, %s",
			                    row->changes, more->changes);
	}
	return row->changes;
}

/* Returns whether it was added. An unreadable one is, as nothing shows it to be harmless. */
static bool add_if_it_matches(struct search *search, size_t kind, const char *path, const char *key)
{
	const struct unread_kind *row = &unread_kinds[kind];
	struct config_file file;
	struct diag why;
	bool readable = config_file_read(&file, search->tree, path, &why);
	bool matches = !readable || contains(search, kind, &file);

	if (matches)
		PUSH(search->found,
		     (struct unread_file){arena_string(search->memory, path),
		                          arena_string(search->memory, key), row->mod,
		                          changes_of(search, kind, &file, key),
		                          row->import != NOT_IMPORTED, digest_of(&file)});
	config_file_free(&file);
	return matches;
}

static bool is_left_out(const struct search *search, const char *path, const char *key)
{
	if (byte_map_find(search->read, path, strlen(path)) != NOT_IN_MAP)
		return true;
	return strcasestr(key, "-client.") || strcasestr(key, "backup") ||
	       strcasestr(key, "_example");
}

static void classify(struct search *search, const char *path, const char *key)
{
	bool has_own_kind = false;

	for (size_t kind = 0; kind < unread_kind_count; kind++) {
		if (kind == unread_kind_count - 1 && has_own_kind)
			return;
		if (!globs_match(unread_kinds[kind].paths, key))
			continue;
		has_own_kind = true;
		if (add_if_it_matches(search, kind, path, key))
			return;
	}
}

static bool visit(const char *path, void *context)
{
	struct search *search = context;
	const char *inside = path + strlen(search->root);
	struct text key = {0};

	text_printf(&key, "%s%s", search->above_root, inside + (*inside == '/'));
	if (!is_left_out(search, path, key.bytes))
		classify(search, path, key.bytes);
	text_free(&key);
	return true;
}

bool unread_files_find(struct unread_files *found, const struct file_tree *tree, const char *folder,
                       const struct byte_map *read, struct arena *memory, struct diag *diag)
{
	struct search search = {found, tree, read, folder, "", .memory = memory};
	const char *resolved = tree_resolve(tree, folder, memory);
	const char *name = file_name(resolved ? resolved : folder);
	struct strings roots = {0};

	if (is_pack_folder(name))
		search.above_root = arena_printf(memory, "%s/", name);
	else
		pack_roots_find(tree, folder, &roots, memory);
	if (roots.count > 0)
		search.root = roots.items[0];
	free(roots.items);
	search.patterns = allocate(unread_kind_count, sizeof(pcre2_code *));
	bool searched = tree_search(tree, search.root, visit, &search, diag);

	for (size_t i = 0; i < unread_kind_count; i++)
		pcre2_code_free(search.patterns[i]);
	free(search.patterns);
	return searched;
}
