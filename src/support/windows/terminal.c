#include "support/terminal.h"

#include "support/windows/win32.h"

/* Not by _isatty(), which takes NUL for a terminal too. */
bool is_terminal(int descriptor)
{
	DWORD mode;

	return GetConsoleMode(win32_handle(descriptor), &mode);
}

bool terminal_measure(int *columns)
{
	CONSOLE_SCREEN_BUFFER_INFO screen;
	bool measured = GetConsoleScreenBufferInfo(win32_handle(STANDARD_OUTPUT), &screen);

	*columns = measured ? screen.srWindow.Right - screen.srWindow.Left + 1 : 0;
	return measured;
}

bool input_is_waiting(void)
{
	HANDLE input = win32_handle(STANDARD_INPUT);
	LARGE_INTEGER size;
	DWORD waiting;

	if (GetFileType(input) == FILE_TYPE_DISK)
		return GetFileSizeEx(input, &size) && size.QuadPart > 0;
	return PeekNamedPipe(input, NULL, 0, NULL, &waiting, NULL) && waiting > 0;
}
