/* Two or three columns of what `run` would write, as a chart. */
#ifndef REPORT_PLOT_H
#define REPORT_PLOT_H

#include "analysis/matrix.h"
#include "batch/layout.h"
#include "batch/stream.h"
#include "report/chart_script.h"

/* By the ending of `path`, which is NULL for standard output. */
bool plot_choose_style(struct chart_style *style, const char *path, struct diag *diag);

bool plot_draw(const struct workload *work, const struct axis_names *names,
               const struct layout_options *options, const struct chart_style *style);

#endif
