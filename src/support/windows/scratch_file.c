#include "support/scratch_file.h"

#include "support/descriptor.h"
#include "support/temporary_file.h"
#include "support/windows/temporary_path.h"
#include "support/windows/win32.h"

/* The manifest makes these narrow paths UTF-8, which is how the libraries take them. */
bool scratch_file_create(struct scratch_file *file)
{
	DWORD length = GetTempPathA(sizeof(file->folder), file->folder);

	if (length == 0 || length >= sizeof(file->folder)) {
		strcpy(file->folder, "%TEMP%");
		return win32_fail();
	}
	file->folder[length - 1] = '\0'; /* the last backslash */
	snprintf(file->path, sizeof(file->path), "%s/", file->folder);
	file->temporary = temporary_file_create(file->path, &file->descriptor);
	if (!file->temporary)
		return false;
	descriptor_close(file->descriptor);
	snprintf(file->path, sizeof(file->path), "%s", temporary_file_path(file->temporary));
	return true;
}

void scratch_file_remove(struct scratch_file *file)
{
	temporary_file_discard(file->temporary);
}

FILE *scratch_stream_open(void)
{
	struct scratch_file file;

	if (!scratch_file_create(&file))
		return NULL;
	/* With D, Windows deletes the file once it is closed, however the program ends. */
	FILE *stream = fopen(file.path, "w+bD");

	if (stream)
		temporary_file_forget(file.temporary);
	else
		scratch_file_remove(&file);
	return stream;
}
