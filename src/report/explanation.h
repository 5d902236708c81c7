/* The trace that the real stages wrote, as a worked example. */
#ifndef REPORT_EXPLANATION_H
#define REPORT_EXPLANATION_H

#include "batch/stream.h"

bool explanation_write(const struct workload *work);

/* The same with no opening line, and with a NUL after each row. A row in error is left empty. */
bool explanation_write_each(const struct workload *work);

#endif
