/* Every input file and assignment, as one stream of rows with one set of columns. */
#ifndef BATCH_INPUT_H
#define BATCH_INPUT_H

#include "batch/assignment.h"
#include "batch/columns.h"
#include "sheet/sheet.h"
#include "support/strings.h"

struct input_options {
	struct strings assignments; /* each is COLUMN=VALUES */
	bool no_input;              /* start from one empty row */
	struct sheet_hints hints;
};

struct input_plan {
	const struct rules *rules;
	const struct input_options *options;
	const struct play_options *play;
	const char *const *paths; /* with none, standard input is read */
	size_t path_count;
	const struct text *built_in; /* a memory table of hits, in place of any paths */
};

struct input {
	const struct rules *rules;
	struct columns columns;
	struct sheet **sheets;
	size_t sheet_count;
	size_t current_sheet;
	struct assignment *assignments;
	size_t assignment_count;
	size_t variants;     /* rows for each row read */
	bool repeats_fights; /* a variant is a whole fight rather than a row */
	bool has_moves;      /* an assignment depends on each row's combatant */
	struct strings moves;
	long row_count; /* handed out so far */
	/* Rows that are being repeated: those from `group` up to `group_end`. */
	struct batch held;
	size_t group, group_end, next_row, next_variant;
	enum read_status held_status;
	struct diag held_trouble;
	/* See input_keep(). */
	bool is_kept;
	struct batch kept;
	size_t next_kept;
	struct arena memory;
};

/* Reads the headers. Needs input_close() whether or not it succeeds. */
bool input_open(struct input *input, const struct input_plan *plan, struct diag *diag);

/* Before the first row: the index of such a column, which is added, empty, if there is none. */
size_t input_ensure_column(struct input *input, const struct column *column);
size_t input_ensure_input(struct input *input, const struct rules *rules, int slot);

/* As sheet_read(), into a batch that is empty. */
enum read_status input_read(struct input *input, struct batch *batch, size_t wanted,
                            struct diag *diag);

/*
 * Reads all the rows into `kept`, up to a limit of a million. input_read() then hands those out,
 * and starts again from the first each time that this is called.
 */
bool input_keep(struct input *input, struct diag *diag);

/* Whether input_read() has a row without asking its file. */
bool input_is_at_hand(const struct input *input);

/* Whether it would have to wait for a pipe. */
bool input_would_wait(const struct input *input);
void input_close(struct input *input);

#endif
