/* A file for a library that can write only to a path. It is gone however the program ends. */
#ifndef SUPPORT_SCRATCH_FILE_H
#define SUPPORT_SCRATCH_FILE_H

#include <stdbool.h>

struct scratch_file {
	char folder[1024]; /* where temporary files go */
	char path[1100];
	int descriptor;
};

/* On failure errno and `folder` are set. */
bool scratch_file_create(struct scratch_file *file);
void scratch_file_remove(struct scratch_file *file);

#endif
