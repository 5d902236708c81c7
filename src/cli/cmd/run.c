/* run, the eight stages, fight and ttk: each input row, then some outcomes. */
#include "analysis/earlier_stages.h"
#include "cli/commands.h"

enum status run_command(struct session *session)
{
	const struct options *options = &session->options;
	row_review *review = options->layout.stage ? compare_with_earlier_stages : NULL;

	if (!session_load_rules(session) || !session_open_hits(session))
		return STATUS_TROUBLE;
	if (options->layout.expect && options->output.precision < USUAL_PRECISION)
		add_note(&session->messages.warnings,
		         "check compares to %d decimals, so it may fail a baseline with fewer",
		         USUAL_PRECISION);
	if (!results_write(&session->work, &options->layout, review))
		return STATUS_TROUBLE;
	return STATUS_OK;
}
