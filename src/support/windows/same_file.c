#include "support/same_file.h"

#include "support/descriptor.h"
#include "support/disk.h"
#include "support/windows/win32.h"

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *facts)
{
	if (disk_kind(path) != ENTRY_FILE)
		return false;
	HANDLE file = win32_open(path, 0, OPEN_EXISTING);

	if (!file)
		return false;
	bool is_known = GetFileInformationByHandle(file, facts);

	CloseHandle(file);
	return is_known;
}

static bool identify_input(BY_HANDLE_FILE_INFORMATION *facts)
{
	HANDLE input = win32_handle(STANDARD_INPUT);

	return GetFileType(input) == FILE_TYPE_DISK && GetFileInformationByHandle(input, facts);
}

bool same_regular_file(const char *path, const char *other)
{
	BY_HANDLE_FILE_INFORMATION first;
	BY_HANDLE_FILE_INFORMATION second;

	if (!identify(path, &first))
		return false;
	bool is_known =
		strcmp(other, "-") == 0 ? identify_input(&second) : identify(other, &second);

	return is_known && first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
	       first.nFileIndexHigh == second.nFileIndexHigh &&
	       first.nFileIndexLow == second.nFileIndexLow;
}
