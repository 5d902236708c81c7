/* A report as a workbook: its sentences in the first tab, and then a tab for each table. */
#ifndef REPORT_DOCUMENT_WORKBOOK_H
#define REPORT_DOCUMENT_WORKBOOK_H

#include "report/document.h"
#include "sheet/output.h"

/* The format of the options must be xlsx. */
bool document_write_workbook(const struct document *document, const struct output_options *options,
                             struct diag *diag);

/* With the deadly end red, as in the other heat maps. */
enum colour_scale colour_scale_for(const struct matrix *matrix);

#endif
