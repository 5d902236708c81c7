/* Completion scripts, made from the tables of commands, options and fields. */
#ifndef CLI_COMPLETION_H
#define CLI_COMPLETION_H

#include "cli/session.h"

/* False for a shell other than bash, zsh and fish. */
bool completion_write(const struct session *session, const char *shell, struct text *out);

#endif
