/* Which columns a command writes for each row, and writing them. */
#ifndef BATCH_LAYOUT_H
#define BATCH_LAYOUT_H

#include "batch/evaluator.h"
#include "sheet/sink.h"

struct layout_options {
	const struct play_options *play;
	const char *columns; /* a list joined by commas, or NULL */
	const char *stage;   /* the stage whose outcomes are written; NULL for the main ones */
	bool all;
	bool expect;              /* name the outcomes expect.* */
	bool keep_going;          /* add the column `error` */
	unsigned optional_stages; /* the STAGE_BIT() of those that an option would add */
};

enum layout_source { FROM_CELL, FROM_NUMBER_CELL, FROM_OUTCOME, FROM_ERROR, LEFT_EMPTY };

struct layout {
	struct output_column {
		const char *name;
		enum layout_source source;
		const struct field *outcome;
		size_t column; /* in the input, or NO_COLUMN; for an outcome, the one it replaces */
		bool assigned;
		bool checked; /* a cell that must be a number for its row to be played */
	} * items;
	size_t count;
	size_t capacity;
	const char **header;
	struct row_plan plan;
	bool has_means;   /* so a flag may be any chance */
	bool as_baseline; /* an empty outcome is written as `none`, which `check` can test */
	struct arena memory;
};

struct outcome_list {
	const struct field **items;
	size_t count;
	size_t capacity;
};

/* Every outcome that has a value under these rules and options, in stage order. */
void outcomes_in_force(const struct rules *rules, const struct play_options *play,
                       struct outcome_list *list);

/* `also` is one more outcome to write, or NULL. Needs layout_free() whether or not it succeeds. */
bool layout_plan(struct layout *layout, const struct columns *columns, const struct rules *rules,
                 const struct layout_options *options, const struct field *also, struct diag *diag);

struct output_column layout_input_column(const struct columns *columns, size_t index);

/* An outcome, or a column of the input, by any of its names. */
bool layout_find(struct output_column *output, const char *name, const struct columns *columns,
                 const struct rules *rules, const struct layout_options *options,
                 struct diag *diag);

/* With a NULL hit the outcomes are empty and `error` is written. Fails the hit on an overflow. */
bool layout_write(const struct layout *layout, struct sink *sink, const struct row *row,
                  const struct hit *hit, const char *error);

/* Notes an earlier result that this run does not work out, and so empties. */
void layout_note_emptied(const struct layout *layout, struct warnings *warnings);
void layout_free(struct layout *layout);

/* For layout_plan(): says what kind of cell each column holds. */
void layout_plan_cells(struct layout *layout);

/* One value of an outcome, as a cell. */
void write_outcome(struct sink *sink, const struct field *outcome, union value value);

#endif
