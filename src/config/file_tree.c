#include "config/file_tree.h"

#include <errno.h>
#include <fts.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool is_folder(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static int compare_names(const FTSENT **a, const FTSENT **b)
{
	return strcmp((*a)->fts_name, (*b)->fts_name);
}

static bool is_passed_over(const FTSENT *entry)
{
	return entry->fts_level > 0 &&
	       (entry->fts_name[0] == '.' || strcmp(entry->fts_name, "assets") == 0);
}

static bool check_entry(const FTSENT *entry, struct diag *diag)
{
	if (entry->fts_info == FTS_DC)
		return FAIL(diag, "%s: a loop of symbolic links leads back to a folder above it",
		            entry->fts_path);
	if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS)
		return FAIL(diag, "%s: %s", entry->fts_path, strerror(entry->fts_errno));
	return true;
}

bool folder_search(const char *folder, bool (*visit)(const char *path, void *context),
                   void *context, struct diag *diag)
{
	char root[PATH_MAX];
	bool going = true;

	if (snprintf(root, sizeof(root), "%s", folder) >= PATH_MAX)
		return FAIL(diag, "%s: %s", folder, strerror(ENAMETOOLONG));
	FTS *tree = fts_open((char *const[]){root, NULL}, FTS_LOGICAL | FTS_NOCHDIR, compare_names);

	if (!tree)
		return FAIL(diag, "%s: %s", folder, strerror(errno));
	while (going) {
		errno = 0;
		FTSENT *entry = fts_read(tree);

		if (!entry) {
			going = errno == 0 || FAIL(diag, "%s: %s", folder, strerror(errno));
			break;
		}
		if (is_passed_over(entry))
			fts_set(tree, entry, FTS_SKIP);
		else
			going = check_entry(entry, diag) &&
			        (entry->fts_info != FTS_F || visit(entry->fts_path, context));
	}
	fts_close(tree);
	return going;
}
