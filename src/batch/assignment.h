/* The values of COLUMN=VALUE: one, a list, or ranges, which are never spelt out in memory. */
#ifndef BATCH_ASSIGNMENT_H
#define BATCH_ASSIGNMENT_H

#include "sheet/row.h"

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
		const char *text; /* NULL for a range */
		struct range range;
		size_t count;
	} * items;
	size_t item_count;
	size_t count; /* of values */
};

enum expansion { AS_ONE_VALUE, AS_LIST, AS_LIST_OF_RANGES };

/* "LOW..HIGH" or "LOW..HIGH/STEP". */
bool range_read(const char *text, struct range *range, struct diag *diag);

bool assignment_read(struct assignment *assignment, const char *text, enum expansion expansion,
                     struct arena *memory, struct diag *diag);

/* The text of a range's value goes into `memory`. */
struct cell assignment_value(const struct assignment *assignment, size_t index,
                             struct arena *memory);

#endif
