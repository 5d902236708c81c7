#include "support/zip.h"

#include "support/arena.h"
#include "support/disk.h"
#include "support/memory.h"
#include "support/platform.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unzip.h>

enum { READ_SIZE = 1 << 16, NAME_LIMIT = 4096, ENCRYPTED_FLAG = 1 };

#define DAMAGED "the archive is damaged"

struct zip_entry {
	const char *name;
	unz64_file_pos position;
	uint64_t size;
	bool is_encrypted;
	bool has_known_method;
};

struct zip {
	unzFile reader;
	const char *path; /* NULL if it is in memory */
	FILE *file;
	const char *bytes;
	uint64_t length;
	uint64_t offset;      /* of minizip's next read */
	uint64_t file_offset; /* where the file stands */
	uint64_t unread;      /* of the entry in hand */
	struct zip_entry *items;
	size_t count;
	size_t capacity;
	struct arena memory;
};

static voidpf open_stream(voidpf zip, const void *name, int mode)
{
	(void)name;
	(void)mode;
	return zip;
}

static size_t read_file(struct zip *zip, void *buffer, size_t size)
{
	if (!zip->file) {
		zip->file = disk_open(zip->path);
		zip->file_offset = 0;
	}
	if (!zip->file)
		return 0;
	if (zip->file_offset != zip->offset && fseeko(zip->file, (off_t)zip->offset, SEEK_SET) != 0)
		return 0;
	size_t count = fread(buffer, 1, size, zip->file);

	zip->file_offset = zip->offset + count;
	return count;
}

static uLong read_stream(voidpf context, voidpf stream, void *buffer, uLong size)
{
	struct zip *zip = stream;

	(void)context;
	if (zip->offset >= zip->length)
		return 0;
	uint64_t left = zip->length - zip->offset;
	size_t count = left < size ? (size_t)left : size;

	if (zip->path)
		count = read_file(zip, buffer, count);
	else
		memcpy(buffer, zip->bytes + zip->offset, count);
	zip->offset += count;
	return (uLong)count;
}

static ZPOS64_T tell_stream(voidpf context, voidpf stream)
{
	(void)context;
	return ((const struct zip *)stream)->offset;
}

static long seek_stream(voidpf context, voidpf stream, ZPOS64_T offset, int origin)
{
	struct zip *zip = stream;

	(void)context;
	if (origin == ZLIB_FILEFUNC_SEEK_CUR)
		offset += zip->offset;
	if (origin == ZLIB_FILEFUNC_SEEK_END)
		offset += zip->length;
	if (offset > zip->length)
		return -1;
	zip->offset = offset;
	return 0;
}

static int do_nothing(voidpf context, voidpf stream)
{
	(void)context;
	(void)stream;
	return 0;
}

static bool add_entry(struct zip *zip, struct zip_usage *usage, struct diag *diag)
{
	char name[NAME_LIMIT + 1] = "";
	unz_file_info64 info;
	struct zip_entry entry = {0};

	if (unzGetCurrentFileInfo64(zip->reader, &info, name, NAME_LIMIT, NULL, 0, NULL, 0) !=
	    UNZ_OK)
		return FAIL(diag, DAMAGED ": its list of entries cannot be read");
	if (info.size_filename > NAME_LIMIT)
		return FAIL(diag, "an entry's name is longer than the limit of 4,096 bytes");
	if (++usage->entries > ZIP_ENTRY_LIMIT)
		return FAIL(diag, "it has more than the limit of 200,000 entries");
	/* minizip hands out no more than the stated size, so a false one gains nothing. */
	if (info.uncompressed_size > ZIP_UNPACKED_LIMIT - usage->unpacked)
		return FAIL(diag, "it unpacks to more than the limit of 1 GiB");
	usage->unpacked += info.uncompressed_size;
	for (char *slash = strchr(name, '\\'); slash; slash = strchr(slash, '\\'))
		*slash = '/';
	unzGetFilePos64(zip->reader, &entry.position);
	entry.name = arena_string(&zip->memory, name);
	entry.size = info.uncompressed_size;
	entry.is_encrypted = info.flag & ENCRYPTED_FLAG;
	entry.has_known_method =
		info.compression_method == 0 || info.compression_method == Z_DEFLATED;
	PUSH(zip, entry);
	return true;
}

static bool list_entries(struct zip *zip, struct zip_usage *usage, struct diag *diag)
{
	unz_global_info64 stated;
	int status = unzGetGlobalInfo64(zip->reader, &stated);

	if (status == UNZ_OK && stated.number_entry == 0)
		return true;
	if (status == UNZ_OK)
		status = unzGoToFirstFile(zip->reader);
	while (status == UNZ_OK) {
		if (!add_entry(zip, usage, diag))
			return false;
		status = unzGoToNextFile(zip->reader);
	}
	/* minizip takes a count of 65,535 to mean "until an entry cannot be read". */
	bool ran_out = stated.number_entry == UINT16_MAX && zip->count >= UINT16_MAX;

	if (status != UNZ_END_OF_LIST_OF_FILE && !ran_out)
		return FAIL(diag, DAMAGED ": its list of entries cannot be read");
	return true;
}

static struct zip *start(struct zip *zip, struct zip_usage *usage, struct diag *diag)
{
	zlib_filefunc64_def stream = {open_stream, read_stream, NULL,       tell_stream,
	                              seek_stream, do_nothing,  do_nothing, zip};
	struct zip_usage with_this = *usage;

	zip->reader = unzOpen2_64("", &stream);
	if (!zip->reader)
		diag_set(diag, "this is not a zip archive, or it is damaged or cut short; download "
		               "or save it again");
	if (!zip->reader || !list_entries(zip, &with_this, diag)) {
		zip_close(zip);
		return NULL;
	}
	*usage = with_this;
	return zip;
}

struct zip *zip_open(const char *path, struct zip_usage *usage, struct diag *diag)
{
	struct zip *zip = allocate(1, sizeof(*zip));

	zip->path = arena_string(&zip->memory, path);
	zip->file = disk_open(path);
	if (!zip->file || fseeko(zip->file, 0, SEEK_END) != 0) {
		diag_set(diag, "%s", error_text(errno));
		zip_close(zip);
		return NULL;
	}
	zip->length = zip->file_offset = (uint64_t)ftello(zip->file);
	return start(zip, usage, diag);
}

struct zip *zip_open_bytes(const char *bytes, size_t length, struct zip_usage *usage,
                           struct diag *diag)
{
	struct zip *zip = allocate(1, sizeof(*zip));

	zip->bytes = bytes;
	zip->length = length;
	return start(zip, usage, diag);
}

bool starts_as_zip(const char *bytes, size_t length)
{
	return length >= 4 && memcmp(bytes, "PK\3\4", 4) == 0;
}

bool file_starts_as_zip(const char *path)
{
	char start[4];

	if (disk_kind(path) != ENTRY_FILE)
		return false;
	FILE *file = disk_open(path);

	if (!file)
		return false;
	size_t length = fread(start, 1, sizeof(start), file);

	fclose(file);
	return starts_as_zip(start, length);
}

size_t zip_count(const struct zip *zip)
{
	return zip->count;
}

const char *zip_name(const struct zip *zip, size_t entry)
{
	return zip->items[entry].name;
}

bool zip_begin(struct zip *zip, size_t entry, struct diag *diag)
{
	const struct zip_entry *chosen = &zip->items[entry];

	unzCloseCurrentFile(zip->reader);
	if (chosen->is_encrypted)
		return FAIL(diag, "the archive is encrypted; save it without a password");
	if (!chosen->has_known_method)
		return FAIL(diag,
		            "the archive is packed by a method other than Deflate; zip it again");
	if (unzGoToFilePos64(zip->reader, &chosen->position) != UNZ_OK ||
	    unzOpenCurrentFile(zip->reader) != UNZ_OK)
		return FAIL(diag, DAMAGED ": an entry is not where its list says");
	zip->unread = chosen->size;
	return true;
}

bool zip_read(struct zip *zip, struct text *into, bool *ended, struct diag *diag)
{
	unsigned wanted = zip->unread < READ_SIZE ? (unsigned)zip->unread : READ_SIZE;
	int count = unzReadCurrentFile(zip->reader, text_reserve(into, wanted), wanted);

	if (count < 0 || (count == 0 && wanted > 0))
		return FAIL(diag, DAMAGED ": an entry cannot be unpacked");
	into->length += (size_t)count;
	zip->unread -= (uint64_t)count;
	*ended = zip->unread == 0;
	if (*ended && unzCloseCurrentFile(zip->reader) != UNZ_OK)
		return FAIL(diag, DAMAGED ": an entry's checksum is wrong");
	return true;
}

void zip_release_file(struct zip *zip)
{
	if (zip->file)
		fclose(zip->file);
	zip->file = NULL;
}

void zip_close(struct zip *zip)
{
	if (!zip)
		return;
	if (zip->reader)
		unzClose(zip->reader);
	zip_release_file(zip);
	free(zip->items);
	arena_free(&zip->memory);
	free(zip);
}
