/* The steps of colour in a heat map. Step 0 is the worst for the defender. */
#ifndef REPORT_HEAT_SCALE_H
#define REPORT_HEAT_SCALE_H

#include "analysis/matrix.h"

enum { HEAT_STEPS = 7, HEAT_NEVER = HEAT_STEPS, NO_HEAT };

struct heat_scale {
	double bounds[HEAT_STEPS - 1]; /* between neighbouring steps, rising */
	bool high_is_deadly;
	bool counts_hits; /* 1, 2 and 3 hits then each have a step of their own */
};

struct heat_scale heat_scale_for(const struct matrix *matrix);
int heat_step(const struct heat_scale *scale, double value);

/* What a step stands for, in a key. */
void heat_step_describe(const struct heat_scale *scale, int step, struct text *out);

#endif
