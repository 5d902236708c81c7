/* Each row once for each distinct result, with its chance. */
#ifndef ANALYSIS_ODDS_H
#define ANALYSIS_ODDS_H

#include "batch/layout.h"
#include "batch/stream.h"

bool odds_write(const struct workload *work, const struct layout_options *options);

#endif
