#include "systems/openbor/paths.h"

#include "config/file.h"
#include "support/text.h"
#include "systems/openbor/commands.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char slashes[] = "/\\";

static bool is_ordinary_file(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

const char *bor_module_folder(const char *models_path, struct arena *memory)
{
	char real[PATH_MAX];

	if (!is_ordinary_file(models_path) || path_is_descriptor(models_path))
		return NULL;
	char *folder = arena_printf(memory, "%s%.*s", strchr(models_path, '/') ? "" : "./",
	                            (int)(file_name(models_path) - models_path), models_path);

	if (is_word(folder, "data/"))
		return "./";
	if (bor_ends_with(folder, "/data/"))
		return arena_copy(memory, folder, strlen(folder) - strlen("data/"));
	if (realpath(folder, real) && is_word(file_name(real), "data"))
		return arena_printf(memory, "%s../", folder);
	return folder;
}

static bool climbs_out(const char *written)
{
	long depth = 0;

	if (strspn(written, slashes) > 0 || (written[0] && written[1] == ':'))
		return true;
	while (*written && depth >= 0) {
		size_t length = strcspn(written, slashes);

		if (length == 2 && starts_with(written, ".."))
			depth--;
		else if (length != 1 || *written != '.')
			depth++;
		written += length + strspn(written + length, slashes);
	}
	return depth < 0;
}

/* Appends the name as it is spelt on disk: exactly so if possible, else the first in byte order. */
static bool add_component(struct text *path, const char *name, size_t length)
{
	size_t start = path->length;
	struct stat status;
	bool found = false;

	text_append(path, name, length);
	if (lstat(text_string(path), &status) == 0)
		return true;
	path->length = start;
	DIR *folder = opendir(text_string(path));

	if (!folder)
		return false;
	for (const struct dirent *entry; (entry = readdir(folder));) {
		if (strlen(entry->d_name) != length ||
		    strncasecmp(entry->d_name, name, length) != 0 ||
		    (found && strcmp(entry->d_name, text_string(path) + start) > 0))
			continue;
		path->length = start;
		text_add(path, entry->d_name);
		found = true;
	}
	closedir(folder);
	return found;
}

static const char *spell_as_on_disk(const char *folder, const char *written, struct arena *memory)
{
	struct text path = {0};
	bool found = true;

	text_add(&path, folder);
	while (found && *written) {
		size_t length = strcspn(written, slashes);

		found = add_component(&path, written, length);
		written += length + strspn(written + length, slashes);
		if (*written)
			text_put(&path, '/');
	}
	const char *spelt = found ? arena_string(memory, text_string(&path)) : NULL;

	text_free(&path);
	return spelt;
}

/* With every symbolic link followed. */
static bool lies_within(const char *path, const char *folder)
{
	char real_path[PATH_MAX];
	char real_folder[PATH_MAX];

	return realpath(path, real_path) && realpath(folder, real_folder) &&
	       starts_with(real_path, real_folder) &&
	       (real_path[strlen(real_folder)] == '/' || strcmp(real_folder, "/") == 0);
}

const char *bor_module_file(const char *folder, const char *written, struct arena *memory,
                            struct diag *why)
{
	bool outside = climbs_out(written);
	const char *path = folder && !outside ? spell_as_on_disk(folder, written, memory) : NULL;
	bool exists = path && is_ordinary_file(path);

	if (!folder)
		diag_set(why, "\"%.200s\" is out of reach, since models.txt came through a pipe",
		         written);
	else if (outside || (exists && !lies_within(path, folder)))
		diag_set(why, "\"%.200s\" leads outside the module's folder", written);
	else if (!exists)
		diag_set(why, "the model file \"%.200s\" is missing", written);
	else
		return path;
	return NULL;
}
