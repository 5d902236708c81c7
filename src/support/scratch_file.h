/* A file for a library that can write only to a path. It is gone however the program ends. */
#ifndef SUPPORT_SCRATCH_FILE_H
#define SUPPORT_SCRATCH_FILE_H

#include <stdbool.h>
#include <stdio.h>

struct scratch_file {
	char folder[1024]; /* where temporary files go */
	char path[1100];
	int descriptor;                   /* holds it, where it can do without a name */
	struct temporary_file *temporary; /* holds it elsewhere */
};

/* On failure errno and `folder` are set. */
bool scratch_file_create(struct scratch_file *file);
void scratch_file_remove(struct scratch_file *file);

/* Like tmpfile(), which on Windows wants to write in the root of the drive. */
FILE *scratch_stream_open(void);

#endif
