#include "support/process.h"

#include "support/descriptor.h"
#include "support/memory.h"
#include "support/windows/win32.h"

#include <errno.h>
#include <stdlib.h>

/* Only on PATH. Windows would look in the current folder first, which may be anyone's pack. */
static bool find_program(const char *name, wchar_t path[static MAX_PATH])
{
	const wchar_t *folders = _wgetenv(L"PATH");
	wchar_t *wide = win32_widen(name, strlen(name), NULL);
	DWORD length =
		folders && *folders ? SearchPathW(folders, wide, L".exe", MAX_PATH, path, NULL) : 0;

	free(wide);
	errno = ENOENT;
	return length > 0 && length < MAX_PATH;
}

static wchar_t *command_line(const char *const *arguments)
{
	struct text line = {0};

	for (; *arguments; arguments++)
		text_join(&line, " ", *arguments);
	wchar_t *wide = win32_widen(line.bytes, line.length, NULL);

	text_free(&line);
	return wide;
}

/* A copy that the program inherits; NULL if we have no such stream ourselves. */
static HANDLE to_hand_down(HANDLE handle)
{
	HANDLE us = GetCurrentProcess();
	HANDLE copy = NULL;

	if (handle != INVALID_HANDLE_VALUE)
		DuplicateHandle(us, handle, us, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
	return copy;
}

/* NULL, with errno set, on failure. */
static HANDLE spawn(const char *const *arguments, HANDLE input, HANDLE output, HANDLE errors)
{
	wchar_t program[MAX_PATH];
	PROCESS_INFORMATION child = {0};

	if (!find_program(arguments[0], program))
		return NULL;
	wchar_t *line = command_line(arguments);
	STARTUPINFOW startup = {.cb = sizeof(startup),
	                        .dwFlags = STARTF_USESTDHANDLES,
	                        .hStdInput = to_hand_down(input),
	                        .hStdOutput = to_hand_down(output),
	                        .hStdError = to_hand_down(errors)};

	if (CreateProcessW(program, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child))
		CloseHandle(child.hThread);
	else
		win32_fail();
	CloseHandle(startup.hStdInput);
	CloseHandle(startup.hStdOutput);
	CloseHandle(startup.hStdError);
	free(line);
	return child.hProcess;
}

static void close_our_ends(const struct process *process)
{
	if (process->input >= 0)
		descriptor_close(process->input);
	if (process->output)
		fclose(process->output);
}

/* Both pipes, or neither. Their other ends go into `process`. */
static bool open_pipes(struct process *process, HANDLE *their_input, HANDLE *their_output)
{
	HANDLE ours;

	if (!CreatePipe(their_input, &ours, NULL, 0))
		return win32_fail();
	*process = (struct process){.input = win32_descriptor(ours)};
	if (!CreatePipe(&ours, their_output, NULL, 0)) {
		win32_fail();
		CloseHandle(*their_input);
		close_our_ends(process);
		return false;
	}
	process->output = _fdopen(win32_descriptor(ours), "rb");
	if (!process->output)
		out_of_memory();
	return true;
}

bool process_start(struct process *process, const char *const *arguments, FILE *input, FILE *errors)
{
	HANDLE input_pipe = NULL;
	HANDLE output_pipe = NULL;

	if (!open_pipes(process, &input_pipe, &output_pipe))
		return false;
	HANDLE their_input = input ? win32_handle(_fileno(input)) : input_pipe;
	HANDLE their_errors = win32_handle(errors ? _fileno(errors) : STANDARD_ERROR);

	process->id = (intptr_t)spawn(arguments, their_input, output_pipe, their_errors);
	CloseHandle(input_pipe);
	CloseHandle(output_pipe);
	if (!process->id)
		close_our_ends(process);
	return process->id != 0;
}

bool process_write(struct process *process, const char *bytes, size_t length)
{
	return descriptor_write(process->input, bytes, length);
}

bool process_finish(struct process *process)
{
	HANDLE child = (HANDLE)process->id;
	DWORD status = EXIT_FAILURE;

	close_our_ends(process);
	WaitForSingleObject(child, INFINITE);
	GetExitCodeProcess(child, &status);
	CloseHandle(child);
	return status == 0;
}
