#include "support/descriptor.h"

#include "support/terminal.h"
#include "support/windows/win32.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>

enum { MOST_AT_ONCE = 1 << 24, CONSOLE_UNITS = 4096, CONTROL_Z = 0x1a };

int descriptor_open(const char *path)
{
	if (strcmp(path, "-") == 0)
		return _dup(STANDARD_INPUT);
	return win32_descriptor(win32_open(path, GENERIC_READ, OPEN_EXISTING));
}

/* A console deals in UTF-16, whatever its code page. Ctrl+Z at the start of a line ends it. */
static ptrdiff_t read_console(HANDLE console, char *bytes, size_t room)
{
	wchar_t typed[CONSOLE_UNITS];
	DWORD count;

	if (!ReadConsoleW(console, typed, (DWORD)min(room / 3, CONSOLE_UNITS), &count, NULL)) {
		win32_fail();
		return -1;
	}
	if (count == 0 || typed[0] == CONTROL_Z)
		return 0;
	return WideCharToMultiByte(CP_UTF8, 0, typed, (int)count, bytes, (int)room, NULL, NULL);
}

ptrdiff_t descriptor_read(int descriptor, char *bytes, size_t room)
{
	HANDLE file = win32_handle(descriptor);
	DWORD count;

	if (is_terminal(descriptor))
		return read_console(file, bytes, room);
	if (ReadFile(file, bytes, (DWORD)min(room, MOST_AT_ONCE), &count, NULL))
		return count;
	win32_fail();
	return errno == EPIPE ? 0 : -1;
}

bool descriptor_would_wait(int descriptor)
{
	DWORD waiting;

	if (is_terminal(descriptor))
		return true;
	return PeekNamedPipe(win32_handle(descriptor), NULL, 0, NULL, &waiting, NULL) &&
	       waiting == 0;
}

static bool write_console(HANDLE console, const char *bytes, size_t length)
{
	size_t count;
	wchar_t *wide = win32_widen(bytes, length, &count);
	DWORD written;
	bool shown = WriteConsoleW(console, wide, (DWORD)count, &written, NULL) || win32_fail();

	free(wide);
	return shown;
}

bool descriptor_write(int descriptor, const char *bytes, size_t length)
{
	HANDLE file = win32_handle(descriptor);
	DWORD written;

	if (length > 0 && is_terminal(descriptor))
		return write_console(file, bytes, length);
	for (size_t done = 0; done < length; done += written)
		if (!WriteFile(file, bytes + done, (DWORD)min(length - done, MOST_AT_ONCE),
		               &written, NULL))
			return win32_fail();
	return true;
}

/* On Windows, whoever makes a pipe fixes its size. */
void descriptor_widen_pipe(int descriptor)
{
	(void)descriptor;
}

bool descriptor_sync(int descriptor)
{
	return FlushFileBuffers(win32_handle(descriptor)) || win32_fail();
}

bool descriptor_close(int descriptor)
{
	return _close(descriptor) == 0;
}
