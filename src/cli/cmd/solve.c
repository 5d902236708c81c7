/* solve: the lowest value of one input at which an outcome reaches a target. */
#include "analysis/solve.h"
#include "cli/commands.h"

enum status solve_command(struct session *session)
{
	const struct options *options = &session->options;
	struct goal goal = {.searched = options->solve_for, .target = options->target};
	long unsolved;

	if (!session_load_rules(session) || !session_open_hits(session))
		return STATUS_TROUBLE;
	if (!goal_read(&goal, &session->work, &options->layout))
		return STATUS_TROUBLE;
	if (!solve_rows(&session->work, &goal, &options->layout, &unsolved))
		return STATUS_TROUBLE;
	return unsolved > 0 ? STATUS_DIFFERENT : STATUS_OK;
}
