/* What `report` and `rank` need of a session, since both can do without rows. */
#ifndef CLI_INQUIRY_H
#define CLI_INQUIRY_H

#include "analysis/question.h"
#include "cli/session.h"
#include "report/about.h"

/* Loads the rules, and opens the user's rows if the command line gives any. */
bool inquiry_open(struct inquiry *inquiry, struct session *session);

/* The caller frees `files_read.items`. */
struct about session_about(struct session *session);

#endif
