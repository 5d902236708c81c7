/* What workbooks add to a run: more sheets on the way in, and a last tab on the way out. */
#ifndef CLI_WORKBOOK_USE_H
#define CLI_WORKBOOK_USE_H

#include "cli/session.h"

/* Puts the tabs `roster` and `items` of each workbook of hits before those of -r and --items. */
bool take_workbook_tabs(struct session *session);

/* For struct output_options. The context is the session. */
void write_about_tab(void *context, struct sink *sink);

#endif
