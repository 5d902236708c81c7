/* Any bytes as an archive: a search of it ends, and stays inside it. */
#include "config/archive_tree.h"
#include "target.h"

#define NAME "pack.zip"

static struct text input;

static enum entry_kind kind_of_input(const struct file_tree *tree, const char *path)
{
	(void)tree;
	REQUIRE(strcmp(path, NAME) == 0);
	return ENTRY_FILE;
}

static bool read_input(const struct file_tree *tree, const char *path, size_t limit,
                       struct text *bytes, struct diag *diag)
{
	(void)limit;
	(void)diag;
	kind_of_input(tree, path);
	text_append(bytes, input.bytes, input.length);
	return true;
}

static const char *resolve_input(const struct file_tree *tree, const char *path,
                                 struct arena *memory)
{
	kind_of_input(tree, path);
	return arena_string(memory, "/" NAME);
}

static bool read_entry(const char *path, void *context)
{
	const struct file_tree *tree = context;
	struct text bytes = {0};
	struct arena memory = {0};
	struct diag why;

	REQUIRE(starts_with(tree_resolve(tree, path, &memory), "/" NAME "/"));
	tree->read(tree, path, 1 << 16, &bytes, &why);
	text_free(&bytes);
	arena_free(&memory);
	return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	const struct file_tree base = {kind_of_input, .read = read_input, .resolve = resolve_input};
	struct diag why;

	text_append(&input, (const char *)bytes, length);
	struct file_tree *tree = archive_tree_open(&base, NAME, &why);

	if (tree) {
		REQUIRE(tree_kind(tree, NAME "/..") == ENTRY_MISSING);
		tree_search(tree, NAME, read_entry, tree, &why);
		tree->close(tree);
	}
	text_free(&input);
	return 0;
}
