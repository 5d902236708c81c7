/* An `expect.` cell: a word, a list, a number, a range or a comparison. */
#ifndef ANALYSIS_EXPECTATION_H
#define ANALYSIS_EXPECTATION_H

#include "engine/field.h"

enum verdict { HOLDS, FAILS, UNREADABLE };

/* What a 32-bit float can be out by, as a share of its value. */
#define FLOAT_NOISE 2.5e-7

/* As expectation_judge(), but a number may be out by no more than that. */
enum verdict expectation_judge_closely(const struct field *outcome, union value actual,
                                       const char *expected, struct diag *diag);

/* Only UNREADABLE sets the message. */
enum verdict expectation_judge(const struct field *outcome, union value actual,
                               const char *expected, enum decimal_mark mark, struct diag *diag);

#endif
