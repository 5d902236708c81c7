/* check: the `expect.` cells that do not hold. */
#include "cli/commands.h"
#include "cli/overwriting.h"
#include "report/junit.h"
#include "support/terminal.h"

enum status check_command(struct session *session)
{
	const char *junit_path = session->options.junit;
	struct junit junit = {0};
	struct check_tally tally = {.record = junit_path ? junit_add : NULL, .context = &junit};

	if (!protect_from_junit(session))
		return STATUS_TROUBLE;
	if (!session_load_rules(session) || !session_open_hits(session))
		return STATUS_TROUBLE;
	bool done = check_rows(&session->work, &tally);

	if (done && junit_path)
		done = junit_write(&junit, junit_path, &session->messages.error);
	junit_free(&junit);
	if (!done)
		return STATUS_TROUBLE;
	if (!session->messages.quiet && (tally.failed > 0 || is_terminal(STANDARD_ERROR)))
		say("%ld of %ld expectations hold", tally.checked - tally.failed, tally.checked);
	return tally.failed > 0 ? STATUS_DIFFERENT : STATUS_OK;
}
