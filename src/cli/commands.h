/* One file for each. The eight stages, `fight`, `ttk` and `duel` are `run` with other columns. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/session.h"

enum status run_command(struct session *session);
enum status odds_command(struct session *session);
enum status explain_command(struct session *session);
enum status check_command(struct session *session);
enum status diff_command(struct session *session);
enum status solve_command(struct session *session);
enum status matrix_command(struct session *session);
enum status rank_command(struct session *session);
enum status report_command(struct session *session);
enum status plot_command(struct session *session);
enum status completion_command(struct session *session);
enum status rules_command(struct session *session);
enum status import_command(struct session *session);
enum status list_command(struct session *session);
enum status help_command(struct session *session);

#endif
