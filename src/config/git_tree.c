#include "config/git_tree.h"

#include "config/git_objects.h"
#include "support/byte_map.h"
#include "support/memory.h"

#include <errno.h>
#include <stdlib.h>

/* Its paths are git:REV:./PATH, which is git's own spelling after the prefix. */
struct git_tree {
	struct file_tree tree;
	struct repository *repository;
};

struct repository {
	struct process git;
	size_t path_start;           /* where PATH begins in a path */
	struct byte_map plain_files; /* those that a listing has shown, to spare reading them */
	struct arena memory;
};

static struct repository *repository_of(const struct file_tree *tree)
{
	return ((const struct git_tree *)tree)->repository;
}

static bool look_up(const struct file_tree *tree, const char *path, struct git_object *object,
                    struct text *bytes, struct diag *diag)
{
	return git_object_read(&repository_of(tree)->git, path + strlen(GIT_PREFIX), object, bytes,
	                       FILE_SIZE_LIMIT, diag);
}

static bool identify(const struct file_tree *tree, const char *path, struct git_object *object)
{
	struct text bytes = {0};
	struct diag why;
	bool answered = look_up(tree, path, object, &bytes, &why);

	text_free(&bytes);
	return answered;
}

static enum entry_kind kind_in_git(const struct file_tree *tree, const char *path)
{
	static const enum entry_kind kinds[] = {[GIT_MISSING] = ENTRY_MISSING,
	                                        [GIT_BLOB] = ENTRY_FILE,
	                                        [GIT_TREE] = ENTRY_FOLDER,
	                                        [GIT_OTHER] = ENTRY_OTHER};
	struct git_object object;

	if (byte_map_find(&repository_of(tree)->plain_files, path, strlen(path)) != NOT_IN_MAP)
		return ENTRY_FILE;
	if (identify(tree, path, &object))
		return kinds[object.type];
	errno = EIO;
	return ENTRY_UNREADABLE;
}

/* No folder holds itself, so one that equals a folder above it was reached by a link. */
static bool is_loop(const struct file_tree *tree, const char *folder, const char *id,
                    struct arena *memory)
{
	const char *first_slash = folder + repository_of(tree)->path_start - 1;
	struct git_object above;

	if (strstr(first_slash, "/.") || ends_with(folder, "/"))
		return false;
	for (const char *slash = first_slash; slash; slash = strchr(slash + 1, '/')) {
		const char *path = arena_copy(memory, folder, (size_t)(slash + 1 - folder));

		if (identify(tree, path, &above) && strcmp(above.id, id) == 0)
			return true;
	}
	return false;
}

/* Each entry is "MODE NAME", a NUL, and an id in binary. */
static void add_entries(const struct file_tree *tree, const char *folder, struct text *entries,
                        size_t id_size, struct strings *names, struct arena *memory)
{
	const char *start = text_string(entries);

	for (size_t at = 0; at < entries->length; at += strlen(start + at) + 1 + id_size) {
		const char *name = strchr(start + at, ' ');

		if (!name)
			return;
		const char *path = path_join(folder, name + 1, memory);

		PUSH(names, arena_string(memory, name + 1));
		if (starts_with(start + at, "100"))
			byte_map_add(&repository_of(tree)->plain_files, path, strlen(path));
	}
}

static bool list_in_git(const struct file_tree *tree, const char *folder, struct strings *names,
                        struct arena *memory, struct diag *diag)
{
	struct git_object object;
	struct text entries = {0};
	bool listed = look_up(tree, folder, &object, &entries, diag);

	if (listed && object.type != GIT_TREE)
		listed = FAIL(diag, "the revision has no such folder");
	else if (listed && is_loop(tree, folder, object.id, memory))
		listed = FAIL(diag, "a loop of symbolic links leads back to a folder above it");
	if (listed)
		add_entries(tree, folder, &entries, strlen(object.id) / 2, names, memory);
	text_free(&entries);
	return listed;
}

static bool read_in_git(const struct file_tree *tree, const char *path, size_t limit,
                        struct text *bytes, struct diag *diag)
{
	struct git_object object;

	if (!git_object_read(&repository_of(tree)->git, path + strlen(GIT_PREFIX), &object, bytes,
	                     limit, diag))
		return false;
	return object.type == GIT_BLOB || FAIL(diag, "the revision has no such file");
}

/* Links need no following here, since none can lead out of the revision. */
static const char *resolve_in_git(const struct file_tree *tree, const char *path,
                                  struct arena *memory)
{
	const char *here = tree_resolve(&disk, ".", memory);

	if (!here)
		return NULL;
	return path_simplify(path_join(here, path + repository_of(tree)->path_start, memory),
	                     memory);
}

static void close_git(struct file_tree *tree)
{
	struct repository *repository = repository_of(tree);

	process_finish(&repository->git);
	byte_map_free(&repository->plain_files);
	arena_free(&repository->memory);
	free(repository);
	free(tree);
}

/* The revision ends at the first colon outside braces, which may hold a time of day. */
static size_t revision_length(const char *text)
{
	size_t length = 0;
	int depth = 0;

	for (; text[length] && (text[length] != ':' || depth > 0); length++)
		depth += (text[length] == '{') - (text[length] == '}');
	return length;
}

static bool find_revision(const struct file_tree *tree, const char *revision, struct diag *diag)
{
	struct arena *memory = &repository_of(tree)->memory;
	struct git_object object;
	struct text bytes = {0};
	bool answered =
		look_up(tree, arena_printf(memory, "%s^{tree}", revision), &object, &bytes, diag);

	text_free(&bytes);
	if (answered && object.type != GIT_TREE)
		return FAIL(diag, "git knows no such revision; in CI, fetch it first");
	return answered;
}

struct file_tree *git_tree_open(const char *name, const char **path, struct diag *diag)
{
	size_t length = strlen(GIT_PREFIX) + revision_length(name + strlen(GIT_PREFIX));
	const char *inside = name[length] == ':' ? name + length + 1 : "";
	struct process git;

	if (*inside == '/') {
		diag_set(diag, "the path in a revision must be relative to the current folder");
		return NULL;
	}
	if (!git_objects_start(&git, diag))
		return NULL;
	struct git_tree *own = allocate(1, sizeof(*own));

	own->tree = (struct file_tree){kind_in_git, list_in_git, read_in_git, resolve_in_git,
	                               close_git};
	own->repository = allocate(1, sizeof(*own->repository));
	*own->repository = (struct repository){git, .path_start = length + strlen(":./")};
	struct arena *memory = &own->repository->memory;
	const char *revision = arena_copy(memory, name, length);

	if (!find_revision(&own->tree, revision, diag)) {
		close_git(&own->tree);
		return NULL;
	}
	*path = arena_printf(memory, "%s:./%s", revision, path_simplify(inside, memory));
	return &own->tree;
}
