/* Paths on the command line. A Unix shell has already done all that is needed; Windows has not. */
#ifndef SUPPORT_TYPED_PATH_H
#define SUPPORT_TYPED_PATH_H

#include "support/strings.h"

/* The path with slashes between its names. It lasts as long as `typed` does. */
const char *typed_path(const char *typed);

/* Adds the paths that a pattern such as *.csv stands for, or else the path itself. */
void typed_path_expand(const char *path, struct strings *paths);

#endif
