/* Telling whether two paths lead to one file. */
#ifndef SUPPORT_SAME_FILE_H
#define SUPPORT_SAME_FILE_H

#include <stdbool.h>

/* Whether `path` is a regular file that `other` also names. As `other`, "-" is standard input. */
bool same_regular_file(const char *path, const char *other);

#endif
