#include "support/scratch_file.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

bool scratch_file_create(struct scratch_file *file)
{
	const char *folder = getenv("TMPDIR");

	snprintf(file->folder, sizeof(file->folder), "%s", folder && *folder ? folder : "/tmp");
	snprintf(file->path, sizeof(file->path), "%s/hitcalc-XXXXXX", file->folder);
	file->descriptor = mkostemp(file->path, O_CLOEXEC);
	if (file->descriptor < 0)
		return false;
	/* With no name left, only its descriptor leads to it. */
	unlink(file->path);
	snprintf(file->path, sizeof(file->path), "/proc/self/fd/%d", file->descriptor);
	return true;
}

void scratch_file_remove(struct scratch_file *file)
{
	close(file->descriptor);
}

FILE *scratch_stream_open(void)
{
	return tmpfile();
}
