#include "support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OURS, THEIRS };

static int spawn(pid_t *child, const char *const *arguments, int input, int output, FILE *errors)
{
	char *const *words;
	posix_spawn_file_actions_t actions;

	/* posix_spawnp() does not change its arguments, although its type would allow that. */
	memcpy(&words, &arguments, sizeof(words));
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
	posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
	if (errors)
		posix_spawn_file_actions_adddup2(&actions, fileno(errors), STDERR_FILENO);
	int error = posix_spawnp(child, arguments[0], &actions, NULL, words, environ);

	posix_spawn_file_actions_destroy(&actions);
	return error;
}

/* Through a socket pair, because a write to a closed one need not raise SIGPIPE. */
bool process_start(struct process *process, const char *const *arguments, FILE *input, FILE *errors)
{
	int ends[2];
	pid_t child = 0;

	if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
		return false;
	FILE *output = fdopen(ends[OURS], "r");
	int their_input = input ? fileno(input) : ends[THEIRS];
	int error = output ? spawn(&child, arguments, their_input, ends[THEIRS], errors) : ENOMEM;

	close(ends[THEIRS]);
	*process = (struct process){child, ends[OURS], output};
	if (error == 0)
		return true;
	if (output)
		fclose(output);
	errno = error;
	return false;
}

bool process_write(struct process *process, const char *bytes, size_t length)
{
	return send(process->input, bytes, length, MSG_NOSIGNAL) == (ssize_t)length;
}

bool process_finish(struct process *process)
{
	int status = -1;

	fclose(process->output);
	return waitpid((pid_t)process->id, &status, 0) > 0 && status == 0;
}
