#include "support/platform.h"

#include "support/windows/win32.h"

#include <errno.h>
#include <stdio.h>

const char how_to_get_gnuplot[] = "install it, and add its bin folder to PATH";
const char how_to_name_an_encoding[] =
	"give UTF-16, or a code page such as WINDOWS-1252, CP932 or ISO-8859-2";

size_t core_count(void)
{
	DWORD_PTR ours;
	DWORD_PTR all;

	if (!GetProcessAffinityMask(GetCurrentProcess(), &ours, &all) || ours == 0)
		return 1;
	return (size_t)__builtin_popcountll(ours);
}

/* The shell that comes with git respells the first as the second. */
bool is_null_device(const char *path)
{
	return strcmp(path, "/dev/null") == 0 || _stricmp(path, "nul") == 0;
}

const char *error_text(int error)
{
	const DWORD on_one_line = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
	                          FORMAT_MESSAGE_MAX_WIDTH_MASK;
	static _Thread_local char text[512];

	if (error == EBUSY)
		return "another program, such as Excel, has it open; close it there and try again";
	if (error < FIRST_WINDOWS_ERROR)
		return strerror(error);
	DWORD code = (DWORD)(error - FIRST_WINDOWS_ERROR);
	DWORD length = FormatMessageA(on_one_line, NULL, code, 0, text, sizeof(text) / 2, NULL);

	snprintf(text + length, sizeof(text) - length, "(Windows error %lu)", code);
	return text;
}
