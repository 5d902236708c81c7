#include "config/archive.h"

#include "support/memory.h"

#include <stdlib.h>

enum { ROOT = 0, DEPTH_LIMIT = 64, NODE_LIMIT = 2 * ZIP_ENTRY_LIMIT };

static void make_key(struct text *key, size_t parent, const char *name, size_t length)
{
	key->length = 0;
	text_append(key, (const char *)&parent, sizeof(parent));
	text_append(key, name, length);
}

static bool is_here(const char *name, size_t length)
{
	return length == 0 || (length == 1 && *name == '.');
}

static bool leads_outside(const char *name)
{
	bool has_drive = name[0] != '\0' && name[1] == ':';

	if (name[0] == '/' || has_drive || strcmp(name, "..") == 0)
		return true;
	return starts_with(name, "../") || strstr(name, "/../") || ends_with(name, "/..");
}

static size_t add_node(struct archive *archive, size_t parent, const struct text *key)
{
	size_t node = byte_map_add(&archive->names, key->bytes, key->length);

	if (node < archive->count)
		return node;
	PUSH(archive,
	     (struct archive_node){NOT_IN_MAP, parent, ROOT, archive->items[parent].first_child});
	archive->items[parent].first_child = node;
	return node;
}

/* An archive need not list its folders, so each name makes those that it passes through. */
static bool add_entry(struct archive *archive, size_t entry, struct text *key, struct diag *diag)
{
	const char *name = zip_name(archive->zip, entry);
	size_t node = ROOT;
	int depth = 0;

	for (const char *rest = name; *rest;) {
		size_t length = strcspn(rest, "/");

		if (!is_here(rest, length)) {
			make_key(key, node, rest, length);
			node = add_node(archive, node, key);
			depth++;
		}
		rest += length + (rest[length] == '/');
	}
	if (depth > DEPTH_LIMIT)
		return FAIL(diag, "its folders are nested deeper than the limit of 64");
	if (archive->count > NODE_LIMIT)
		return FAIL(diag,
		            "with its folders, it has more than the limit of 200,000 entries");
	if (node == ROOT || ends_with(name, "/"))
		return true;
	/* Jars that were merged often repeat their licences. */
	if (archive->items[node].entry != NOT_IN_MAP && ends_with(name, ".json") &&
	    !archive->repeated_name)
		archive->repeated_name = name;
	archive->items[node].entry = entry;
	return true;
}

bool archive_index(struct archive *archive, struct diag *diag)
{
	struct text key = {0};
	bool indexed = true;

	byte_map_add(&archive->names, "/", 1);
	PUSH(archive, (struct archive_node){.entry = NOT_IN_MAP});
	for (size_t i = 0; indexed && i < zip_count(archive->zip); i++) {
		const char *name = zip_name(archive->zip, i);

		if (!leads_outside(name))
			indexed = add_entry(archive, i, &key, diag);
		else if (!archive->stray_name && !ends_with(name, "/"))
			archive->stray_name = name;
	}
	text_free(&key);
	return indexed;
}

static size_t find_node(const struct archive *archive, const char *path)
{
	struct text key = {0};
	size_t node = ROOT;

	while (*path && node != NOT_IN_MAP) {
		size_t length = strcspn(path, "/");

		if (length == 2 && starts_with(path, "..")) {
			node = node == ROOT ? NOT_IN_MAP : archive->items[node].parent;
		} else if (!is_here(path, length)) {
			make_key(&key, node, path, length);
			node = byte_map_find(&archive->names, key.bytes, key.length);
		}
		path += length + (path[length] == '/');
	}
	text_free(&key);
	return node;
}

static enum entry_kind kind_of(const struct archive *archive, size_t node)
{
	if (node == NOT_IN_MAP)
		return ENTRY_MISSING;
	const struct archive_node *found = &archive->items[node];

	return found->entry == NOT_IN_MAP || found->first_child != ROOT ? ENTRY_FOLDER : ENTRY_FILE;
}

enum entry_kind archive_kind(const struct archive *archive, const char *path)
{
	return kind_of(archive, find_node(archive, path));
}

bool archive_list(const struct archive *archive, const char *path, struct strings *names,
                  struct arena *memory, struct diag *diag)
{
	size_t node = find_node(archive, path);

	if (kind_of(archive, node) != ENTRY_FOLDER)
		return FAIL(diag, "the archive has no such folder");
	for (size_t child = archive->items[node].first_child; child != ROOT;
	     child = archive->items[child].next_sibling)
		PUSH(names,
		     arena_string(memory, byte_map_key(&archive->names, child) + sizeof(node)));
	return true;
}

bool archive_read(const struct archive *archive, const char *path, size_t limit, struct text *bytes,
                  struct diag *diag)
{
	size_t node = find_node(archive, path);
	bool ended = false;

	if (kind_of(archive, node) != ENTRY_FILE)
		return FAIL(diag, "the archive has no such file");
	if (!zip_begin(archive->zip, archive->items[node].entry, diag))
		return false;
	while (!ended && bytes->length <= limit)
		if (!zip_read(archive->zip, bytes, &ended, diag))
			return false;
	return true;
}

void archive_free(struct archive *archive)
{
	zip_close(archive->zip);
	text_free(&archive->bytes);
	byte_map_free(&archive->names);
	free(archive->items);
	*archive = (struct archive){0};
}
