/* The old and the new text of a change, cut to the part where they differ. */
#ifndef REPORT_CHANGE_EXCERPT_H
#define REPORT_CHANGE_EXCERPT_H

#include "analysis/changes.h"

/* If both sides fit in `longest` bytes, this is the whole of one. An ellipsis marks each cut. */
void change_excerpt_write(const struct change *change, enum version side, size_t longest,
                          struct text *out);

#endif
