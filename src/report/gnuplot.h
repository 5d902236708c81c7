#ifndef REPORT_GNUPLOT_H
#define REPORT_GNUPLOT_H

#include "support/diag.h"
#include "support/text.h"

/* Runs the script, with no shell and no start-up file, and appends what it draws. */
bool gnuplot_run(const struct text *script, struct text *picture, struct diag *diag);

#endif
