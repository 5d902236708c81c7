#include "support/windows/win32.h"

#include "support/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <wchar.h>

#define LONG_PREFIX L"\\\\?\\"
#define LONG_NETWORK_PREFIX L"\\\\?\\UNC"
#define DEVICE_PREFIX L"\\\\.\\"

enum { MOST_UTF8_PER_UNIT = 3 };

static int errno_for(DWORD error)
{
	switch (error) {
	case ERROR_FILE_NOT_FOUND:
	case ERROR_PATH_NOT_FOUND:
	case ERROR_INVALID_DRIVE:
	case ERROR_INVALID_NAME:
	case ERROR_BAD_PATHNAME:
		return ENOENT;
	case ERROR_DIRECTORY:
		return ENOTDIR;
	case ERROR_ACCESS_DENIED:
		return EACCES;
	case ERROR_SHARING_VIOLATION:
	case ERROR_LOCK_VIOLATION:
		return EBUSY;
	case ERROR_FILE_EXISTS:
	case ERROR_ALREADY_EXISTS:
		return EEXIST;
	case ERROR_BROKEN_PIPE:
	case ERROR_NO_DATA:
	case ERROR_PIPE_NOT_CONNECTED:
		return EPIPE;
	case ERROR_DISK_FULL:
		return ENOSPC;
	default:
		return FIRST_WINDOWS_ERROR + (int)LOWORD(error);
	}
}

bool win32_fail(void)
{
	errno = errno_for(GetLastError());
	return false;
}

wchar_t *win32_widen(const char *bytes, size_t length, size_t *count)
{
	wchar_t *wide = allocate(length + 1, sizeof(*wide));
	int written = MultiByteToWideChar(CP_UTF8, 0, bytes, (int)length, wide, (int)length);

	if (count)
		*count = (size_t)written;
	return wide;
}

void win32_narrow(struct text *out, const wchar_t *wide, size_t count)
{
	size_t room = MOST_UTF8_PER_UNIT * count;
	char *at = text_reserve(out, room);

	out->length += (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, (int)count, at, (int)room,
	                                           NULL, NULL);
}

static bool has_prefix(const wchar_t *path, const wchar_t *prefix)
{
	return wcsncmp(path, prefix, wcslen(prefix)) == 0;
}

/* Empty if Windows can make nothing of the path. */
static wchar_t *full_path(const char *path)
{
	wchar_t *wide = win32_widen(path, strlen(path), NULL);
	DWORD room = GetFullPathNameW(wide, 0, NULL, NULL);
	wchar_t *full = allocate(room + 1, sizeof(*full));

	GetFullPathNameW(wide, room, full, NULL);
	free(wide);
	return full;
}

wchar_t *win32_path(const char *path)
{
	wchar_t *full = full_path(path);

	if (!*full || has_prefix(full, LONG_PREFIX) || has_prefix(full, DEVICE_PREFIX))
		return full;
	bool on_network = has_prefix(full, L"\\\\");
	wchar_t *prefixed = allocate(COUNT_OF(LONG_NETWORK_PREFIX) + wcslen(full), sizeof(*full));

	wcscpy(prefixed, on_network ? LONG_NETWORK_PREFIX : LONG_PREFIX);
	wcscat(prefixed, on_network ? full + 1 : full);
	free(full);
	return prefixed;
}

bool win32_is_device(const char *path)
{
	wchar_t *full = full_path(path);
	bool is_device = has_prefix(full, DEVICE_PREFIX);

	free(full);
	return is_device;
}

HANDLE win32_open(const char *path, DWORD access, DWORD disposition)
{
	const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
	/* With no access asked for, the caller only looks, and a folder may be opened too. */
	DWORD flags = access ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS;
	wchar_t *wide = win32_path(path);
	HANDLE file = CreateFileW(wide, access, sharing, NULL, disposition, flags, NULL);

	if (file == INVALID_HANDLE_VALUE) {
		win32_fail();
		DWORD attributes = GetFileAttributesW(wide);

		if (access && attributes != INVALID_FILE_ATTRIBUTES &&
		    (attributes & FILE_ATTRIBUTE_DIRECTORY))
			errno = EISDIR;
		file = NULL;
	}
	free(wide);
	return file;
}

int win32_descriptor(HANDLE handle)
{
	if (!handle)
		return -1;
	int descriptor = _open_osfhandle((intptr_t)handle, _O_BINARY | _O_NOINHERIT);

	if (descriptor < 0)
		CloseHandle(handle);
	return descriptor;
}

HANDLE win32_handle(int descriptor)
{
	return descriptor < 0 ? INVALID_HANDLE_VALUE : (HANDLE)_get_osfhandle(descriptor);
}

static HANDLE start_listing(const char *folder, WIN32_FIND_DATAW *entry)
{
	struct text pattern = {0};
	/* A slash would make C: the root of that drive, and / the start of a network path. */
	bool needs_slash = !ends_with(folder, ":") && !ends_with(folder, "/");

	text_printf(&pattern, "%s%s*", folder, needs_slash ? "/" : "");
	wchar_t *wide = win32_path(text_string(&pattern));
	HANDLE listing = FindFirstFileW(wide, entry);

	if (listing == INVALID_HANDLE_VALUE)
		win32_fail();
	free(wide);
	text_free(&pattern);
	return listing;
}

bool win32_list(const char *folder, void (*visit)(const WIN32_FIND_DATAW *entry, void *context),
                void *context)
{
	WIN32_FIND_DATAW entry;
	HANDLE listing = start_listing(folder, &entry);

	if (listing == INVALID_HANDLE_VALUE)
		return false;
	do {
		if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0)
			visit(&entry, context);
	} while (FindNextFileW(listing, &entry));
	bool is_complete = GetLastError() == ERROR_NO_MORE_FILES || win32_fail();

	FindClose(listing);
	return is_complete;
}
