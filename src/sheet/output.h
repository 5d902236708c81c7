/* Where results go: standard output, or a file that is replaced only once they are complete. */
#ifndef SHEET_OUTPUT_H
#define SHEET_OUTPUT_H

#include "sheet/alignment.h"
#include "support/diag.h"

struct output {
	const char *name;
	int descriptor;
	bool owns_descriptor;
	bool widened;       /* a larger pipe has been asked for */
	struct text target; /* the file to replace; empty when writing straight through */
	struct temporary_file *temporary;
	bool aligned; /* set by the caller: the bytes are rows of the `table` format */
	struct alignment alignment;
	struct text page;
};

/* A NULL path, or "-", is standard output. Needs output_close() only if this succeeds. */
bool output_open(struct output *output, const char *path, struct diag *diag);

/* Writes the text and empties it. After a closed pipe the message is empty. */
bool output_write(struct output *output, struct text *text, struct diag *diag);

/* Puts the file in place if `complete`, else leaves the old one. True if it was and did. */
bool output_close(struct output *output, bool complete, struct diag *diag);

#endif
