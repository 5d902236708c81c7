#include "support/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { WIDE_PIPE_BYTES = 1 << 20 };

int descriptor_open(const char *path)
{
	return strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
}

ptrdiff_t descriptor_read(int descriptor, char *bytes, size_t room)
{
	return read(descriptor, bytes, room);
}

bool descriptor_would_wait(int descriptor)
{
	struct pollfd input = {.fd = descriptor, .events = POLLIN};

	return poll(&input, 1, 0) == 0;
}

bool descriptor_write(int descriptor, const char *bytes, size_t length)
{
	for (size_t done = 0; done < length;) {
		ssize_t written = write(descriptor, bytes + done, length - done);

		if (written >= 0)
			done += (size_t)written;
		else if (errno != EINTR)
			return false;
	}
	return true;
}

void descriptor_widen_pipe(int descriptor)
{
	fcntl(descriptor, F_SETPIPE_SZ, WIDE_PIPE_BYTES);
}

bool descriptor_sync(int descriptor)
{
	return fsync(descriptor) == 0;
}

bool descriptor_close(int descriptor)
{
	return close(descriptor) == 0;
}
