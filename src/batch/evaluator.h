/* Takes rows and plays them under one set of rules: as single hits, a fight, or to the death. */
#ifndef BATCH_EVALUATOR_H
#define BATCH_EVALUATOR_H

#include "batch/input.h"
#include "engine/field_fast_read.h"
#include "engine/fight.h"
#include "engine/fighter_cache.h"

struct evaluator {
	const struct options *options;
	struct diagnostics *diagnostics;
	struct encounter encounter; /* `encounter.hit` holds the outcomes of the last row */
	struct regulars regulars;
	struct fight fight;
	struct ttk ttk;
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
	struct text fight_label;
	size_t variant;
	long rows_with_dice;
};

/* The evaluator may not be moved afterwards. It borrows everything. */
void evaluator_open(struct evaluator *evaluator, const struct options *options,
                    const struct columns *columns, const struct rules *rules,
                    struct diagnostics *diagnostics);

/* Shown each event of a fight, or each hit and event of ttk's first trial. */
void evaluator_watch(struct evaluator *evaluator,
                     void (*watch)(const struct hit *hit, void *context), void *context);
void evaluator_trace(struct evaluator *evaluator, struct trace *trace);

/* Whether the row is one that a fight made, which is dropped to be made afresh. */
bool evaluator_drops(const struct evaluator *evaluator, const struct row *row);

/* False if the row is in error: see `diagnostics`. */
bool evaluate_row(struct evaluator *evaluator, const struct row *row);

/* The two halves of evaluate_row(), between which a value may be patched into the encounter. */
bool evaluator_prepare(struct evaluator *evaluator, const struct row *row);
bool evaluator_resolve(struct evaluator *evaluator);

void evaluator_close(struct evaluator *evaluator);

/* Whether this mode, and these options, give the outcome a value. */
bool outcome_in_mode(const struct field *outcome, const struct options *options);

#endif
