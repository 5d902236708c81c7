/* explain: each step of each hit, with its numbers and their sources. */
#include "cli/commands.h"
#include "report/explanation.h"

enum status explain_command(struct session *session)
{
	if (!session_load_rules(session) || !session_open_hits(session))
		return STATUS_TROUBLE;
	return explanation_write(&session->work) ? STATUS_OK : STATUS_TROUBLE;
}
