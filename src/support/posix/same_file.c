#include "support/same_file.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool same_regular_file(const char *path, const char *other)
{
	struct stat first;
	struct stat second;

	if (stat(path, &first) != 0 || !S_ISREG(first.st_mode))
		return false;
	int failed = strcmp(other, "-") == 0 ? fstat(STDIN_FILENO, &second) : stat(other, &second);

	return !failed && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}
