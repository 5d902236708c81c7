#include "systems/openbor/scripts.h"

#include "config/file.h"
#include "support/hash.h"
#include "systems/openbor/paths.h"

#include <ctype.h>
#include <string.h>

enum { INCLUDE_DEPTH_LIMIT = 32 };

static uint64_t digest_of(struct script_files *files, const char *written, int depth);

/* The path in `#include "PATH"` or `#import "PATH"`, if that is what begins here. */
static const char *included_path(const char *text, struct arena *memory)
{
	if (!starts_with(text, "#include") && !starts_with(text, "#import"))
		return NULL;
	text += strcspn(text, "\"\r\n");
	if (*text != '"')
		return NULL;
	return arena_copy(memory, text + 1, strcspn(text + 1, "\"\r\n"));
}

static uint64_t digest_of_text(struct script_files *files, const struct config_file *file,
                               int depth)
{
	uint64_t digest = 1;

	for (size_t i = 0; i < file->length; i++) {
		unsigned char byte = (unsigned char)file->bytes[i];
		const char *included =
			byte == '#' ? included_path(&file->bytes[i], &files->memory) : NULL;

		if (included)
			digest += digest_of(files, included, depth + 1);
		if (!isspace(byte))
			digest = hash_byte(digest, byte);
	}
	return digest;
}

/* A file is entered before it is read, so a cycle of includes ends by itself. */
static uint64_t digest_of(struct script_files *files, const char *written, int depth)
{
	uint64_t *digest = name_map_get(&files->by_path, written);
	struct config_file file;
	struct diag ignored;

	if (digest || depth > INCLUDE_DEPTH_LIMIT)
		return digest ? *digest : 0;
	digest = arena_allocate(&files->memory, 1, sizeof(*digest));
	name_map_put(&files->by_path, arena_string(&files->memory, written), digest);
	const char *path =
		bor_module_file(files->tree, files->folder, written, &files->memory, &ignored);

	if (!path)
		return 0;
	if (config_file_read(&file, files->tree, path, &ignored))
		*digest = digest_of_text(files, &file, depth);
	config_file_free(&file);
	return *digest;
}

uint64_t bor_script_digest(struct script_files *files, const char *written)
{
	return digest_of(files, written, 0);
}

void bor_script_files_free(struct script_files *files)
{
	name_map_free(&files->by_path);
	arena_free(&files->memory);
}
