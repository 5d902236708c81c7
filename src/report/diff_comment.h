/* A diff as a pull-request comment that fits on a screen. */
#ifndef REPORT_DIFF_COMMENT_H
#define REPORT_DIFF_COMMENT_H

#include "analysis/diff_summary.h"

void diff_comment_write(struct diff_summary *summary, const struct sides *sides, struct text *out);

#endif
