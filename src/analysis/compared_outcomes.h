/* Which outcomes `diff` compares, and how closely. */
#ifndef ANALYSIS_COMPARED_OUTCOMES_H
#define ANALYSIS_COMPARED_OUTCOMES_H

#include "analysis/sides.h"
#include "batch/layout.h"

struct tolerance {
	double amount;
	bool percent;
	double finest; /* a change smaller than this would be written as 0 */
};

/* `text` is AMOUNT or AMOUNT%. */
bool tolerance_read(struct tolerance *tolerance, const char *text, int precision,
                    struct diag *diag);

/* Without --ttk, time to kill is compared only if something changed that acts over time alone. */
bool choose_compared(const struct sides *sides, const struct layout_options *options,
                     struct outcome_list *single_hit, struct outcome_list *over_time,
                     struct diag *diag);

#endif
