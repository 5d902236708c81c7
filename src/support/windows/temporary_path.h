/* More of temporary_file.h for scratch files, which on Windows cannot do without a name. */
#ifndef SUPPORT_WINDOWS_TEMPORARY_PATH_H
#define SUPPORT_WINDOWS_TEMPORARY_PATH_H

#include "support/temporary_file.h"

const char *temporary_file_path(const struct temporary_file *file);

/* Ends it, and leaves the removal of its file to the caller. */
void temporary_file_forget(struct temporary_file *file);

#endif
