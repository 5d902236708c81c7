/* What the files of this folder share: Windows' own text, paths, handles and errors. */
#ifndef SUPPORT_WINDOWS_WIN32_H
#define SUPPORT_WINDOWS_WIN32_H

#include "support/text.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* An error that errno has no name for is kept as this plus Windows' own code. */
enum { FIRST_WINDOWS_ERROR = 1 << 16 };

/* Sets errno from GetLastError(), and returns false. A file held open elsewhere is EBUSY. */
bool win32_fail(void);

/* From UTF-8, with a terminator that `count` leaves out. The caller frees it. */
wchar_t *win32_widen(const char *bytes, size_t length, size_t *count);

/* Appends as UTF-8. */
void win32_narrow(struct text *out, const wchar_t *wide, size_t count);

/* The whole path, in the form that has no limit of 260 characters. The caller frees it. */
wchar_t *win32_path(const char *path);

/* Whether the path names something like NUL, CON or a pipe. */
bool win32_is_device(const char *path);

/* Shuts no other program out of the file. NULL, with errno set, on failure. */
HANDLE win32_open(const char *path, DWORD access, DWORD disposition);

/* A descriptor that owns the handle and passes bytes unchanged; -1 for NULL. */
int win32_descriptor(HANDLE handle);
HANDLE win32_handle(int descriptor);

/* Calls `visit` for each name in a folder but "." and "..". Sets errno on failure. */
bool win32_list(const char *folder, void (*visit)(const WIN32_FIND_DATAW *entry, void *context),
                void *context);

#endif
