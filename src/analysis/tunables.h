/* The settings and stats that `rank` tries, each with a lower and a higher value. */
#ifndef ANALYSIS_TUNABLES_H
#define ANALYSIS_TUNABLES_H

#include "batch/stream.h"

enum tried_value { AT_VALUE, AT_LOW, AT_HIGH, TRIED_VALUES };

struct tunable {
	const char *key; /* a column's name, or COMBATANT.STAT where the rows' combatants differ */
	const struct field *field;
	bool is_setting;
	enum role role;                    /* of a stat; ROLES for either */
	const struct combatant *combatant; /* whose stat; NULL for anyone's in that role */
	double values[TRIED_VALUES];
};

struct tunables {
	struct tunable *items;
	size_t count;
	size_t capacity;
	struct arena memory;
};

/* From the input's kept rows. False if one of them is in error. */
bool tunables_find(struct tunables *tunables, const struct workload *work, double step);

/* Moves it in a row that has been prepared. False if the row has no such combatant. */
bool tunable_apply(const struct tunable *tunable, enum tried_value level, double step,
                   struct encounter *encounter);
void tunables_free(struct tunables *tunables);

#endif
