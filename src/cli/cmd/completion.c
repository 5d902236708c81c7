/* completion: a script for bash, zsh or fish. */
#include "cli/completion.h"
#include "cli/commands.h"

enum status completion_command(struct session *session)
{
	const struct strings *operands = &session->options.operands;
	struct text script = {0};

	if (operands->count == 1 && completion_write(session, operands->items[0], &script))
		return session_write_text(session, &script);
	diag_set(&session->messages.error, "completion needs one shell: bash, zsh or fish");
	return STATUS_TROUBLE;
}
