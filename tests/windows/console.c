/*
 * Runs the command line in CONSOLE_COMMAND on a fresh screen of this console, and types the text
 * of CONSOLE_KEYS. It then writes screen.txt in UTF-16: the screen's mode, and each of its lines.
 */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

enum { MOST_COLUMNS = 200 };

static void type(HANDLE keyboard, const wchar_t *keys)
{
	DWORD count;

	for (; keys && *keys; keys++) {
		INPUT_RECORD press = {
			.EventType = KEY_EVENT,
			.Event.KeyEvent = {.bKeyDown = TRUE,
		                           .wRepeatCount = 1,
		                           .wVirtualKeyCode = *keys == '\r' ? VK_RETURN : 0,
		                           .uChar.UnicodeChar = *keys}};

		WriteConsoleInputW(keyboard, &press, 1, &count);
	}
}

static void save(HANDLE screen)
{
	FILE *file = fopen("screen.txt", "wb");
	CONSOLE_SCREEN_BUFFER_INFO facts;
	wchar_t line[MOST_COLUMNS];
	DWORD mode;
	DWORD count;

	GetConsoleMode(screen, &mode);
	GetConsoleScreenBufferInfo(screen, &facts);
	fwprintf(file, L"%lu\n", mode);
	for (SHORT y = 0; y < facts.dwSize.Y; y++) {
		ReadConsoleOutputCharacterW(screen, line, (DWORD)min(facts.dwSize.X, MOST_COLUMNS),
		                            (COORD){0, y}, &count);
		fwrite(line, sizeof(*line), count, file);
		fwrite(L"\n", sizeof(*line), 1, file);
	}
	fclose(file);
}

int main(void)
{
	SECURITY_ATTRIBUTES inherited = {.nLength = sizeof(inherited), .bInheritHandle = TRUE};
	HANDLE screen = CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE,
	                                          &inherited, CONSOLE_TEXTMODE_BUFFER, NULL);
	STARTUPINFOW startup = {.cb = sizeof(startup),
	                        .dwFlags = STARTF_USESTDHANDLES,
	                        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
	                        .hStdOutput = screen,
	                        .hStdError = screen};
	PROCESS_INFORMATION child;
	DWORD status;

	SetConsoleMode(screen, ENABLE_PROCESSED_OUTPUT | ENABLE_WRAP_AT_EOL_OUTPUT);
	type(startup.hStdInput, _wgetenv(L"CONSOLE_KEYS"));
	if (!CreateProcessW(NULL, _wgetenv(L"CONSOLE_COMMAND"), NULL, NULL, TRUE, 0, NULL, NULL,
	                    &startup, &child))
		return 99;
	WaitForSingleObject(child.hProcess, INFINITE);
	GetExitCodeProcess(child.hProcess, &status);
	save(screen);
	return (int)status;
}
