/* Temporary files that are removed however the program ends, short of SIGKILL. */
#ifndef SUPPORT_TEMPORARY_FILE_H
#define SUPPORT_TEMPORARY_FILE_H

#include <stdbool.h>

struct draft;

/* Beside `target`, so that it can be renamed over it. NULL, with errno set, on failure. */
struct draft *draft_create(const char *target, int *descriptor);
bool draft_publish(struct draft *draft, const char *target);

/* Ends the draft, removing its file unless that was published. */
void draft_discard(struct draft *draft);

#endif
