#include "support/typed_path.h"

#include "support/disk.h"
#include "support/lasting_text.h"
#include "support/memory.h"
#include "support/windows/win32.h"

#include <shlwapi.h>
#include <stdlib.h>
#include <wchar.h>

const char *typed_path(const char *typed)
{
	struct text path = {0};

	if (!strchr(typed, '\\'))
		return typed;
	for (; *typed; typed++)
		text_put(&path, (char)(*typed == '\\' ? '/' : *typed));
	const char *lasting = lasting_copy(text_string(&path));

	text_free(&path);
	return lasting;
}

/* One name of a path that has a wildcard, and what stands on either side of it. */
struct search {
	const char *folder; /* empty, or with its last slash */
	wchar_t *pattern;
	const char *rest; /* empty, or with its first slash */
	struct strings *paths;
};

static void add_matches(const char *path, struct strings *paths);

/* Hidden files are left out, among them the ~$book.xlsx that Excel keeps beside an open book. */
static void try_entry(const WIN32_FIND_DATAW *entry, void *context)
{
	const struct search *search = context;
	struct text path = {0};

	if ((entry->dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) ||
	    !PathMatchSpecW(entry->cFileName, search->pattern))
		return;
	text_add(&path, search->folder);
	win32_narrow(&path, entry->cFileName, wcslen(entry->cFileName));
	text_add(&path, search->rest);
	add_matches(text_string(&path), search->paths);
	text_free(&path);
}

static void add_matches(const char *path, struct strings *paths)
{
	const char *name = strpbrk(path, "*?");
	struct text folder = {0};

	if (!name) {
		if (disk_has(path))
			PUSH(paths, lasting_copy(path));
		return;
	}
	while (name > path && !strchr("/:", name[-1]))
		name--;
	size_t length = strcspn(name, "/");

	text_append(&folder, path, (size_t)(name - path));
	struct search search = {text_string(&folder), win32_widen(name, length, NULL),
	                        name + length, paths};

	win32_list(*search.folder ? search.folder : ".", try_entry, &search);
	free(search.pattern);
	text_free(&folder);
}

static int compare_paths(const void *first, const void *second)
{
	return strcmp(*(const char *const *)first, *(const char *const *)second);
}

void typed_path_expand(const char *path, struct strings *paths)
{
	size_t before = paths->count;

	if (strpbrk(path, "*?"))
		add_matches(path, paths);
	if (paths->count == before)
		PUSH(paths, path);
	qsort(paths->items + before, paths->count - before, sizeof(*paths->items), compare_paths);
}
