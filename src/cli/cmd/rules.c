/* rules: every setting in force, and its source. Loading has already said what is wrong. */
#include "cli/commands.h"
#include "report/rules_table.h"

enum status rules_command(struct session *session)
{
	const struct strings *operands = &session->options.operands;

	if (operands->count > 0) {
		diag_set(&session->messages.error,
		         "rules takes no operand; to load " QUOTED ", put -c before it",
		         operands->items[0]);
		return STATUS_TROUBLE;
	}
	if (!session_load_rules(session))
		return STATUS_TROUBLE;
	rules_summarize(session->setup.rules, &session->messages.warnings);
	if (!messages_tell(&session->messages))
		return STATUS_TROUBLE;
	return session_write_table(session, rules_table_write);
}
