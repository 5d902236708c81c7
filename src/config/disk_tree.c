/* The file tree of the machine's own files. */
#include "config/file_tree.h"
#include "support/byte_source.h"
#include "support/memory.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

static enum entry_kind kind_on_disk(const struct file_tree *tree, const char *path)
{
	struct stat status;

	(void)tree;
	if (stat(path, &status) == 0) {
		if (S_ISDIR(status.st_mode))
			return ENTRY_FOLDER;
		return S_ISREG(status.st_mode) ? ENTRY_FILE : ENTRY_OTHER;
	}
	if (lstat(path, &status) == 0)
		return ENTRY_OTHER;
	return errno == ENOENT || errno == ENOTDIR ? ENTRY_MISSING : ENTRY_UNREADABLE;
}

static bool list_on_disk(const struct file_tree *tree, const char *folder, struct strings *names,
                         struct arena *memory, struct diag *diag)
{
	DIR *entries = opendir(folder);
	const struct dirent *entry;

	(void)tree;
	if (!entries)
		return FAIL(diag, "%s", strerror(errno));
	while ((entry = readdir(entries)))
		if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
			PUSH(names, arena_string(memory, entry->d_name));
	closedir(entries);
	return true;
}

static bool read_on_disk(const struct file_tree *tree, const char *path, size_t limit,
                         struct text *bytes, struct diag *diag)
{
	struct byte_source source;
	bool read = byte_source_open(&source, path, NULL, diag);

	(void)tree;
	while (read && !source.ended && bytes->length <= limit)
		read = byte_source_read(&source, bytes, diag);
	byte_source_close(&source);
	return read;
}

static const char *resolve_on_disk(const struct file_tree *tree, const char *path,
                                   struct arena *memory)
{
	char resolved[PATH_MAX];

	(void)tree;
	return realpath(path, resolved) ? arena_string(memory, resolved) : NULL;
}

const struct file_tree disk = {kind_on_disk, list_on_disk, read_on_disk, resolve_on_disk, NULL};
