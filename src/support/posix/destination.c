#include "support/destination.h"

#include "support/temporary_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

/* Unlike realpath(), this also finds where a link to a missing file points. */
static bool follow_links(const char *path, struct text *target)
{
	text_add(target, path);
	for (int i = 0; i < MOST_LINKS; i++) {
		char link[PATH_MAX];
		ssize_t length = readlink(text_string(target), link, sizeof(link));

		if (length <= 0)
			return true;
		const char *slash = strrchr(target->bytes, '/');

		target->length = slash && link[0] != '/' ? (size_t)(slash + 1 - target->bytes) : 0;
		text_append(target, link, (size_t)length);
	}
	errno = ELOOP;
	return false;
}

static mode_t mode_for_new_file(void)
{
	mode_t mask = umask(0);

	umask(mask);
	return 0666 & ~mask;
}

static bool open_temporary(struct destination *destination, const char *path,
                           const struct stat *old)
{
	if (!follow_links(path, &destination->target) || (old && access(path, W_OK) != 0))
		return false;
	destination->temporary =
		temporary_file_create(text_string(&destination->target), &destination->descriptor);
	if (!destination->temporary)
		return false;
	/* Only root may give a file away; anyone else becomes its owner, as with an editor. */
	if (old && fchown(destination->descriptor, old->st_uid, old->st_gid) != 0)
		errno = 0;
	fchmod(destination->descriptor, old ? old->st_mode & 07777 : mode_for_new_file());
	return true;
}

/* /dev/stdout may lead to a file that the shell is appending to, which must not be replaced. */
static int inherited_descriptor(const char *path, const struct stat *file)
{
	struct stat open_file;

	if (!starts_with(path, "/dev/") && !starts_with(path, "/proc/"))
		return -1;
	for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
		if (fstat(descriptor, &open_file) == 0 && open_file.st_dev == file->st_dev &&
		    open_file.st_ino == file->st_ino)
			return descriptor;
	return -1;
}

bool destination_open(struct destination *destination, const char *path)
{
	struct stat old;
	bool exists = stat(path, &old) == 0;

	*destination =
		(struct destination){.descriptor = exists ? inherited_descriptor(path, &old) : -1};
	if (destination->descriptor >= 0)
		return true;
	destination->owns_descriptor = true;
	if (!exists || S_ISREG(old.st_mode))
		return open_temporary(destination, path, exists ? &old : NULL);
	destination->descriptor = open(path, O_WRONLY | O_CLOEXEC);
	return destination->descriptor >= 0;
}
