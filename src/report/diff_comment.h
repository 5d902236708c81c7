/* A diff as a pull-request comment that fits on a screen. */
#ifndef REPORT_DIFF_COMMENT_H
#define REPORT_DIFF_COMMENT_H

#include "analysis/diff_summary.h"

/* As in "3 of 90 hits change". */
void diff_headline_write(const struct diff_summary *summary, const struct changes *changes,
                         struct text *out);

void diff_comment_write(struct diff_summary *summary, const struct sides *sides, struct text *out);

#endif
