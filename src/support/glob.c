#include "support/glob.h"

#include "support/text.h"

#include <ctype.h>

static bool matches(const char *pattern, const char *path);

static bool matches_after_folders(const char *pattern, const char *path)
{
	while (!matches(pattern, path)) {
		path = strchr(path, '/');
		if (!path)
			return false;
		path++;
	}
	return true;
}

static bool matches_after_star(const char *pattern, const char *path)
{
	for (; !matches(pattern, path); path++)
		if (*path == '\0' || *path == '/')
			return false;
	return true;
}

static bool matches(const char *pattern, const char *path)
{
	for (; *pattern && *pattern != '|'; pattern++, path++) {
		if (*pattern == '*' && starts_with(pattern, "**/"))
			return matches_after_folders(pattern + strlen("**/"), path);
		if (*pattern == '*')
			return matches_after_star(pattern + 1, path);
		if (tolower((unsigned char)*pattern) != tolower((unsigned char)*path))
			return false;
	}
	return *path == '\0';
}

bool globs_match(const char *patterns, const char *path)
{
	while (!matches(patterns, path)) {
		patterns = strchr(patterns, '|');
		if (!patterns)
			return false;
		patterns++;
	}
	return true;
}
