/* Matching a path against patterns, in any letter case. */
#ifndef SUPPORT_GLOB_H
#define SUPPORT_GLOB_H

#include <stdbool.h>

/* Patterns are joined by a vertical bar. A star stays within a name; two and a slash are any
 * folders. */
bool globs_match(const char *patterns, const char *path);

#endif
