/* Takes rows and plays them under one set of rules: as single hits, a fight, or to the death. */
#ifndef BATCH_EVALUATOR_H
#define BATCH_EVALUATOR_H

#include "batch/input.h"
#include "engine/field_fast_read.h"
#include "engine/fight.h"
#include "engine/fighter_cache.h"

struct player {
	const struct options *options;
	struct complaints *complaints;
	struct scene scene; /* `scene.hit` holds the outcomes of the last row */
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
		struct quick_reading reading;
		int slot;
		enum origin origin;
	} * bindings;
	size_t binding_count;
	size_t attacker_column, defender_column, type_column, action_column;
	struct text fight_label;
	size_t variant;
	long rows_with_dice;
};

/* The player may not be moved afterwards. It borrows everything. */
void player_open(struct player *player, const struct options *options,
                 const struct columns *columns, const struct rules *rules,
                 struct complaints *complaints);

/* Shown each event of a fight, or each hit and event of ttk's first trial. */
void player_watch(struct player *player, void (*watch)(const struct hit *hit, void *context),
                  void *context);
void player_trace(struct player *player, struct trace *trace);

/* Whether the row is one that a fight made, which is dropped to be made afresh. */
bool player_drops(const struct player *player, const struct row *row);

/* False if the row is in error: see `complaints`. */
bool player_play(struct player *player, const struct row *row);

/* The two halves of player_play(), between which a value may be patched into the scene. */
bool player_cast(struct player *player, const struct row *row);
bool player_resolve(struct player *player);

void player_close(struct player *player);

/* Whether this mode, and these options, give the outcome a value. */
bool outcome_in_mode(const struct field *outcome, const struct options *options);

#endif
