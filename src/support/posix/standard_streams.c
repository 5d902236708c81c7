#include "support/standard_streams.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

void standard_streams_prepare(void)
{
	/*
	 * A closed one would be taken by the next file, and messages would land in a result. Each
	 * is opened the wrong way round, so that using it still fails.
	 */
	for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
		if (fcntl(descriptor, F_GETFD) < 0)
			open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
	/* A file size limit is then a failed write, with a message, like a full disk. */
	signal(SIGXFSZ, SIG_IGN);
}
