#include "support/disk.h"

#include "support/memory.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum entry_kind disk_kind(const char *path)
{
	struct stat status;

	if (stat(path, &status) == 0) {
		if (S_ISDIR(status.st_mode))
			return ENTRY_FOLDER;
		return S_ISREG(status.st_mode) ? ENTRY_FILE : ENTRY_OTHER;
	}
	if (lstat(path, &status) == 0)
		return ENTRY_OTHER;
	return errno == ENOENT || errno == ENOTDIR ? ENTRY_MISSING : ENTRY_UNREADABLE;
}

bool disk_has(const char *path)
{
	return access(path, F_OK) == 0;
}

bool disk_list(const char *folder, struct strings *names, struct arena *memory)
{
	DIR *entries = opendir(folder);
	const struct dirent *entry;

	if (!entries)
		return false;
	while ((entry = readdir(entries)))
		if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
			PUSH(names, arena_string(memory, entry->d_name));
	closedir(entries);
	return true;
}

const char *disk_resolve(const char *path, struct arena *memory)
{
	char resolved[PATH_MAX];

	return realpath(path, resolved) ? arena_string(memory, resolved) : NULL;
}

FILE *disk_open(const char *path)
{
	return fopen(path, "rb");
}

bool disk_make_folder(const char *path)
{
	return mkdir(path, 0777) == 0 || errno == EEXIST;
}

void disk_remove(const char *path)
{
	unlink(path);
}
