#include "report/gnuplot.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAMS = 3, CHUNK = 1 << 14 };

static void read_back(FILE *file, struct text *text)
{
	size_t count;

	rewind(file);
	while ((count = fread(text_reserve(text, CHUNK), 1, CHUNK, file)) > 0)
		text->length += count;
}

static bool spawn_and_wait(FILE *const streams[STREAMS], struct diag *diag)
{
	char program[] = "gnuplot";
	char no_start_up_files[] = "--default-settings";
	posix_spawn_file_actions_t actions;
	struct text complaint = {0};
	pid_t child;
	int status = -1;

	posix_spawn_file_actions_init(&actions);
	for (int i = 0; i < STREAMS; i++)
		posix_spawn_file_actions_adddup2(&actions, fileno(streams[i]), i);
	int error = posix_spawnp(&child, program, &actions, NULL,
	                         (char *const[]){program, no_start_up_files, NULL}, environ);

	posix_spawn_file_actions_destroy(&actions);
	if (error != 0)
		return FAIL(diag,
		            "plot needs gnuplot (%s); on Debian or Ubuntu, install gnuplot-nox",
		            strerror(error));
	if (waitpid(child, &status, 0) == child && status == 0)
		return true;
	read_back(streams[STDERR_FILENO], &complaint);
	diag_set(diag, "gnuplot failed: %.400s", text_string(&complaint));
	text_free(&complaint);
	return false;
}

/* Through unnamed files rather than pipes, so that neither side can wait on the other. */
bool gnuplot_run(const struct text *script, struct text *picture, struct diag *diag)
{
	FILE *const streams[STREAMS] = {tmpfile(), tmpfile(), tmpfile()};
	bool ready =
		streams[0] && streams[1] && streams[2] &&
		fwrite(script->bytes, 1, script->length, streams[STDIN_FILENO]) == script->length &&
		fseek(streams[STDIN_FILENO], 0, SEEK_SET) == 0;
	bool drawn = ready ? spawn_and_wait(streams, diag)
	                   : FAIL(diag, "cannot write a temporary file: %s", strerror(errno));

	if (drawn)
		read_back(streams[STDOUT_FILENO], picture);
	for (int i = 0; i < STREAMS; i++)
		if (streams[i])
			fclose(streams[i]);
	return drawn;
}
