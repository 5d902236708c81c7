/* The values of COLUMN=VALUE: one, a list, or ranges, which are never spelt out in memory. */
#ifndef BATCH_ASSIGNMENT_H
#define BATCH_ASSIGNMENT_H

#include "batch/columns.h"

#define ASSIGNED_ROW_LIMIT 100000000
#define TOO_MANY_ROWS "the assignments make more rows than the limit of 100 million"

struct range {
	double first, last;
	double step;  /* negative for one that counts down */
	bool percent; /* its values carry a percent sign */
	bool has_step;
};

struct assignment {
	size_t column;
	struct list_item {
		const char *text; /* NULL for a range, or for the moves of a row's combatant */
		bool is_moves;
		struct range range;
		size_t first; /* the index of its first value */
		size_t count;
	} * items;
	size_t item_count;
	enum role move_owner; /* ROLES unless an item is moves */
	size_t count;         /* of values */
};

/* "LOW..HIGH" or "LOW..HIGH/STEP". */
bool range_read(const char *text, struct range *range, struct diag *diag);

/* `text` is what follows the equals sign. */
bool assignment_read(struct assignment *assignment, const struct column *column, const char *text,
                     const struct rules *rules, struct arena *memory, struct diag *diag);

/* Which of its combatant's moves the value at `index` is, or NO_MOVE if it is none. */
#define NO_MOVE SIZE_MAX
size_t assignment_move_number(const struct assignment *assignment, size_t index);

/* The text of a range's value goes into `memory`. A move's is left empty. */
struct cell assignment_value(const struct assignment *assignment, size_t index,
                             struct arena *memory);

#endif
