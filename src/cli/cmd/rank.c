/* rank: the settings and stats that move an outcome most. */
#include "analysis/rank.h"
#include "cli/commands.h"

static void write_table(void *ranking, struct sink *sink)
{
	ranking_write(ranking, SIZE_MAX, sink);
}

enum status rank_command(struct session *session)
{
	const struct options *options = &session->options;
	struct ranking ranking;
	enum status status = STATUS_TROUBLE;

	if (!session_load_rules(session) || !session_open_hits(session))
		return STATUS_TROUBLE;
	if (ranking_compute(&ranking, &session->work, options->matrix.axes.y, options->step,
	                    &options->layout))
		status = session_write_rows(session, write_table, &ranking);
	ranking_free(&ranking);
	return status;
}
