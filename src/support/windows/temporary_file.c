#include "support/temporary_file.h"

#include "support/lasting_text.h"
#include "support/windows/temporary_path.h"
#include "support/windows/win32.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Static, because Ctrl+C has no other way to them. For -o, --junit and a scratch file. */
static struct temporary_file {
	const char *path;
	wchar_t *wide_path;
	atomic_bool exists;
} files[3];

const char *temporary_file_path(const struct temporary_file *file)
{
	return file->path;
}

void temporary_file_forget(struct temporary_file *file)
{
	file->exists = false;
}

void temporary_file_discard(struct temporary_file *file)
{
	if (atomic_exchange(&file->exists, false))
		DeleteFileW(file->wide_path);
}

static void discard_all(void)
{
	for (size_t i = 0; i < COUNT_OF(files); i++)
		temporary_file_discard(&files[i]);
}

/* FALSE lets Windows go on to end the program. */
static BOOL WINAPI discard_all_and_die(DWORD event)
{
	(void)event;
	discard_all();
	return FALSE;
}

static void watch_for_the_end(void)
{
	static bool watching;

	if (watching)
		return;
	watching = true;
	SetConsoleCtrlHandler(discard_all_and_die, TRUE);
	atexit(discard_all);
}

static void choose_name(struct temporary_file *file, const char *target)
{
	static unsigned serial;
	const char *slash = strrchr(target, '/');
	int folder_length = slash ? (int)(slash + 1 - target) : 0;
	struct text path = {0};

	text_printf(&path, "%.*s.hitcalc-%lu-%u", folder_length, target, GetCurrentProcessId(),
	            serial++);
	file->path = lasting_copy(text_string(&path));
	free(file->wide_path);
	file->wide_path = win32_path(file->path);
	text_free(&path);
}

struct temporary_file *temporary_file_create(const char *target, int *descriptor)
{
	struct temporary_file *file = files;

	while (file->exists)
		if (++file == files + COUNT_OF(files)) {
			errno = EMFILE;
			return NULL;
		}
	watch_for_the_end();
	do {
		choose_name(file, target);
		*descriptor = win32_descriptor(win32_open(file->path, GENERIC_WRITE, CREATE_NEW));
	} while (*descriptor < 0 && errno == EEXIST);
	file->exists = *descriptor >= 0;
	return file->exists ? file : NULL;
}

/* To a move, Windows says only that access is denied. Asking for the file alone tells why. */
static bool is_open_elsewhere(const wchar_t *path)
{
	HANDLE file = CreateFileW(path, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);

	if (file == INVALID_HANDLE_VALUE)
		return GetLastError() == ERROR_SHARING_VIOLATION;
	CloseHandle(file);
	return false;
}

bool temporary_file_rename(struct temporary_file *file, const char *target)
{
	wchar_t *wide = win32_path(target);
	bool moved = MoveFileExW(file->wide_path, wide, MOVEFILE_REPLACE_EXISTING) || win32_fail();

	if (moved)
		temporary_file_forget(file);
	else if (is_open_elsewhere(wide))
		errno = EBUSY;
	free(wide);
	return moved;
}
