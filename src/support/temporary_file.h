/* Temporary files that are removed however the program ends, short of SIGKILL. */
#ifndef SUPPORT_TEMPORARY_FILE_H
#define SUPPORT_TEMPORARY_FILE_H

#include <stdbool.h>

struct temporary_file;

/* Beside `target`, so that it can be renamed over it. NULL, with errno set, on failure. */
struct temporary_file *temporary_file_create(const char *target, int *descriptor);
bool temporary_file_rename(struct temporary_file *file, const char *target);

/* Ends the file, removing its file unless that was published. */
void temporary_file_discard(struct temporary_file *file);

#endif
