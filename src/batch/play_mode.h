/* How a row is played: as one hit, as a step of a fight, or again and again to the death. */
#ifndef BATCH_PLAY_MODE_H
#define BATCH_PLAY_MODE_H

#include "engine/ttk.h"

struct evaluator;
struct input;

struct play_mode {
	const char *name;
	unsigned stages; /* the STAGE_BIT() of its own inputs and outcomes */
	bool is_timed;   /* its hits happen at different times */
	bool is_log;     /* each row goes on from the last, and events get rows between them */
	bool is_summary; /* a row is many hits, which its outcomes sum up */

	/* Both are optional. `open` returns the evaluator's `mode_state`. */
	void *(*open)(struct evaluator *evaluator);
	void (*close)(void *state);
	/* Once the row's cells are read. It may fail the hit. */
	void (*begin_row)(struct evaluator *evaluator, const struct row *row);
	bool (*resolve)(struct evaluator *evaluator);
	/* Optional: a faster way to do all that evaluate_row() does. */
	bool (*evaluate)(struct evaluator *evaluator, const struct row *row);

	/* Both are optional: the input columns that it adds, and a row with those filled in. */
	void (*add_columns)(struct input *input, const struct rules *rules);
	const struct row *(*shown_row)(struct evaluator *evaluator, const struct row *row,
	                               const struct hit *hit);
};

#define STAGE_BIT(stage) (1U << (stage))

extern const struct play_mode hit_mode, fight_mode, ttk_mode;

struct play_options {
	const struct play_mode *mode;
	struct ttk_plan plan;
	struct dice dice;
};

/* Whether the field is read, or given a value, when rows are played in this way. */
bool play_has_field(const struct play_options *play, const struct field *field);

#endif
