#include "support/destination.h"

#include "support/disk.h"
#include "support/temporary_file.h"
#include "support/windows/win32.h"

/* Asked before the run, so that nobody waits for a result that cannot be saved. */
static bool may_replace(const char *path)
{
	HANDLE file = win32_open(path, GENERIC_WRITE | DELETE, OPEN_EXISTING);

	return file && CloseHandle(file);
}

/* The file behind a link is replaced, and the link stays. */
static void follow_links(const char *path, struct text *target)
{
	struct arena memory = {0};
	const char *resolved = disk_resolve(path, &memory);

	text_add(target, resolved ? resolved : path);
	arena_free(&memory);
}

bool destination_open(struct destination *destination, const char *path)
{
	*destination = (struct destination){.descriptor = -1, .owns_descriptor = true};
	if (win32_is_device(path)) {
		destination->descriptor =
			win32_descriptor(win32_open(path, GENERIC_WRITE, OPEN_EXISTING));
		return destination->descriptor >= 0;
	}
	if (disk_has(path) && !may_replace(path))
		return false;
	follow_links(path, &destination->target);
	destination->temporary =
		temporary_file_create(text_string(&destination->target), &destination->descriptor);
	return destination->temporary != NULL;
}
