/* Moving one setting or stat a step lower or higher, in a row that is about to be played. */
#ifndef ANALYSIS_TUNING_H
#define ANALYSIS_TUNING_H

#include "engine/encounter.h"

enum tried_value { AT_VALUE, AT_LOW, AT_HIGH, TRIED_VALUES };

struct tunable {
	const char *key; /* a column's name, or COMBATANT.STAT where the rows' combatants differ */
	const struct field *field;
	bool is_setting;
	const char *entry_prefix;          /* of a setting that is an entry; `field` ends its key */
	enum role role;                    /* of a stat; ROLES for either */
	const struct combatant *combatant; /* whose stat; NULL for anyone's in that role */
	double values[TRIED_VALUES];       /* in the first row in which a step moves it */
	bool differs_between_rows;
};

/* One tunable at one of its values. */
struct tuning {
	const struct tunable *tunable;
	enum tried_value level;
	double step;
	struct entry_setting_hook hook; /* filled in by tuning_apply() */
};

/* `step` is a share of the value. The result keeps to the field's type and bounds. */
double tuned_value(const struct field *field, double value, enum tried_value level, double step);
bool has_tunable_stat(const struct fighter *fighter, const struct field *stat);

/*
 * Moves it in a row that has been prepared. False if the row has no such combatant. `tuning` must
 * last until tuning_remove().
 */
bool tuning_apply(struct tuning *tuning, struct encounter *encounter);
void tuning_remove(struct encounter *encounter);

#endif
