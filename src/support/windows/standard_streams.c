#include "support/standard_streams.h"

#include "support/descriptor.h"
#include "support/windows/win32.h"

#include <fcntl.h>
#include <io.h>

/* A console shows colours only for a program that asks. */
static void ask_for_colours(int descriptor)
{
	HANDLE console = win32_handle(descriptor);
	DWORD mode;

	if (GetConsoleMode(console, &mode))
		SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void standard_streams_prepare(void)
{
	for (int descriptor = STANDARD_INPUT; descriptor <= STANDARD_ERROR; descriptor++)
		_setmode(descriptor, _O_BINARY);
	ask_for_colours(STANDARD_OUTPUT);
	ask_for_colours(STANDARD_ERROR);
}
