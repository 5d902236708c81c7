/* plot: a chart of an outcome. */
#include "cli/commands.h"

static bool check_options(const struct options *options, struct diag *diag)
{
	if (!options->matrix.axes.x || !options->matrix.axes.y)
		return FAIL(diag, "plot needs -x COLUMN and -y OUTCOME");
	if (options->heatmap && !options->matrix.axes.by)
		return FAIL(diag, "--heatmap needs --by COLUMN");
	return true;
}

enum status plot_command(struct session *session)
{
	const struct options *options = &session->options;
	struct diag *error = &session->messages.error;
	struct chart_style style = {.heatmap = options->heatmap};

	if (!check_options(options, error) ||
	    !plot_choose_style(&style, options->output.path, error))
		return STATUS_TROUBLE;
	if (!session_load_rules(session) || !session_open_hits(session))
		return STATUS_TROUBLE;
	if (!plot_draw(&session->work, &options->matrix.axes, &options->layout, &style))
		return STATUS_TROUBLE;
	return STATUS_OK;
}
