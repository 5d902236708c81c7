/* odds: each row once for each distinct result, with its chance. */
#include "analysis/odds.h"
#include "cli/commands.h"

enum status odds_command(struct session *session)
{
	if (!session_load_rules(session) || !session_open_hits(session))
		return STATUS_TROUBLE;
	return odds_write(&session->work, &session->options.layout) ? STATUS_OK : STATUS_TROUBLE;
}
