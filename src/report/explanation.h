/* The trace that the real stages wrote, as a worked example. */
#ifndef REPORT_EXPLANATION_H
#define REPORT_EXPLANATION_H

#include "batch/stream.h"

bool explanation_write(const struct workload *work);

#endif
