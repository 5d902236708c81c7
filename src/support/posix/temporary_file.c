#include "support/temporary_file.h"

#include "support/macros.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Static, because a signal handler has no other way to them. One for -o and one for --junit. */
static struct temporary_file {
	char path[PATH_MAX];
	volatile sig_atomic_t exists;
} files[2];

static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGALRM, SIGTERM, SIGXCPU};

void temporary_file_discard(struct temporary_file *file)
{
	if (file->exists)
		unlink(file->path);
	file->exists = false;
}

static void discard_all(void)
{
	for (size_t i = 0; i < COUNT_OF(files); i++)
		temporary_file_discard(&files[i]);
}

static void discard_all_and_die(int signal_number)
{
	discard_all();
	signal(signal_number, SIG_DFL);
	raise(signal_number);
}

static void watch_for_the_end(sigset_t *watched)
{
	sigemptyset(watched);
	for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
		sigaddset(watched, fatal_signals[i]);
		if (signal(fatal_signals[i], discard_all_and_die) == SIG_IGN)
			signal(fatal_signals[i], SIG_IGN);
	}
	atexit(discard_all);
}

struct temporary_file *temporary_file_create(const char *target, int *descriptor)
{
	struct temporary_file *file = &files[files[0].exists ? 1 : 0];
	const char *slash = strrchr(target, '/');
	int folder_length = slash ? (int)(slash + 1 - target) : 0;
	sigset_t watched;
	sigset_t before;

	if (snprintf(file->path, PATH_MAX, "%.*s.hitcalc-XXXXXX", folder_length, target) >=
	    PATH_MAX) {
		errno = ENAMETOOLONG;
		return NULL;
	}
	watch_for_the_end(&watched);
	pthread_sigmask(SIG_BLOCK, &watched, &before);
	*descriptor = mkostemp(file->path, O_CLOEXEC);
	file->exists = *descriptor >= 0;
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	return file->exists ? file : NULL;
}

bool temporary_file_rename(struct temporary_file *file, const char *target)
{
	if (rename(file->path, target) != 0)
		return false;
	file->exists = false;
	return true;
}
