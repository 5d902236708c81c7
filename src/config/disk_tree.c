/* The file tree of the machine's own files. */
#include "config/file_tree.h"
#include "support/byte_source.h"
#include "support/platform.h"

#include <errno.h>

static enum entry_kind kind_on_disk(const struct file_tree *tree, const char *path)
{
	(void)tree;
	return disk_kind(path);
}

static bool list_on_disk(const struct file_tree *tree, const char *folder, struct strings *names,
                         struct arena *memory, struct diag *diag)
{
	(void)tree;
	return disk_list(folder, names, memory) || FAIL(diag, "%s", error_text(errno));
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
	(void)tree;
	return disk_resolve(path, memory);
}

const struct file_tree disk = {kind_on_disk, list_on_disk, read_on_disk, resolve_on_disk, NULL};
