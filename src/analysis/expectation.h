/* An `expect.` cell: a word, a list, a number, a range or a comparison. */
#ifndef ANALYSIS_EXPECTATION_H
#define ANALYSIS_EXPECTATION_H

#include "engine/field.h"

enum verdict { HOLDS, FAILS, UNREADABLE };

/* Only UNREADABLE sets the message. */
enum verdict expectation_judge(const struct field *outcome, union value actual,
                               const char *expected, enum decimal_mark mark, struct diag *diag);

#endif
