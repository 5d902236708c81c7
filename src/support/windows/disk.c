#include "support/disk.h"

#include "support/descriptor.h"
#include "support/memory.h"
#include "support/windows/win32.h"

#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

/* By opening it, because the attributes of a path do not follow links. */
enum entry_kind disk_kind(const char *path)
{
	BY_HANDLE_FILE_INFORMATION facts;

	if (win32_is_device(path))
		return ENTRY_OTHER;
	HANDLE file = win32_open(path, 0, OPEN_EXISTING);

	if (!file)
		return errno == ENOENT || errno == ENOTDIR ? ENTRY_MISSING : ENTRY_UNREADABLE;
	bool is_known = GetFileInformationByHandle(file, &facts);

	CloseHandle(file);
	if (!is_known)
		return ENTRY_OTHER;
	return facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER : ENTRY_FILE;
}

bool disk_has(const char *path)
{
	enum entry_kind kind = disk_kind(path);

	return kind != ENTRY_MISSING && kind != ENTRY_UNREADABLE;
}

struct listing {
	struct strings *names;
	struct arena *memory;
};

static void add_name(const WIN32_FIND_DATAW *entry, void *context)
{
	const struct listing *listing = context;
	struct text name = {0};

	win32_narrow(&name, entry->cFileName, wcslen(entry->cFileName));
	PUSH(listing->names, arena_adopt(listing->memory, &name));
}

bool disk_list(const char *folder, struct strings *names, struct arena *memory)
{
	return win32_list(folder, add_name, &(struct listing){names, memory});
}

/* Windows answers \\?\C:\pack or \\?\UNC\server\pack. We want C:/pack or //server/pack. */
static const char *ordinary_path(const wchar_t *wide, struct arena *memory)
{
	struct text whole = {0};

	win32_narrow(&whole, wide, wcslen(wide));
	char *path = arena_adopt(memory, &whole);

	for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\'))
		*slash = '/';
	if (starts_with(path, "//?/UNC/"))
		return arena_printf(memory, "/%s", path + strlen("//?/UNC"));
	return path + strlen("//?/");
}

const char *disk_resolve(const char *path, struct arena *memory)
{
	HANDLE file = win32_open(path, 0, OPEN_EXISTING);
	const char *resolved = NULL;

	if (!file)
		return NULL;
	DWORD room = GetFinalPathNameByHandleW(file, NULL, 0, 0) + 1;
	wchar_t *wide = allocate(room, sizeof(*wide));
	DWORD length = GetFinalPathNameByHandleW(file, wide, room, 0);

	if (length > 0 && length < room)
		resolved = ordinary_path(wide, memory);
	else
		win32_fail();
	free(wide);
	CloseHandle(file);
	return resolved;
}

FILE *disk_open(const char *path)
{
	int descriptor = win32_descriptor(win32_open(path, GENERIC_READ, OPEN_EXISTING));

	if (descriptor < 0)
		return NULL;
	FILE *file = _fdopen(descriptor, "rb");

	if (!file)
		descriptor_close(descriptor);
	return file;
}

bool disk_make_folder(const char *path)
{
	/* The root of a drive answers that access is denied, not that it exists. */
	if (disk_has(path))
		return true;
	wchar_t *wide = win32_path(path);
	bool made = CreateDirectoryW(wide, NULL) || win32_fail();

	free(wide);
	return made;
}

void disk_remove(const char *path)
{
	wchar_t *wide = win32_path(path);

	DeleteFileW(wide);
	free(wide);
}
