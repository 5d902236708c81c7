#include "config/archive_tree.h"

#include "config/archive.h"
#include "support/file_ending.h"
#include "support/hash.h"
#include "support/memory.h"

#include <errno.h>
#include <stdlib.h>

/* A modpack, a data pack in it, and one to spare. An archive can hold itself. */
enum { NESTING_LIMIT = 3 };

/* A file that was looked into. It is a folder if `archive.zip` is set. */
struct mount {
	struct archive archive;
	const char *path;
	struct mount *parent; /* the archive that holds it, or NULL */
	struct zip_usage usage;
	bool is_named;
	bool is_damaged;
};

struct mounts {
	const struct file_tree *base;
	struct byte_map paths; /* numbered as `items` is */
	struct mount **items;
	size_t count;
	size_t capacity;
	struct mount *last_read; /* the only one whose file is open */
	struct archive_troubles troubles;
	struct arena memory;
};

struct archive_tree {
	struct file_tree tree;
	struct mounts *mounts;
};

/* Where a path leads: into an archive, or with no `mount` into the base. */
struct location {
	struct mount *mount;
	const char *inside;
};

static struct mounts *mounts_of(const struct file_tree *tree)
{
	return ((const struct archive_tree *)tree)->mounts;
}

static struct location locate(const struct mounts *mounts, const char *path)
{
	struct location found = {NULL, path};
	const char *end = path;

	while (mounts->count > 0 && *end) {
		end += 1 + strcspn(end + 1, "/");
		size_t index = byte_map_find(&mounts->paths, path, (size_t)(end - path));

		if (index != NOT_IN_MAP && mounts->items[index]->archive.zip)
			found = (struct location){mounts->items[index], end};
	}
	return found;
}

static enum entry_kind kind_at(const struct mounts *mounts, struct location at)
{
	if (!at.mount)
		return tree_kind(mounts->base, at.inside);
	return archive_kind(&at.mount->archive, at.inside);
}

static void turn_to(struct mounts *mounts, struct mount *mount)
{
	struct mount *last = mounts->last_read;

	if (last && last != mount && last->archive.zip)
		zip_release_file(last->archive.zip);
	mounts->last_read = mount;
}

static bool read_at(struct mounts *mounts, struct location at, size_t limit, struct text *bytes,
                    struct diag *diag)
{
	if (!at.mount)
		return mounts->base->read(mounts->base, at.inside, limit, bytes, diag);
	turn_to(mounts, at.mount);
	return archive_read(&at.mount->archive, at.inside, limit, bytes, diag);
}

static struct location location_of(const struct mount *mount)
{
	size_t skipped = mount->parent ? strlen(mount->parent->path) : 0;

	return (struct location){mount->parent, mount->path + skipped};
}

static uint64_t digest_of(struct mounts *mounts, const struct mount *mount)
{
	struct text bytes = {0};
	struct diag ignored;
	uint64_t digest = HASH_START;

	read_at(mounts, location_of(mount), HELD_ARCHIVE_LIMIT, &bytes, &ignored);
	for (size_t i = 0; i < bytes.length; i++)
		digest = hash_byte(digest, (unsigned char)bytes.bytes[i]);
	text_free(&bytes);
	return digest;
}

static void add_trouble(struct mounts *mounts, const struct mount *mount, enum archive_harm harm,
                        const char *message)
{
	uint64_t digest = harm == ARCHIVE_UNREAD ? digest_of(mounts, mount) : 0;

	PUSH(&mounts->troubles, (struct archive_trouble){mount->path, message, harm, digest});
}

static struct mount *add_mount(struct mounts *mounts, const char *path)
{
	struct mount *mount = arena_allocate(&mounts->memory, 1, sizeof(*mount));

	mount->path = arena_string(&mounts->memory, path);
	mount->parent = locate(mounts, path).mount;
	byte_map_add(&mounts->paths, path, strlen(path));
	PUSH(mounts, mount);
	return mount;
}

/* Only a file on the disk can be read in place. */
static struct zip *open_zip(struct mounts *mounts, struct mount *mount, struct diag *diag)
{
	struct text *bytes = &mount->archive.bytes;
	struct mount *outermost = mount;
	int nesting = 1;

	for (; outermost->parent; nesting++)
		outermost = outermost->parent;
	if (nesting > NESTING_LIMIT) {
		diag_set(diag, "archives are nested deeper than the limit of 3");
		return NULL;
	}
	if (!mount->parent && mounts->base == &disk) {
		turn_to(mounts, mount);
		return zip_open(mount->path, &mount->usage, diag);
	}
	if (!read_at(mounts, location_of(mount), HELD_ARCHIVE_LIMIT, bytes, diag))
		return NULL;
	if (bytes->length > HELD_ARCHIVE_LIMIT) {
		diag_set(diag, "larger than the limit of 128 MiB for an archive inside a revision "
		               "or another archive");
		return NULL;
	}
	return zip_open_bytes(bytes->bytes, bytes->length, &outermost->usage, diag);
}

static bool open_mount(struct mounts *mounts, struct mount *mount, struct diag *diag)
{
	mount->archive.zip = open_zip(mounts, mount, diag);
	if (mount->archive.zip && archive_index(&mount->archive, diag))
		return true;
	archive_free(&mount->archive);
	return FAIL_AT(diag, "%s: ", mount->path);
}

static void review_names(struct mounts *mounts, const struct mount *mount)
{
	const struct archive *archive = &mount->archive;

	if (archive->stray_name)
		add_trouble(mounts, mount, ARCHIVE_DOUBTFUL,
		            arena_printf(&mounts->memory,
		                         "%s: entries whose names lead outside the archive are "
		                         "skipped, such as " QUOTED,
		                         mount->path, archive->stray_name));
	if (archive->repeated_name)
		add_trouble(mounts, mount, ARCHIVE_DOUBTFUL,
		            arena_printf(&mounts->memory,
		                         "%s: two entries are named " QUOTED "; the later is read",
		                         mount->path, archive->repeated_name));
}

/* As when the pack's folder was zipped, and not its contents. */
static bool wraps_data_pack(const struct archive *archive)
{
	for (size_t i = 0; i < zip_count(archive->zip); i++) {
		const char *slash = strchr(zip_name(archive->zip, i), '/');

		if (slash && strcmp(slash, "/pack.mcmeta") == 0)
			return true;
	}
	return false;
}

/* An OpenBOR module has a folder `data` too. */
static bool is_data_pack(const struct archive *archive)
{
	return archive_kind(archive, "data") == ENTRY_FOLDER &&
	       archive_kind(archive, "data/models.txt") == ENTRY_MISSING;
}

static void open_if_data_pack(struct mounts *mounts, const char *path)
{
	struct mount *mount = add_mount(mounts, path);
	struct diag why;

	if (!open_mount(mounts, mount, &why)) {
		add_trouble(mounts, mount, ARCHIVE_UNREAD,
		            arena_printf(&mounts->memory, "%s; it is skipped", why.message));
		return;
	}
	if (is_data_pack(&mount->archive)) {
		review_names(mounts, mount);
		return;
	}
	if (wraps_data_pack(&mount->archive))
		add_trouble(mounts, mount, ARCHIVE_IGNORED,
		            arena_printf(&mounts->memory,
		                         "%s is not read: its pack is inside a folder, where the "
		                         "game does not look",
		                         path));
	archive_free(&mount->archive);
}

/* The game takes no data from these folders, whose archives are large. */
static bool may_be_data_pack(const char *path)
{
	static const char *const folders[] = {"resourcepacks/", "shaderpacks/", "texturepacks/",
	                                      "backups/"};
	const char *name = file_name(path);

	if (!has_ending(name, "zip"))
		return false;
	for (size_t i = 0; i < COUNT_OF(folders); i++) {
		size_t length = strlen(folders[i]);

		if ((size_t)(name - path) >= length && starts_with(name - length, folders[i]))
			return false;
	}
	return true;
}

static enum entry_kind kind_with_archives(const struct file_tree *tree, const char *path)
{
	struct mounts *mounts = mounts_of(tree);
	enum entry_kind kind = kind_at(mounts, locate(mounts, path));

	if (kind != ENTRY_FILE || !may_be_data_pack(path))
		return kind;
	if (byte_map_find(&mounts->paths, path, strlen(path)) == NOT_IN_MAP)
		open_if_data_pack(mounts, path);
	return kind_at(mounts, locate(mounts, path));
}

static bool list_with_archives(const struct file_tree *tree, const char *folder,
                               struct strings *names, struct arena *memory, struct diag *diag)
{
	const struct mounts *mounts = mounts_of(tree);
	const struct location at = locate(mounts, folder);

	if (!at.mount)
		return mounts->base->list(mounts->base, folder, names, memory, diag);
	return archive_list(&at.mount->archive, at.inside, names, memory, diag);
}

/* A search passes over other mods' unreadable files, so damage is recorded here. */
static bool read_with_archives(const struct file_tree *tree, const char *path, size_t limit,
                               struct text *bytes, struct diag *diag)
{
	struct mounts *mounts = mounts_of(tree);
	const struct location at = locate(mounts, path);

	if (read_at(mounts, at, limit, bytes, diag))
		return true;
	if (!at.mount || at.mount->is_damaged || kind_at(mounts, at) != ENTRY_FILE)
		return false;
	bool is_named = at.mount->is_named;

	at.mount->is_damaged = true;
	add_trouble(mounts, at.mount, is_named ? ARCHIVE_FAILED : ARCHIVE_UNREAD,
	            arena_printf(&mounts->memory, "%s: %s%s", path, diag->message,
	                         is_named ? "" : "; it is skipped"));
	return false;
}

static const char *resolve_with_archives(const struct file_tree *tree, const char *path,
                                         struct arena *memory)
{
	const struct mounts *mounts = mounts_of(tree);
	const struct location at = locate(mounts, path);
	const struct mount *outermost = at.mount;

	if (!at.mount)
		return tree_resolve(mounts->base, path, memory);
	if (kind_at(mounts, at) == ENTRY_MISSING) {
		errno = ENOENT;
		return NULL;
	}
	while (outermost->parent)
		outermost = outermost->parent;
	const char *file = tree_resolve(mounts->base, outermost->path, memory);

	if (!file)
		return NULL;
	return path_simplify(path_join(file, path + strlen(outermost->path), memory), memory);
}

static void close_archives(struct file_tree *tree)
{
	struct mounts *mounts = mounts_of(tree);

	for (size_t i = 0; i < mounts->count; i++)
		archive_free(&mounts->items[i]->archive);
	byte_map_free(&mounts->paths);
	free(mounts->items);
	free(mounts->troubles.items);
	arena_free(&mounts->memory);
	free(mounts);
	free(tree);
}

static bool open_if_archive(struct mounts *mounts, const char *path, struct diag *diag)
{
	if (!has_ending(path, "zip|jar|mrpack") ||
	    kind_at(mounts, locate(mounts, path)) != ENTRY_FILE)
		return true;
	struct mount *mount = add_mount(mounts, path);

	mount->is_named = true;
	if (!open_mount(mounts, mount, diag))
		return false;
	review_names(mounts, mount);
	return true;
}

struct file_tree *archive_tree_open(const struct file_tree *base, const char *path,
                                    struct diag *diag)
{
	struct archive_tree *own = allocate(1, sizeof(*own));

	own->tree = (struct file_tree){kind_with_archives, list_with_archives, read_with_archives,
	                               resolve_with_archives, close_archives};
	own->mounts = allocate(1, sizeof(*own->mounts));
	own->mounts->base = base;
	for (const char *end = path; *end;) {
		end += 1 + strcspn(end + 1, "/");
		const char *start = arena_copy(&own->mounts->memory, path, (size_t)(end - path));

		if (!open_if_archive(own->mounts, start, diag)) {
			close_archives(&own->tree);
			return NULL;
		}
	}
	return &own->tree;
}

const struct archive_troubles *archive_tree_troubles(const struct file_tree *tree)
{
	return &mounts_of(tree)->troubles;
}
