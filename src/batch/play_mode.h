/* How a row is played: as one hit, as a step of a fight, again and again to the death, or as a
 * duel. */
#ifndef BATCH_PLAY_MODE_H
#define BATCH_PLAY_MODE_H

#include "engine/encounter.h"
#include "engine/plan.h"

struct evaluator;
struct input;

struct play_mode {
	const char *name;
	unsigned stages;        /* the STAGE_BIT() of its own outcomes */
	unsigned input_stages;  /* likewise, of the inputs that not every mode reads */
	int headline;           /* the slot of the outcome that says the most */
	const char *usual_odds; /* the outcomes that `odds` writes, joined by commas */
	bool is_timed;          /* its hits happen at different times */
	bool is_log;     /* each row goes on from the last, and events get rows between them */
	bool is_summary; /* a row is many hits, which its outcomes sum up */
	bool needs_attacker;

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

extern const struct play_mode hit_mode, fight_mode, ttk_mode, duel_mode;

/* One hit, as the mean of many plays of it. */
extern const struct play_mode mean_hit_mode;

struct play_options {
	const struct play_mode *mode;
	struct plan plan;
	struct dice dice;
	bool lists_odds; /* each distinct result gets a row, with its chance */
};

/* Whether the outcome is given a value when rows are played in this way. */
bool play_has_field(const struct play_options *play, const struct field *outcome);
bool play_reads_input(const struct play_options *play, const struct field *input);

/* Whether a result is a mean over the dice, so that a flag is a chance. */
bool play_gives_means(const struct play_options *play);

#endif
