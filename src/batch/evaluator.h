/* Takes rows, and plays them under one set of rules. Each thread has its own. */
#ifndef BATCH_EVALUATOR_H
#define BATCH_EVALUATOR_H

#include "batch/columns.h"
#include "engine/field_fast_read.h"

struct evaluator {
	const struct play_options *play;
	const struct columns *columns;
	struct diagnostics *diagnostics;
	struct observer observer;
	struct encounter encounter; /* `encounter.hit` holds the outcomes of the last row */
	void *mode_state;
	struct roll_log rolls; /* of the last row */
	bool noted_unrolled;
	bool has_padding; /* see struct column */
	/* The columns that mean something to these rules, and where their values go. */
	struct binding {
		size_t index;
		const struct column *column;
		struct values *target; /* NULL: checked, but not in force */
		union value *value;    /* in `target`, like the next */
		const uint8_t *set_by;
		struct fast_reading reading;
		int slot;
		enum origin origin;
	} * bindings;
	size_t binding_count;
	size_t attacker_column, defender_column, type_column, action_column;
};

/* The evaluator may not be moved afterwards. It borrows everything. */
void evaluator_open(struct evaluator *evaluator, const struct play_options *play,
                    const struct columns *columns, const struct rules *rules,
                    struct diagnostics *diagnostics);

/* Takes a zeroed one too. */
void evaluator_close(struct evaluator *evaluator);

/* `see` is shown each event of a fight, or each hit and event of a row's first trial. */
void evaluator_watch(struct evaluator *evaluator, void (*see)(const struct hit *hit, void *context),
                     void *context);
void evaluator_trace(struct evaluator *evaluator, struct trace *trace);

/* Whether the row is an event that an earlier run logged. It is dropped, and made afresh. */
bool evaluator_drops(const struct evaluator *evaluator, const struct row *row);

/* False if the row is in error: see `diagnostics`. */
bool evaluate_row(struct evaluator *evaluator, const struct row *row);

/* The two halves of evaluate_row(), between which a value may be patched into the encounter. */
bool evaluator_prepare(struct evaluator *evaluator, const struct row *row);
bool evaluator_resolve(struct evaluator *evaluator);

/* The row as it is written beside `hit`, which is its own hit or an event before it. */
const struct row *evaluator_shown_row(struct evaluator *evaluator, const struct row *row,
                                      const struct hit *hit);

/* The rest is for the play modes. */
bool evaluator_read_cells(struct evaluator *evaluator, const struct row *row);

/* Sets the row's dice by its `id`, or else by `number`. */
void evaluator_pick_dice(struct evaluator *evaluator, long number);

/* Once a row is played: says so, once, if it rests on a roll that was not made. Returns true. */
bool evaluator_note_unrolled(struct evaluator *evaluator);

/* The `begin_row` of a mode whose rows have nothing to do with each other. */
void evaluator_begin_lone_row(struct evaluator *evaluator, const struct row *row);

#endif
