/* Where results go: standard output, or a file that is replaced only once they are complete. */
#ifndef SHEET_OUTPUT_H
#define SHEET_OUTPUT_H

#include "sheet/alignment.h"
#include "sheet/sink.h"
#include "sheet/workbook/writer.h"
#include "support/destination.h"
#include "support/diag.h"

struct output_options {
	const char *path; /* NULL for standard output */
	const struct format *format;
	int precision;
	bool raw;
	bool pads_point;     /* see struct sink */
	struct text *memory; /* if not NULL, the output is appended to this instead */
	/* For a workbook: its first tab, and what writes the last once the rest is complete. */
	struct tab_style tab;
	void (*write_about)(void *context, struct sink *sink);
	void *about_context;
};

struct output {
	const char *name;
	struct destination file; /* its descriptor is -1 for memory */
	struct text *memory;
	bool widened; /* a larger pipe has been asked for */
	bool aligned; /* the bytes are rows of the `table` format */
	struct alignment alignment;
	struct text page;
	struct workbook_writer *workbook;     /* NULL for any other format */
	const struct output_options *options; /* of a workbook; borrowed */
};

/* A NULL path, or "-", is standard output. Needs output_close() only if this succeeds. */
bool output_open(struct output *output, const char *path, struct diag *diag);

/* The same for the file or the memory that the options name. */
bool output_open_for(struct output *output, const struct output_options *options,
                     struct diag *diag);

/* A sink into `out`, for a table that is then written to this output. */
struct sink output_sink(struct output *output, const struct output_options *options,
                        struct text *out);

/* For a workbook: the rows that are written from now on make a new tab. */
bool output_add_tab(struct output *output, const struct tab_style *style, struct diag *diag);

/* Opens the file, writes the text, and closes it. */
bool output_whole_text(const char *path, struct text *text, struct diag *diag);

/* Writes the text and empties it. After a closed pipe the message is empty. */
bool output_write(struct output *output, struct text *text, struct diag *diag);

/* Puts the file in place if `complete`, else leaves the old one. Returns whether it did. */
bool output_close(struct output *output, bool complete, struct diag *diag);

#endif
